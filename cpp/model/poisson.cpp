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

RateLikelihood::Outline PoissonLikelihood::outline() const {
  const auto [sum, exposure] = totals_;
  if (exposure == 0) return {0, 0, {0, 1}};
  return {sum, infinity, {std::log((sum + 1) / exposure), 1 / std::sqrt(sum + 1)}};
}

}  // namespace poisson_lab
