// A Metropolis run under the Poisson likelihood, kept step by step so that it can be watched.
#pragma once

#include "views/sampling.hpp"

namespace poisson_lab {

/// The first chain's steps after warm-up. Positions and densities are on the scale on which the sampler moves.
struct WalkSteps {
  Numbers from;
  Numbers proposal;
  Numbers from_lambda;
  Numbers proposal_lambda;
  Numbers from_log_density;
  Numbers proposal_log_density;
  Numbers log_ratio;
  Numbers uniform;
  /// The number accepted so far.
  Numbers accepted;
};

struct Walk {
  /// The scale is a logit rather than log lambda.
  bool logit;
  double proposal_sd;
  WalkSteps steps;
  Panel target;
  Numbers edges;
  /// The histogram after each step, one after another. It reaches area 1 at the last.
  Numbers heights;
  ChainFigures chains;
  Numbers autocorrelation;
  Summary summary;
  Verdict verdict;
  double acceptance;
  Maybe ess_per_draw;
  Maybe nuts_ess_per_draw;
};

Walk walk(Analysis& analysis);

}  // namespace poisson_lab
