// The normal approximation of a regression's posterior, from which the sampler takes its coordinates. However rough it
// is, it affects only the efficiency of a run.
#pragma once

#include "regression/linear_model.hpp"

namespace poisson_lab {

/// How sharply the data and priors fix the coefficients and effects, about given means and at given scales.
struct Curvature {
  Curvature(const LinearModel& model, const Column& means, const Scales& scales);

  /// The model's, with each participant's mean row filled in.
  Matrix rows;
  /// The variance with which a participant's own data give their effect.
  Column noise;
  /// The share of that estimate which is left after pooling.
  Column kept;
  /// Of the coefficients, with the effects integrated out.
  Matrix precision;
};

/// The joint mode is at a participants' sd of 0, and no use. This is the mode of the coefficients and effects, at the
/// scales whose logarithms are most probable once those are integrated out.
struct Mode {
  Column coefficients;
  Column effects;
  Scales scales;
  /// Of one observation in each cell.
  Column means{};
  /// The Fisher information about the log of each scale's square.
  Scales information{};
  /// How many parameters the fit has used up.
  double fitted = 0;
  double log_evidence = 0;
  /// The sum of the priors' squared scores.
  double surprise = 0;
};

struct Modes {
  Mode best;
  /// A prior that conflicts with the data can be kept at the price of a large scale, or given up. Where both have some
  /// probability, these are the parameters at the other peak.
  Numbers other;
};

Modes find_modes(const LinearModel& model);

}  // namespace poisson_lab
