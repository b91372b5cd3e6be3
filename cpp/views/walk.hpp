// Runs under the Poisson likelihood, kept step by step so that they can be watched.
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
  /// Lambda's bounds, if the scale is a logit between them rather than log lambda.
  std::optional<Interval> bounds;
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
  /// The share of the first chain's proposals that lie outside the target's range.
  double out_of_sight;
};

/// A few of NUTS's transitions on the walk's scale, frame by frame.
struct Trajectories {
  /// "push", "forward", "backward", "turn" (or "diverge") and "choose".
  std::vector<std::string> kinds;
  Numbers position;
  Numbers lambda;
  Numbers density;
  Numbers momentum;
  /// At a trajectory's end: how many of its points, the start included, the choice was among.
  Numbers candidates;
  /// Of a run with the usual settings.
  Maybe ess_per_draw;
};

Walk walk(Analysis& analysis);
Trajectories trajectories(Analysis& analysis);

}  // namespace poisson_lab
