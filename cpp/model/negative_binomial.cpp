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

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

}  // namespace

NegativeBinomialLikelihood::NegativeBinomialLikelihood(std::span<const Row> rows)
    : arrangements_(tabulate_sum(
          rows, &Row::count, [](const Row& row) { return row.count > 0 ? row.frequency : 0; },
          [](double log_phi, double log_count) { return log_multichoose(std::exp(log_count), std::exp(log_phi)); })),
      per_event_(tabulate_sum(
          rows, &Row::exposure, [](const Row& row) { return row.frequency * row.count; },
          [](double log_odds, double log_exposure) { return softplus(-log_odds - log_exposure); })),
      per_observation_(tabulate_sum(
          rows, &Row::exposure, [](const Row& row) { return row.frequency; },
          [](double log_odds, double log_exposure) { return softplus(log_odds + log_exposure); })) {}

Density<2> NegativeBinomialLikelihood::operator()(double log_lambda, double log_phi) const {
  const double phi = std::exp(log_phi);
  const Tangent arrangements = arrangements_(log_phi);
  const Tangent events = per_event_(log_lambda - log_phi);
  const Tangent observations = per_observation_(log_lambda - log_phi);
  const double lambda_slope = -events.slope - phi * observations.slope;
  return {arrangements.value - events.value - phi * observations.value,
          {lambda_slope, arrangements.slope - lambda_slope - phi * observations.value}};
}

}  // namespace poisson_lab
