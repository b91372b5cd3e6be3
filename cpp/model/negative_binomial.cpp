#include "model/negative_binomial.hpp"

#include <algorithm>

#include "math/special.hpp"

namespace poisson_lab {
namespace {

/// The sum over the rows of weight(row) * term(x, log size(row)), as a function of x.
TabulatedFunction tabulate_sum(std::span<const Row> rows, double Row::* size, double (*weight)(const Row&),
                               double (*term)(double x, double log_size)) {
  std::vector<WeightedPoint> points;
  double last_size = -1;
  for (const Row& row : rows) {
    if (weight(row) == 0) continue;
    if (row.*size != last_size) points.push_back({std::log(row.*size), 0});
    points.back().weight += weight(row);
    last_size = row.*size;
  }
  return TabulatedFunction([points = condense(points), term](double x) {
    double sum = 0;
    for (const WeightedPoint& point : points) sum += point.weight * term(x, point.x);
    return sum;
  });
}

TabulatedFunction tabulate_arrangements(std::span<const Row> rows) {
  return tabulate_sum(
      rows, &Row::count, [](const Row& row) { return row.count > 0 ? row.frequency : 0; },
      [](double log_phi, double log_count) {
        return LogNegativeBinomial(std::exp(log_count), std::exp(log_phi)).log_multichoose();
      });
}

JointLikelihood::Outline outline_of(std::span<const Row> rows) {
  const auto [totals, observations] = totals_of(rows);
  const auto [sum, exposure] = totals;
  double rates = 0;
  double squares = 0;
  for (const Row& row : rows) {
    rates += row.frequency * row.count / row.exposure;
    squares += row.frequency * square(row.count - sum * row.exposure / exposure);
  }
  const Stretch peak{rows.empty() ? 0 : std::log((sum + 1) / exposure),
                     std::min(std::sqrt(squares + sum + 1) / (sum + 1), 1.0)};
  // A large phi favours the overall rate, and a small one the mean of the rows' own rates.
  const double mean_rate = sum > 0 ? std::log(rates / observations) : peak.centre;
  const Interval peaks = enclose({peak.centre - peak.width, peak.centre + peak.width}, {mean_rate, mean_rate});
  // While 1 / phi is well under 1 / sum, the likelihood cannot fall as fast as the position's prior rises.
  const double first_peak = -std::log(sum + 1) / 2 - 1;
  // Phi can shrink until even a far lambda is plausible, so the tail is too flat to tame lambda^2.
  return {{sum, rows.empty() ? 0.0 : 1.0, peak, peaks}, {first_peak, 2}, {first_peak, 7}, 3e-14 * sum};
}

}  // namespace

NegativeBinomialLikelihood::NegativeBinomialLikelihood(std::span<const Row> rows)
    : arrangements_(tabulate_arrangements(rows)),
      per_event_(tabulate_sum(
          rows, &Row::exposure, [](const Row& row) { return row.frequency * row.count; },
          [](double log_odds, double log_exposure) { return softplus(-log_odds - log_exposure); })),
      per_observation_(tabulate_sum(
          rows, &Row::exposure, [](const Row& row) { return row.frequency; },
          [](double log_odds, double log_exposure) { return softplus(log_odds + log_exposure); })),
      outline_(outline_of(rows)),
      is_empty_(rows.empty()) {}

Density<2> NegativeBinomialLikelihood::log_value(double log_lambda, double log_phi, double phi) const {
  if (is_empty_) return {};
  const Tangent arrangements = arrangements_(log_phi);
  const Tangent events = per_event_(log_lambda - log_phi);
  const Tangent observations = per_observation_(log_lambda - log_phi);
  const double lambda_slope = -events.slope - phi * observations.slope;
  return {arrangements.value - events.value - phi * observations.value,
          {lambda_slope, arrangements.slope - lambda_slope - phi * observations.value}};
}

Density<2> NegativeBinomialLikelihood::operator()(double log_lambda, double position) const {
  // The prior leaves e^-100 beyond here, where phi would magnify what the tables leave out.
  if (position < -100) return {-infinity, {0, 1}};
  const double inverse_sqrt_phi = std::exp(position);
  const auto [value, gradient] = log_value(log_lambda, -2 * position, 1 / square(inverse_sqrt_phi));
  // The prior's log density is -1 / sqrt(phi), and the position itself is the log Jacobian.
  return {value - inverse_sqrt_phi + position, {gradient[0], -2 * gradient[1] - inverse_sqrt_phi + 1}};
}

NegativeBinomialCells::NegativeBinomialCells(std::span<const Row> rows) : arrangements_(tabulate_arrangements(rows)) {}

}  // namespace poisson_lab
