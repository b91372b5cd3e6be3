#include "checks/predictive.hpp"

#include <algorithm>

#include "diagnostics/draws.hpp"
#include "math/clock.hpp"
#include "math/lanes.hpp"

namespace poisson_lab {
namespace {

/// `rate` is near that of the rows.
Tally tally(std::span<const Row> rows, const Bins& bins, double rate) {
  Numbers frequencies(whole(bins.size));
  Totals totals;
  double observations = 0;
  double squares = 0;
  double zeros = 0;
  double maximum = 0;
  for (const Row& row : rows) {
    observations += row.frequency;
    totals.sum += row.frequency * row.count;
    totals.exposure += row.frequency * row.exposure;
    squares += row.frequency * square(row.count - rate * row.exposure) / row.exposure;
    zeros += row.count == 0 ? row.frequency : 0;
    maximum = std::max(maximum, row.count);
    const double bin = bins.of(row.count);
    if (bin >= 0 && bin < bins.size) frequencies[quick_whole(bin)] += row.frequency;
  }
  // Pearson's statistic about the data set's own rate, from squares taken about a rate near it.
  const double own_rate = totals.sum / totals.exposure;
  const double pearson = std::max(squares - totals.exposure * square(own_rate - rate), 0.0) / own_rate;
  return {std::move(frequencies), {totals.sum > 0 ? pearson / (observations - 1) : 0, zeros, maximum}};
}

}  // namespace

std::size_t replicates_for(double observations) { return whole(std::clamp(5e5 / observations, 41.0, 500.0)); }

PredictiveCheck::PredictiveCheck(const std::vector<Row>& rows, double typical_rate, std::vector<Numbers> parameter_sets,
                                 const CountFamily& family, Prepare prepare)
    : parameter_sets_(std::move(parameter_sets)), family_(&family), prepare_(std::move(prepare)) {
  const auto [totals, observations] = totals_of(rows);
  const auto [lowest, highest] = std::ranges::minmax(rows, {}, &Row::count);
  const double usual = typical_rate * totals.exposure / observations;
  const Interval expected{std::floor(std::max(usual - 3 * std::sqrt(usual), 0.0)),
                          std::ceil(usual + 3 * std::sqrt(usual))};
  rate_ = totals.sum / totals.exposure;
  bins_ = Bins::covering(enclose({lowest.count, highest.count + 1}, expected), 30);
  data_ = tally(rows, bins_, rate_);
  if (prepare_) {
    rows_ = rows;
  } else {
    exposures_ = pool_exposures(rows, typical_rate);
  }
}

void PredictiveCheck::replicate() {
  const Numbers& parameters = parameter_sets_[replicates_.size()];
  if (prepare_) {
    prepare_(replicates_.size(), rows_);
    dispersions_.push_back(tally(rows_, bins_, rate_).statistics[0]);
    exposures_ = pool_exposures(rows_, parameters[0]);
  }
  drawn_.clear();
  for (const Row& row : exposures_) draw_counts(*family_, parameters, row, stream_, drawn_);
  replicates_.push_back(tally(drawn_, bins_, parameters[0]));
}

Fit PredictiveCheck::finish(double seconds) {
  const double deadline = now() + seconds;
  for (const std::size_t first = replicates_.size(); replicates_.size() < parameter_sets_.size(); replicate()) {
    if (replicates_.size() > first && now() > deadline)
      throw StillChecking(real(replicates_.size()) / real(parameter_sets_.size()));
  }
  std::ranges::sort(dispersions_);
  if (prepare_) data_.statistics[0] = sorted_quantile(dispersions_, 0.5);
  return hold_against(data_, replicates_, bins_);
}

}  // namespace poisson_lab
