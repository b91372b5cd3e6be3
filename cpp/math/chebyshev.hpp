// Piecewise Chebyshev interpolation. It is exact to rounding error for a function that is analytic within pi of the
// real line, so a sum of such functions over the data costs the same for any amount of data.
#pragma once

#include <span>

#include "math/lanes.hpp"
#include "math/numbers.hpp"

namespace poisson_lab {

/// The error allowed in a piece, given its highest value and its length as a share of a whole piece.
using Tolerance = std::function<double(double highest, double length)>;

/// An expensive function, interpolated on whichever unit pieces of the line it is asked about.
class TabulatedFunction {
 public:
  static constexpr std::size_t nodes = 16;
  static constexpr double reach = 300;

  /// With a `tolerance`, a piece is halved until its error is less.
  explicit TabulatedFunction(Function f, Tolerance tolerance = {})
      : f_(std::move(f)), tolerance_(std::move(tolerance)) {}

  /// Beyond its reach the function goes on as a straight line.
  [[gnu::always_inline]] Tangent operator()(double x) const {
    if (std::abs(x) <= reach) [[likely]] {
      const double from = std::floor(x);
      const std::size_t place = places_[quick_whole(from + reach)];
      if (place != 0 && pieces_[place - 1].accurate) [[likely]]
        return evaluate(pieces_[place - 1].powers, 2 * (x - from) - 1);
    }
    return search(x);
  }

 private:
  struct Piece {
    /// The coefficients of the value and the slope, by power of a variable that runs from -1 to 1.
    std::array<TwoLanes, nodes> powers;
    bool accurate;
    /// Like `places_`.
    std::array<std::size_t, 2> halves;
  };

  /// Estrin's scheme, whose steps do not wait for one another as Horner's do.
  [[gnu::always_inline]] static Tangent evaluate(const std::array<TwoLanes, nodes>& c, double y) {
    const double y2 = square(y);
    const double y4 = square(y2);
    const auto four = [&] [[gnu::always_inline]] (std::size_t i) {
      return (c[i] + y * c[i + 1]) + y2 * (c[i + 2] + y * c[i + 3]);
    };
    const TwoLanes both = (four(0) + y4 * four(4)) + square(y4) * (four(8) + y4 * four(12));
    return {both[0], both[1]};
  }

  /// For any point but those of a whole piece that has been fitted.
  Tangent search(double x) const;
  /// Returns the new piece's place.
  std::size_t fit(double from, double length) const;

  Function f_;
  Tolerance tolerance_;
  mutable std::vector<Piece> pieces_;
  /// For each unit of the line, one more than its place in `pieces_`, or 0.
  mutable std::vector<std::size_t> places_ = std::vector<std::size_t>(whole(2 * reach) + 1);
};

/// A scale that is even within `width` of `centre` and logarithmic beyond, on which a log density has features of
/// about one size from its peak to its far tails.
struct Stretch {
  double centre;
  double width;

  [[nodiscard]] double to_line(double t) const { return centre + width * std::sinh(t); }
  [[nodiscard]] double from_line(double x) const { return std::asinh((x - centre) / width); }
  /// Points across `range`, at most `step` apart on this scale.
  [[nodiscard]] Numbers grid(Interval range, double step) const;
};

/// A log density, tabulated on a stretched scale.
class TabulatedLogDensity {
 public:
  TabulatedLogDensity(Function f, Stretch stretch, Tolerance tolerance);

  Tangent operator()(double x) const;

 private:
  /// How much of the stretched scale one piece spans before any halving.
  static constexpr double span = 2;

  Stretch stretch_;
  TabulatedFunction table_;
};

struct WeightedPoint {
  double x;
  double weight;
};

/// A few points over which the weighted sum of any such analytic function is the same as over `points`.
std::vector<WeightedPoint> condense(std::span<const WeightedPoint> points);

}  // namespace poisson_lab
