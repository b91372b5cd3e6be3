// The likelihood of counts that each have a mean of their own, as a regression needs it.
#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// Observations that share a mean are one cell.
struct Cells {
  /// Each cell's total count, and the number of its observations.
  Numbers counts;
  Numbers sizes;
};

/// Each count has variance mean + dispersion * mean^2.
class LogLinear {
 public:
  virtual ~LogLinear() = default;

  /// The log likelihood up to a constant, and its slope in the log of the dispersion. Each cell's log mean is replaced
  /// by the slope in it.
  virtual Tangent operator()(const Cells& cells, double* log_means, double dispersion) const = 0;
};

}  // namespace poisson_lab
