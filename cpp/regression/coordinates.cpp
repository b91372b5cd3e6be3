#include "regression/coordinates.hpp"

#include <numbers>

namespace poisson_lab {
namespace {

/// `floor` is the scale at which it would double the variance that it adds to.
ScaleCoordinate coordinate_for(double scale, double floor, double information) {
  if (scale == 0) return {};
  ScaleCoordinate coordinate{std::fmin(floor, 1), std::max(0.5, scale), 0, 1};
  coordinate.centre = std::asinh(coordinate.ceiling * std::sinh(scale / coordinate.ceiling) / coordinate.floor);
  coordinate.width = scale / (2 * std::sqrt(information) * coordinate.at(0).slope);
  return coordinate;
}

/// The floor at which one variance would be as informative as all of these shares of a whole variance.
double floor_of(double scale, const Column& shares) {
  double first = 0;
  double second = 0;
  for (const double share : shares) {
    first += share;
    second += square(share);
  }
  return scale * std::sqrt(std::max(first / second - 1, 1e-12));
}

/// Through the variances at the mode, and with each scale's square doubled.
Spread spread_through(const std::array<Column, 3>& variances, const Scales& scales) {
  Spread spread{variances[0], variances[1], variances[2]};
  for (Index i = 0; i < spread.base.size(); ++i) {
    const double whole = spread.base[i];
    for (const auto& [slope, scale] :
         {std::pair(&spread.per_participant[i], scales.participant), {&spread.per_noise[i], scales.noise}}) {
      const double part = std::max(*slope - whole, 0.0);
      *slope = scale > 0 ? part / square(scale) : 0;
      spread.base[i] = std::max(spread.base[i] - part, 1e-6 * whole);
    }
  }
  return spread;
}

}  // namespace

CurvePoint ScaleCoordinate::at(double z) const {
  // ceiling * asinh(inner), where inner = floor / ceiling * sinh(centre + width * z).
  const double rising = std::exp(centre + width * z);
  const double inner = floor / ceiling * (rising - 1 / rising) / 2;
  const double slope = floor / ceiling * width * (rising + 1 / rising) / 2;
  const double root = std::sqrt(1 + inner * inner);
  return {ceiling * std::copysign(std::log1p(std::abs(inner) + inner * inner / (1 + root)), inner),
          ceiling * slope / root, ceiling * inner * (square(width) - square(slope / root)) / root};
}

Coordinates::Coordinates(const LinearModel& model, const Mode& mode) : centre(mode.coefficients) {
  const Scales& scales = mode.scales;
  const Curvature curvature(model, mode.means, scales);
  axes = choose_axes(model, mode, curvature);
  rows = times_each(curvature.rows, axes.directions);
  products = model.products(centre);
  for (Index j = 0; j < model.participants; ++j) products[model.size + j] = -mode.effects[j] / curvature.kept[j];

  std::array<Column, 3> along;
  std::array<Column, 3> own;
  for (std::size_t doubled = 0; doubled < 3; ++doubled) {
    const Scales wider{scales.participant * (doubled == 1 ? std::numbers::sqrt2 : 1),
                       scales.noise * (doubled == 2 ? std::numbers::sqrt2 : 1)};
    along[doubled] = Column::Ones(model.coefficients);
    own[doubled] = curvature.noise;
    if (wider.participant == scales.participant && wider.noise == scales.noise) continue;
    const Curvature there(model, mode.means, wider);
    own[doubled] = there.noise;
    for (Index k = 0; k < model.coefficients; ++k) {
      const Column axis = column_of(axes.directions, k);
      along[doubled][k] = 1 / std::clamp(dot(axis, times(there.precision, axis)), 0.5, 1.0);
    }
  }
  of_axes = spread_through(along, scales);
  of_people = spread_through(own, scales);

  Column shares = mode.means;
  for (double& share : shares) share = 1 - 1 / (1 + square(scales.noise) * share);
  participant =
      coordinate_for(scales.participant, floor_of(scales.participant, curvature.kept), mode.information.participant);
  noise = coordinate_for(scales.noise, floor_of(scales.noise, shares), mode.information.noise);
}

}  // namespace poisson_lab
