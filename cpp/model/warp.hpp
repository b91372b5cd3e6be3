// Changes of variable that make a posterior close to standard normal, by following its approximate quantiles. Without
// one, a long tail on one side and a wall on the other leave a sampler no step size that suits both. However rough a
// warp is, its Jacobian is exact, so it affects the efficiency of a run and never its target.
#pragma once

#include <span>

#include "math/lanes.hpp"
#include "math/numbers.hpp"

namespace poisson_lab {

/// A point of a curve, or of two at once: its height and first two derivatives.
template <class Height>
struct OnCurve {
  Height value;
  Height slope;
  Height curvature;
};
using CurvePoint = OnCurve<double>;

/// The weights of a cubic B-spline's control points at one normal score. Unlike a spline through the points, it rises
/// wherever they do. Beyond the last points it is straight.
class SplineWeights {
 public:
  static constexpr double spacing = 1.0 / 3;
  static constexpr std::size_t points = 33;
  /// The normal score at which each control point stands.
  static const Numbers& scores();

  [[gnu::always_inline]] explicit SplineWeights(double z) {
    constexpr double last = points - 3;
    const double position = z * (1 / spacing) + last / 2;
    const bool is_curved = position >= 0 && position < last;
    const double first = is_curved ? std::floor(position) : position > 0 ? last - 1 : 0;
    const double t = is_curved ? position - first : position > 0 ? 1 : 0;
    const double s = 1 - t;
    first_ = quick_whole(first);
    value_ = {s * s * (s * (1.0 / 6)), 2.0 / 3 - s * s * (1 - s / 2), t * t * (t * (1.0 / 6))};
    slope_ = {s * s * (-0.5 / spacing), s * (2 / spacing - s * (1.5 / spacing)), t * t * (0.5 / spacing)};
    if (is_curved) [[likely]] {
      curvature_ = {s * (1 / square(spacing)), (1 - 3 * t) * (1 / square(spacing)), t * (1 / square(spacing))};
    } else {
      beyond_ = (position - first - t) * spacing;
    }
  }

  /// The curve whose control points `point` gives by index.
  [[nodiscard, gnu::always_inline]] auto blend(const auto& point) const {
    auto found = curved(point);
    if (beyond_ != 0) [[unlikely]]
      found.value += beyond_ * found.slope;
    return found;
  }
  /// The same, but level where that is straight.
  [[nodiscard, gnu::always_inline]] auto blend_held(const auto& point) const {
    auto found = curved(point);
    if (beyond_ != 0) [[unlikely]]
      found.slope = decltype(found.slope){};
    return found;
  }
  [[nodiscard]] CurvePoint blend(const Numbers& control) const {
    return blend([&](std::size_t i) { return control[i]; });
  }
  [[nodiscard]] std::size_t first() const { return first_; }

 private:
  /// Of the first, third and fourth point's distances from the second, so that a large common part costs no digits.
  using Weights = std::array<double, 3>;

  template <class Point>
  [[gnu::always_inline]] OnCurve<std::invoke_result_t<Point, std::size_t>> curved(const Point& point) const {
    const auto second = point(first_ + 1);
    const std::array apart{point(first_) - second, point(first_ + 2) - second, point(first_ + 3) - second};
    const auto weighed = [&] [[gnu::always_inline]] (const Weights& by) {
      return by[0] * apart[0] + by[1] * apart[1] + by[2] * apart[2];
    };
    return {second + weighed(value_), weighed(slope_), weighed(curvature_)};
  }

  std::size_t first_;
  /// How far the score lies beyond the curved stretch.
  double beyond_ = 0;
  Weights value_;
  Weights slope_;
  Weights curvature_{};
};

/// The score at which a rising curve reaches `x`.
double score_of(const Function& curve, double x);

}  // namespace poisson_lab
