// Coordinates in which a regression's posterior is close to standard normal, at every value of its scales. They are, in
// order: one for each axis of the coefficients, one for each participant, and one for each scale that the model has.
#pragma once

#include "model/warp.hpp"
#include "regression/axes.hpp"

namespace poisson_lab {

/// Only the size of a scale counts, so its coordinate passes through 0 with neither a wall nor a long tail. Between
/// `floor` and `ceiling` it moves the scale by ratios, and beyond them by differences, under which the prior is no
/// wall.
struct ScaleCoordinate {
  double floor = 0;
  double ceiling = 0;
  double centre = 0;
  double width = 0;

  /// With its sign.
  [[nodiscard]] CurvePoint at(double z) const;
};

/// A variance as a straight function of the two scales' squares.
struct Spread {
  Column base;
  Column per_participant;
  Column per_noise;
};

struct Coordinates {
  Coordinates(const LinearModel& model, const Mode& mode);

  Column centre;
  Axes axes;
  /// For each wall, the control points of a warp. Filled in by the target.
  std::vector<Numbers> warps;
  /// The curvature's rows along the axes, and their products at the centre. A participant's product is how far the
  /// coefficients leave their own data from an effect of 0, negated.
  Matrix rows;
  Column products;
  /// Along each axis, and of each participant's own estimate.
  Spread of_axes;
  Spread of_people;
  ScaleCoordinate participant;
  ScaleCoordinate noise;
};

}  // namespace poisson_lab
