#include "model/negative_binomial.hpp"

#include <algorithm>
#include <boost/math/interpolators/cardinal_cubic_b_spline.hpp>

#include "math/calculus.hpp"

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

/// Lambda's peak at one spread, and Laplace's approximation to the log posterior of that spread.
struct Profile {
  Peak peak;
  double log_mass;
};

/// The range of log spreads that holds all but a trace of the mass, and the best among them.
struct Extent {
  Interval range;
  double best;
};

/// A prior at odds with the data gives a second mode at a large spread, so the whole line is scanned.
Extent find_extent(const Function& log_mass) {
  constexpr double depth = 12;
  const Numbers spreads = evenly_spaced({-16, 8}, 25);
  Numbers heights(spreads.size());
  std::ranges::transform(spreads, heights.begin(), log_mass);
  const double coarse = spreads[static_cast<std::size_t>(std::ranges::max_element(heights) - heights.begin())];
  const double best = find_maximum(log_mass, {coarse - 1, coarse + 1});
  const double floor = log_mass(best) - depth;
  Interval range{best, best};
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    if (heights[i] > floor) range = {std::min(range[0], spreads[i]), std::max(range[1], spreads[i])};
  }
  const auto reach = [&](double from, double direction) {
    const auto fallen = [&](double distance) { return floor - log_mass(from + direction * distance); };
    return from + direction * std::max(find_root(fallen, {0, 2}, 1e-4), 1e-3);
  };
  return {{reach(range[0], -1), reach(range[1], 1)}, best};
}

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

/// Splines through lambda's peaks, level at both ends so that they continue as constants.
struct NegativeBinomialChart::Ridge {
  using Spline = boost::math::interpolators::cardinal_cubic_b_spline<double>;
  Interval range;
  Spline centre;
  Spline log_scale;
};

NegativeBinomialChart::NegativeBinomialChart(const Prior& prior, const Counts& counts)
    : likelihood_(counts.table()), transform_(prior.outline().support, 0) {
  const double guess = (counts.totals().sum + 1) / counts.totals().exposure;
  const auto profile = [&](double log_spread) {
    const auto slope = [&](const RatePoint& at) {
      return prior.log_ratio(at).slope + likelihood_(at.log_anchor, -2 * log_spread).gradient[0];
    };
    const Peak peak = find_peak(prior.outline().support, slope, guess);
    const double lambda = peak.transform.anchor();
    return Profile{peak, prior.log_density(lambda) + likelihood_(std::log(lambda), -2 * log_spread).value +
                             peak.transform.log_jacobian_at_anchor() + std::log(peak.scale) +
                             log_spread_prior(log_spread).value};
  };
  const auto [range, best] = find_extent([&](double log_spread) { return profile(log_spread).log_mass; });
  const Profile summit = profile(best);
  transform_ = summit.peak.transform;

  const Numbers spreads = evenly_spaced(range, 48);
  Numbers centres;
  Numbers log_scales;
  double mass = 0;
  double first = 0;
  double second = 0;
  for (const double log_spread : spreads) {
    const auto [peak, log_mass] = profile(log_spread);
    centres.push_back(peak.transform.centre() - transform_.centre());
    log_scales.push_back(std::log(peak.scale));
    const double weight = std::exp(std::min(log_mass - summit.log_mass, 0.0));
    mass += weight;
    first += weight * (log_spread - best);
    second += weight * square(log_spread - best);
  }
  const double step = spreads[1] - spreads[0];
  spread_centre_ = best + first / mass;
  spread_scale_ = std::sqrt(std::max(second / mass - square(first / mass), square(step / 2)));
  const auto spline = [&](const Numbers& values) {
    return Ridge::Spline(values.data(), values.size(), spreads[0], step, 0.0, 0.0);
  };
  ridge_ = std::make_unique<Ridge>(range, spline(centres), spline(log_scales));
}

NegativeBinomialChart::~NegativeBinomialChart() = default;

NegativeBinomialChart::Slice NegativeBinomialChart::slice(double z) const {
  const double log_spread = spread_centre_ + spread_scale_ * z;
  // Unlike std::clamp, these also bring a NaN into the splines' range.
  const double x = std::fmin(std::fmax(log_spread, ridge_->range[0]), ridge_->range[1]);
  const Tangent log_scale{ridge_->log_scale(x), ridge_->log_scale.prime(x)};
  return {log_spread, {ridge_->centre(x), ridge_->centre.prime(x)}, log_scale, std::exp(log_scale.value)};
}

}  // namespace poisson_lab
