#pragma once

#include "math/numbers.hpp"

namespace poisson_lab {

/// A value of lambda, held as its distance from an anchor near the posterior's peak. Densities are evaluated as
/// differences from the anchor: their absolute values can be 1e12 while a whole posterior spans a few units.
struct RatePoint {
  double value;
  double anchor;
  double log_anchor;
  /// log(value / anchor)
  double log_ratio;
  /// value / anchor - 1
  double excess;

  /// Finite even where the value itself has overflowed or underflowed.
  [[nodiscard]] double log_value() const { return log_anchor + log_ratio; }
};

}  // namespace poisson_lab
