#include "model/counts.hpp"

#include <algorithm>

#include "random/numpy_generator.hpp"
#include "random/poisson_variate.hpp"

namespace poisson_lab {
namespace {

Numbers simulate(const Simulation& simulation) {
  NumpyGenerator generator(static_cast<std::uint64_t>(simulation.seed));
  const PoissonVariate draw(simulation.lambda);
  Numbers counts(whole(simulation.n));
  for (double& count : counts) count = draw(generator);
  return counts;
}

}  // namespace

std::pair<Totals, double> totals_of(std::span<const Row> rows) {
  double observations = 0;
  double sum = 0;
  AccurateSum exposure;
  for (const Row& row : rows) {
    observations += row.frequency;
    sum += row.frequency * row.count;
    exposure.add(row.frequency * row.exposure);
  }
  return {{sum, exposure.value()}, observations};
}

Counts::Counts(DataSpec data) : data_(std::move(data)) {
  if (data_.simulate) data_.counts = simulate(*data_.simulate);
  if (!data_.counts) {
    // A total over a stretch of exposure is one observation.
    n_ = data_.n.value_or(data_.total_exposure > 0.0 ? 1 : 0);
    totals_ = {data_.sum.value_or(0), data_.total_exposure.value_or(n_)};
    return;
  }
  tabulate(*data_.counts);
  std::tie(totals_, observed_) = totals_of(table_);
}

void Counts::tabulate(const Numbers& counts) {
  if (counts.empty()) return;
  const double exposure = row(0).exposure;
  equal_exposures_ = !data_.exposure || std::ranges::all_of(*data_.exposure, [&](double e) { return e == exposure; });
  const auto [lowest, highest] = std::ranges::minmax(counts);
  const bool merge = equal_exposures_ && highest - lowest < real(counts.size());
  if (merge) {
    for (std::size_t i = 0; i <= whole(highest - lowest); ++i) table_.push_back({lowest + real(i), exposure, 0});
  } else {
    table_.reserve(counts.size());
  }
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const Row next = row(i);
    n_ += next.frequency;
    if (merge) {
      table_[whole(next.count - lowest)].frequency += next.frequency;
    } else {
      table_.push_back(next);
    }
  }
  std::erase_if(table_, [](const Row& row) { return row.frequency == 0 || row.exposure == 0; });
}

Maybe Counts::variance() const {
  if (!data_.counts || n_ < 2) return {};
  const double mean = totals_.sum / n_;
  double squares = (n_ - observed_) * square(mean);
  for (const Row& row : table_) squares += row.frequency * square(row.count - mean);
  return squares / (n_ - 1);
}

Totals Counts::first(double observations) const {
  Totals totals;
  for (std::size_t i = 0; data_.counts && i < data_.counts->size() && observations > 0; ++i) {
    const Row next = row(i);
    const double taken = std::min(observations, next.frequency);
    totals.sum += taken * next.count;
    totals.exposure += taken * next.exposure;
    observations -= taken;
  }
  return totals;
}

}  // namespace poisson_lab
