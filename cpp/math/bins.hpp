#pragma once

#include "math/numbers.hpp"

namespace poisson_lab {

/// Runs of whole numbers: bin i holds `width` of them, from `first + i * width`.
struct Bins {
  double first;
  double width;
  double size;

  /// One per integer, or a round width that makes at most `most`. If it can, one starts at `boundary`.
  static Bins covering(Interval counts, double most, double boundary = 0);
  [[nodiscard]] double last_of(double bin) const { return first + (bin + 1) * width - 1; }
  /// May be outside [0, size).
  [[nodiscard]] double of(double count) const { return std::floor((count - first) / width); }
  /// Each bin's probability, from P(Y <= count).
  [[nodiscard]] Numbers masses(const Function& at_most) const;
};

}  // namespace poisson_lab
