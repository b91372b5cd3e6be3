#include "posterior/joint_posterior.hpp"

#include <algorithm>

#include "math/calculus.hpp"

namespace poisson_lab {

JointPosterior::JointPosterior(const Prior& prior, std::shared_ptr<const JointLikelihood> likelihood,
                               const Anchor& anchor)
    : prior_(prior), likelihood_(std::move(likelihood)), anchor_(anchor) {
  positions_ = lay_positions(
      {}, [&](double position) { return slices_.emplace_back(position, 0, rates_at(position)).rates.log_area; });
  for (std::size_t i = 0; i < slices_.size(); ++i) slices_[i].probability = positions_.nodes[i].probability;
}

LogDensity JointPosterior::given(double position, const LogWeight& weight) const {
  return [this, position, &weight](double offset) {
    const auto at = transform()(offset);
    const auto [value, gradient] = (*likelihood_)(at.rate.log_value(), position);
    const Tangent extra = weight ? weight(at.rate.log_value(), position) : Tangent{};
    return at.pull_back(prior_.log_ratio(at.rate) + Tangent{value, gradient[0]} + extra);
  };
}

NodeRule JointPosterior::rates_at(double position, const LogWeight& weight) const {
  const LogDensity f = given(position, weight);
  return lay_nodes(f, find_summits(f, std::array{0.0}, std::min(anchor_.scale, 1.0)));
}

Tangent JointPosterior::marginal(double position, const LogWeight& weight) const {
  const NodeRule rates = rates_at(position, weight);
  // The slope of the log of an integral is the mean of the integrand's.
  constexpr double nudge = 1e-4;
  double slope = 0;
  for (const Node& node : rates.nodes) {
    if (node.probability < 1e-6) continue;
    const double log_lambda = transform()(node.x).rate.log_value();
    double here = (*likelihood_)(log_lambda, position).gradient[1];
    if (weight)
      here += (weight(log_lambda, position + nudge).value - weight(log_lambda, position - nudge).value) / (2 * nudge);
    slope += node.probability * here;
  }
  return {rates.log_area, slope};
}

NodeRule JointPosterior::lay_positions(const LogWeight& weight, const Function& at_node) const {
  const LogDensity log_density = [&](double position) { return marginal(position, weight); };
  const Interval range = likelihood_->outline().peaks;
  return lay_nodes(log_density, find_summits(log_density, evenly_spaced(range, whole(1.5 * width(range)) + 2)),
                   at_node);
}

double JointPosterior::log_mean(const LogWeight& weight) const {
  const auto at_node = [&](double position) { return rates_at(position, weight).log_area; };
  return lay_positions(weight, at_node).log_area - positions_.log_area;
}

double JointPosterior::log_mean(const Slice& slice, const LogWeight& weight, double start, double step) const {
  const LogDensity f = given(slice.position, weight);
  return log_area_of_peak(f, find_summits(f, std::array{start}, step)) - slice.rates.log_area;
}

std::vector<Numbers> JointPosterior::typical_parameters(std::size_t size) const {
  std::vector<Numbers> points;
  double passed = 0;
  for (const Slice& slice : slices()) {
    for (const Node& node : slice.rates.nodes) {
      passed += slice.probability * node.probability;
      while (real(points.size()) + 0.5 < passed * real(size))
        points.push_back({transform()(node.x).rate.value, likelihood_->parameter_at(slice.position)});
    }
  }
  return points;
}

JointTarget JointPosterior::target(bool linear_rate) const {
  const Numbers& scores = SplineWeights::scores();
  JointTarget::Warp warp{positions_.rough_quantiles(scores), {}};
  for (const double position : warp.positions) {
    const NodeRule rates = rates_at(position);
    if (!linear_rate) {
      warp.offsets.append_range(rates.rough_quantiles(scores));
      continue;
    }
    const Numbers ends = rates.rough_quantiles(std::array{-1.0, 1.0});
    for (const double z : scores) warp.offsets.push_back(std::lerp(ends[0], ends[1], (z + 1) / 2));
  }
  return {prior_, likelihood_, transform(), std::move(warp)};
}

}  // namespace poisson_lab
