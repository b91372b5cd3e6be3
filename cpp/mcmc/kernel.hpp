// What every sampler takes and reports. A sampler is constructed from (target, tuning, stream, start), and has
// `name`, `position()`, `step_size()` and `step()`, which tunes itself for the first `warmup` calls.
#pragma once

#include "math/numbers.hpp"

namespace poisson_lab {

struct Tuning {
  std::size_t warmup = 0;
  double target_accept = 0.8;
  /// In the target's own coordinates. Tuned in warm-up when empty.
  Maybe proposal_sd{};
};

struct Transition {
  double acceptance = 0;
  int gradients = 0;
  int depth = 0;
  bool divergent = false;
  /// The trajectory was cut short at the greatest depth.
  bool saturated = false;
};

}  // namespace poisson_lab
