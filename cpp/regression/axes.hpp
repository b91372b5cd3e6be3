// The directions in which the sampler moves a regression's coefficients.
#pragma once

#include "regression/laplace.hpp"

namespace poisson_lab {

/// Over this sd of a log mean, the exponential is far from a parabola. It is that of eight events.
inline constexpr double wall_sd = 0.35;

struct Axes {
  /// One in each column, a posterior sd long.
  Matrix directions;
  /// A cell with few events has a long tail on one side and a wall on the other. Each of the first axes moves one such
  /// cell's log mean, by this much, and none of the others'.
  Numbers walls;
  /// The largest sd of a cell's log mean, with its participant's effect.
  double loosest;
};

/// After the walls come the directions whose width follows the participants' sd, so that each axis can be scaled alone.
Axes choose_axes(const LinearModel& model, const Mode& mode, const Curvature& curvature);

}  // namespace poisson_lab
