#include "model/targets.hpp"

namespace poisson_lab {

[[gnu::always_inline]] inline JointTarget::Place JointTarget::place(const Vector<2>& z) const {
  const SplineWeights along(z[0]);
  const SplineWeights across(z[1]);
  const double* offsets = warp_->offsets.data() + along.first();
  // Beyond its last control points lambda's warp stays as it is, since a straight line could turn it over.
  const auto two_columns = [&] [[gnu::always_inline]] (std::size_t column) {
    return across.blend_held([&](std::size_t row) { return pair_at(offsets + row * SplineWeights::points + column); });
  };
  const auto left = two_columns(0);
  const auto right = two_columns(2);
  const std::array columns{TwoLanes{left.value[0], left.slope[0]}, TwoLanes{left.value[1], left.slope[1]},
                           TwoLanes{right.value[0], right.slope[0]}, TwoLanes{right.value[1], right.slope[1]}};
  const auto [value, slope, curvature] = along.blend([&](std::size_t i) { return columns[i - along.first()]; });
  return {across.blend([&](std::size_t i) { return warp_->positions[i]; }),
          {value[0], slope[0], curvature[0]},
          {value[1], slope[1]}};
}

[[gnu::noinline]] JointTarget::Place JointTarget::located(const Vector<2>& z) const { return place(z); }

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
  const Place here = located(z);
  return {transform_(here.offset.value).rate.value, likelihood_->parameter_at(here.position.value)};
}

Vector<2> JointTarget::with_lambda(const Vector<2>& z, double lambda) const {
  const auto offset = [&](double first) { return located({first, z[1]}).offset.value; };
  return {score_of(offset, transform_.offset_of(std::log(lambda))), z[1]};
}

}  // namespace poisson_lab
