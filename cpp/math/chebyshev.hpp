// Piecewise Chebyshev interpolation, to rounding error, of functions that are analytic within pi of the real line.
// A sum over the data of such a function then costs the same for any amount of data.
#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// An expensive function, interpolated on whichever pieces of the line it is asked about.
class TabulatedFunction {
 public:
  static constexpr std::size_t nodes = 16;

  explicit TabulatedFunction(Function f) : f_(std::move(f)) {}

  /// NaN beyond the logarithms that a double can hold.
  Tangent operator()(double x) const;

 private:
  using Piece = std::array<Tangent, nodes>;
  static constexpr double reach = 700;

  [[nodiscard]] Piece fit(double from) const;

  Function f_;
  mutable std::vector<Piece> pieces_;
  /// For each unit of the line, one more than its place in `pieces_`, or 0.
  mutable std::vector<std::size_t> places_ = std::vector<std::size_t>(whole(2 * reach));
};

struct WeightedPoint {
  double x;
  double weight;
};

/// A few points over which the weighted sum of any such function is the same as over `points`.
std::vector<WeightedPoint> condense(std::span<const WeightedPoint> points);

}  // namespace poisson_lab
