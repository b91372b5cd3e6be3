#include "model/poisson.hpp"

namespace poisson_lab {

PoissonLikelihood::PoissonLikelihood(const Counts& counts) : totals_(counts.totals()) {
  if (!counts.values()) return;
  // At the maximum each row's term is small, where a plain sum of log factorials would cancel.
  const double rate = counts.rate().value_or(0);
  AccurateSum sum;
  for (const Row& row : counts.table()) sum.add(row.frequency * log_poisson(row.count, rate * row.exposure));
  log_sharing_ = sum.value() - log_poisson(totals_.sum, rate * totals_.exposure);
}

Peak find_peak(const Prior& prior, const PoissonLikelihood& likelihood) {
  const auto slope = [&](const RatePoint& at) { return (prior.log_ratio(at) + likelihood.log_ratio(at)).slope; };
  const auto [sum, exposure] = likelihood.totals();
  return find_peak(prior.outline().support, slope, (sum + 1) / exposure);
}

}  // namespace poisson_lab
