#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// A Gaussian kernel density estimate on a grid. Draws are mirrored at the ends of the support, so that no mass leaks
/// past a boundary and the density does not sag there.
class DensityEstimate {
 public:
  DensityEstimate(std::span<const double> sorted, Interval support);

  /// 0 outside range().
  [[nodiscard]] double operator()(double x) const;
  [[nodiscard]] Interval range() const { return range_; }

 private:
  static constexpr std::size_t points = 512;
  [[nodiscard]] double spacing() const { return width(range_) / (points - 1); }

  Interval range_{};
  Numbers heights_ = Numbers(points);
};

}  // namespace poisson_lab
