#include "model/targets.hpp"

namespace poisson_lab {

JointTarget::Place JointTarget::place(const Vector<2>& z) const {
  const SplineWeights along(z[0]);
  const SplineWeights across(z[1]);
  // Beyond its last control points lambda's warp stays as it is, since a straight line could turn it over.
  const SplineWeights held = across.held();
  std::array<CurvePoint, 4> columns{};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i] = held.blend([&](std::size_t row) { return warp_->offsets[row][along.first() + i]; });
    if (across.beyond() != 0) columns[i].slope = 0;
  }
  return {across.blend(warp_->positions), along.blend([&](std::size_t i) { return columns[i - along.first()].value; }),
          along.blend([&](std::size_t i) { return columns[i - along.first()].slope; })};
}

Density<2> JointTarget::operator()(const Vector<2>& z) const {
  const auto [position, offset, change] = place(z);
  const auto at = transform_(offset.value);
  const auto [value, gradient] = (*likelihood_)(at.rate.log_value(), position.value);
  const Tangent rate = at.pull_back(prior_.log_ratio(at.rate) + Tangent{value, gradient[0]});
  // The Jacobian matrix is triangular, so its determinant is the product of the two slopes.
  return {rate.value + std::log(offset.slope * position.slope),
          {rate.slope * offset.slope + offset.curvature / offset.slope,
           rate.slope * change.value + change.slope / offset.slope + gradient[1] * position.slope +
               position.curvature / position.slope}};
}

Vector<2> JointTarget::parameters(const Vector<2>& z) const {
  const Place here = place(z);
  return {transform_(here.offset.value).rate.value, likelihood_->parameter_at(here.position.value)};
}

Vector<2> JointTarget::with_lambda(const Vector<2>& z, double lambda) const {
  const auto offset = [&](double first) { return place({first, z[1]}).offset.value; };
  return {score_of(offset, transform_.offset_of(std::log(lambda))), z[1]};
}

}  // namespace poisson_lab
