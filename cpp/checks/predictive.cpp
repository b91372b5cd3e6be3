#include "checks/predictive.hpp"

#include <algorithm>

#include "diagnostics/draws.hpp"

namespace poisson_lab {
namespace {

constexpr double unusual = 0.025;
constexpr std::array statistic_names{"dispersion", "zeros", "maximum"};

/// The statistics of one data set, real or replicated, gathered a count at a time.
class Tally {
 public:
  Tally(const Bins& bins, double rate) : bins_(bins), rate_(rate), frequencies_(whole(bins.size)) {}

  [[gnu::always_inline]] void add(const Row& row) {
    const double residual = row.count - rate_ * row.exposure;
    observations_ += row.frequency;
    totals_.sum += row.frequency * row.count;
    totals_.exposure += row.frequency * row.exposure;
    squares_ += row.frequency * square(residual) / row.exposure;
    zeros_ += row.count == 0 ? row.frequency : 0;
    maximum_ = std::max(maximum_, row.count);
    const double bin = bins_.of(row.count);
    if (bin >= 0 && bin < bins_.size) frequencies_[whole(bin)] += row.frequency;
  }

  [[nodiscard]] const Numbers& frequencies() const { return frequencies_; }
  [[nodiscard]] std::array<double, statistic_names.size()> statistics() const {
    // Pearson's statistic about the data set's own rate, from squares taken about a rate near it.
    const double own_rate = totals_.sum / totals_.exposure;
    const double pearson = std::max(squares_ - totals_.exposure * square(own_rate - rate_), 0.0) / own_rate;
    return {totals_.sum > 0 ? pearson / (observations_ - 1) : 0, zeros_, maximum_};
  }

 private:
  Bins bins_;
  double rate_;
  Numbers frequencies_;
  Totals totals_;
  double observations_ = 0;
  double squares_ = 0;
  double zeros_ = 0;
  double maximum_ = 0;
};

Numbers sorted_over(const std::vector<Tally>& replicates, const std::function<double(const Tally&)>& value) {
  Numbers values;
  for (const Tally& replicate : replicates) values.push_back(value(replicate));
  std::ranges::sort(values);
  return values;
}

Interval usual_range(const Numbers& sorted) {
  const std::size_t outside = whole(unusual * real(sorted.size() - 1));
  return {sorted[outside], sorted[sorted.size() - 1 - outside]};
}

Rootogram hang(const Bins& bins, const Tally& data, const std::vector<Tally>& replicates) {
  Rootogram figure{bins, {}, {}, {}, {}, 0};
  for (std::size_t bin = 0; bin < whole(bins.size); ++bin) {
    const Numbers frequencies = sorted_over(replicates, [=](const Tally& tally) { return tally.frequencies()[bin]; });
    const auto [fewest, most] = usual_range(frequencies);
    const double observed = data.frequencies()[bin];
    const double top = figure.top.emplace_back(std::sqrt(mean(frequencies)));
    figure.bottom.push_back(top - std::sqrt(observed));
    figure.band_lower.push_back(top - std::sqrt(most));
    figure.band_upper.push_back(top - std::sqrt(fewest));
    if (observed < fewest || observed > most) ++figure.strays;
  }
  return figure;
}

StatisticCheck check_statistic(std::size_t index, double observed, const std::vector<Tally>& replicates) {
  const Numbers values = sorted_over(replicates, [=](const Tally& tally) { return tally.statistics()[index]; });
  const Interval usual = usual_range(values);
  // Equal data sets can differ in the last bits of their dispersion.
  const double slack = index == 0 ? 1e-9 * (1 + observed) : 0;
  const auto as_large = values.end() - std::ranges::lower_bound(values, observed - slack);
  StatisticCheck check{
      statistic_names[index], observed, usual, static_cast<double>(as_large) / real(values.size()), "fine", {}, {}};
  if (observed < usual[0] - slack) check.verdict = "low";
  if (observed > usual[1] + slack) check.verdict = "high";

  const Interval shown{values.front(), std::min(values.back(), usual[1] + width(usual))};
  const double unit = index == 0 ? std::max(width(shown) / 100, 1e-3) : 1;
  const Bins bins = Bins::covering({std::floor(shown[0] / unit), std::ceil(shown[1] / unit)}, 24);
  const auto at_most = [&](double count) {
    return static_cast<double>(std::ranges::lower_bound(values, (count + 0.5) * unit) - values.begin()) /
           real(values.size());
  };
  check.shares = bins.masses(at_most);
  for (std::size_t bin = 0; bin <= check.shares.size(); ++bin)
    check.edges.push_back((bins.last_of(real(bin) - 1) + 0.5) * unit);
  return check;
}

}  // namespace

std::size_t replicates_for(double observations) { return whole(std::clamp(5e5 / observations, 41.0, 500.0)); }

Fit check_fit(std::span<const Row> rows, double typical_rate, const std::vector<Numbers>& parameter_sets,
              Simulate simulate, const std::function<void(std::size_t)>& prepare) {
  const auto [totals, observations] = totals_of(rows);
  const double rate = totals.sum / totals.exposure;
  const auto [lowest, highest] = std::ranges::minmax(rows, {}, &Row::count);
  const double usual = typical_rate * totals.exposure / observations;
  const Interval expected{std::floor(std::max(usual - 3 * std::sqrt(usual), 0.0)),
                          std::ceil(usual + 3 * std::sqrt(usual))};
  const Bins bins = Bins::covering(enclose({lowest.count, highest.count + 1}, expected), 30);
  const auto tally_data = [&] {
    Tally tally(bins, rate);
    for (const Row& row : rows) tally.add(row);
    return tally;
  };
  const Tally data = tally_data();

  Stream stream(0, 0);
  std::vector<Tally> replicates;
  Numbers drawn;
  // About a fit, the data vary less than its replicates. About each draw's own means they vary as much.
  Numbers dispersions;
  for (const Numbers& parameters : parameter_sets) {
    if (prepare) {
      prepare(replicates.size());
      dispersions.push_back(tally_data().statistics()[0]);
    }
    Tally& replicate = replicates.emplace_back(bins, parameters[0]);
    for (const Row& row : rows) {
      drawn.clear();
      simulate(parameters, row, stream, drawn);
      for (const double count : drawn) replicate.add({count, row.exposure, 1});
    }
  }
  auto observed = data.statistics();
  std::ranges::sort(dispersions);
  if (prepare) observed[0] = sorted_quantile(dispersions, 0.5);
  Fit result{real(replicates.size()), hang(bins, data, replicates), {}};
  for (std::size_t i = 0; i < statistic_names.size(); ++i)
    result.checks.push_back(check_statistic(i, observed[i], replicates));
  return result;
}

}  // namespace poisson_lab
