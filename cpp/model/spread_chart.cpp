#include "model/spread_chart.hpp"

#include <algorithm>
#include <numeric>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

/// Knots stand this far apart, out to this many sd on either side.
constexpr double knot_spacing = 0.25;
constexpr double knot_reach = 4;
constexpr std::size_t knot_count = whole(2 * knot_reach / knot_spacing) + 1;

/// Lambda's peak at one spread, and that peak's height times its width, which is roughly the spread's posterior.
struct Profile {
  Peak peak;
  Interval bulk;
  double log_mass;
};

Profile profile_at(double log_spread, const Prior& prior, const NegativeBinomialLikelihood& likelihood, double guess) {
  const auto fit = [&](const RatePoint& at) { return likelihood(at.log_anchor + at.log_ratio, -2 * log_spread); };
  const auto slope = [&](const RatePoint& at) { return prior.log_ratio(at).slope + fit(at).gradient[0]; };
  const Peak peak = find_peak(prior.outline().support, slope, guess);
  const auto log_density = [&](double offset) {
    const auto at = peak.transform(offset);
    return at.pull_back(prior.log_ratio(at.rate)).value + fit(at.rate).value;
  };
  const Interval bulk = find_bulk(log_density, peak.scale);
  const double log_height =
      prior.log_density(peak.transform.anchor()) + log_density(0) + peak.transform.log_jacobian_at_anchor();
  return {peak, bulk, log_height + std::log(width(bulk)) + log_spread_prior(log_spread).value};
}

Numbers values_at(const Numbers& xs, const Function& f) {
  Numbers values(xs.size());
  std::ranges::transform(xs, values.begin(), f);
  return values;
}

/// The log spreads that hold all but a trace of the mass. A prior at odds with the data gives a second mode at a
/// large spread, so the whole line is scanned.
Interval find_extent(const Function& log_mass) {
  constexpr double depth = 13;
  const Numbers spreads = evenly_spaced({-16, 8}, 25);
  const Numbers heights = values_at(spreads, log_mass);
  const double coarse = spreads[static_cast<std::size_t>(std::ranges::max_element(heights) - heights.begin())];
  const double best = find_maximum(log_mass, {coarse - 1, coarse + 1});
  const double floor = log_mass(best) - depth;
  Interval range{best, best};
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    if (heights[i] > floor) range = enclose(range, {spreads[i], spreads[i]});
  }
  const auto reach = [&](double from, double direction) {
    const auto fallen = [&](double distance) { return floor - log_mass(from + direction * distance); };
    return from + direction * std::max(find_root(fallen, {0, 8}, 1e-4), 1e-3);
  };
  return {reach(range[0], -1), reach(range[1], 1)};
}

/// The log spread at each knot's normal score.
Numbers approximate_quantiles(const Function& log_mass) {
  const Numbers spreads = evenly_spaced(find_extent(log_mass), 80);
  const double step = spreads[1] - spreads[0];
  Numbers masses = values_at(spreads, log_mass);
  const double highest = std::ranges::max(masses);
  for (double& mass : masses) mass = std::fmax(std::exp(mass - highest), 1e-9);
  Numbers scores(masses.size());
  std::partial_sum(masses.begin(), masses.end(), scores.begin());
  const double total = scores.back();
  for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = normal_quantile((scores[i] - masses[i] / 2) / total);
  return values_at(evenly_spaced({-knot_reach, knot_reach}, knot_count), [&](double z) {
    const auto i = static_cast<std::size_t>(std::upper_bound(scores.begin() + 1, scores.end() - 1, z) - scores.begin());
    return spreads[i] - step * (scores[i] - z) / (scores[i] - scores[i - 1]);
  });
}

}  // namespace

SpreadChart::SpreadChart(const Prior& prior, const Counts& counts, bool unskew_rate)
    : likelihood_(counts.table()), transform_(prior.outline().support, 0) {
  const double guess = (counts.totals().sum + 1) / counts.totals().exposure;
  const auto profile = [&](double log_spread) { return profile_at(log_spread, prior, likelihood_, guess); };
  const Numbers spreads = approximate_quantiles([&](double log_spread) { return profile(log_spread).log_mass; });
  const auto [middle, usual, log_mass] = profile(spreads[knot_count / 2]);
  transform_ = middle.transform;
  if (unskew_rate) unskew_ = Unskew({6 * usual[0] / width(usual), 6 * usual[1] / width(usual)});

  for (const double log_spread : spreads) {
    // At every spread, -3 and 3 are to fall on the ends of lambda's bulk.
    const Profile here = profile(log_spread);
    const double scale = width(here.bulk) / 6;
    const double mode = here.peak.transform.centre() - transform_.centre();
    knots_.push_back({log_spread, mode + here.bulk[1] - scale * unskew_(3), std::log(scale)});
  }
  // Two more at each end, so that the curves go on as a straight line in the spread and level in the rest.
  const auto beyond = [](Knot last, const Knot& before) {
    last.log_spread += last.log_spread - before.log_spread;
    return last;
  };
  for (int added = 0; added < 2; ++added) {
    knots_.insert(knots_.begin(), beyond(knots_[0], knots_[1]));
    knots_.push_back(beyond(knots_.back(), knots_[knots_.size() - 2]));
  }
}

SpreadChart::Slice SpreadChart::slice(double z) const {
  // A cubic B-spline with the knots as control points: unlike one through them, it rises wherever they do.
  constexpr double last = knot_count + 1;
  const double position = (z + knot_reach) / knot_spacing + 1;
  const double inside = position > 0 ? std::min(position, last) : 0;
  const std::size_t first = std::min(whole(inside), knot_count);
  const double t = inside - real(first);
  const double s = 1 - t;
  const std::array heights{s * s * s / 6, 2.0 / 3 - t * t * (1 - t / 2), 2.0 / 3 - s * s * (1 - s / 2), t * t * t / 6};
  const std::array slopes{-s * s / 2, t * (1.5 * t - 2), s * (2 - 1.5 * s), t * t / 2};
  const std::array curvatures{s, 3 * t - 2, 3 * s - 2, t};
  const auto blend = [&](const std::array<double, 4>& weights, double Knot::* field) {
    double sum = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) sum += weights[i] * (knots_[first + i].*field);
    return sum;
  };
  const auto curve = [&](double Knot::* field) {
    return Tangent{blend(heights, field), blend(slopes, field) / knot_spacing};
  };
  Tangent log_spread = curve(&Knot::log_spread);
  log_spread.value += (position - inside) * knot_spacing * log_spread.slope;
  const Tangent log_scale = curve(&Knot::log_scale);
  return {log_spread, blend(curvatures, &Knot::log_spread) / square(knot_spacing), curve(&Knot::centre), log_scale,
          std::exp(log_scale.value)};
}

}  // namespace poisson_lab
