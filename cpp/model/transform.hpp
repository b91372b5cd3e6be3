// Maps the real line onto lambda's support: by a logarithm, or by a logit where the support is bounded.
// Every Jacobian of the core is in this file.
#pragma once

#include "model/rate_point.hpp"

namespace poisson_lab {

class RateTransform {
 public:
  /// Anchors the transform at `centre` on the real line. Every other position is an offset from there.
  RateTransform(Interval support, double centre);

  struct Image {
    RatePoint rate;
    /// Less its value at the anchor.
    Tangent log_jacobian;
    double log_rate_slope;

    /// Turns a log density of lambda, with its slope in log lambda, into the log density of the offset.
    [[nodiscard]] Tangent pull_back(const Tangent& log_density) const {
      return Tangent{log_density.value, log_density.slope * log_rate_slope} + log_jacobian;
    }
  };

  [[nodiscard]] Image operator()(double offset) const {
    const auto [ratio, excess] = exponential(offset);
    if (bounded()) [[unlikely]]
      return bounded_image(offset, ratio, excess);
    return {{anchor_ * ratio, anchor_, log_anchor_, offset, excess}, {offset, 1}, 1};
  }

  /// Infinite outside the support.
  [[nodiscard]] double offset_of(double log_lambda) const;
  [[nodiscard]] RatePoint point_at(double lambda) const;
  [[nodiscard]] double centre() const { return centre_; }
  [[nodiscard]] double anchor() const { return anchor_; }
  [[nodiscard]] double log_jacobian_at_anchor() const;
  [[nodiscard]] bool bounded() const { return support_[1] < infinity; }

 private:
  /// e^x and e^x - 1, each to full precision, for the price of one.
  static std::array<double, 2> exponential(double x) {
    if (std::abs(x) < 1e-3) {
      const double excess = std::expm1(x);
      return {1 + excess, excess};
    }
    const double ratio = std::exp(x);
    return {ratio, ratio - 1};
  }

  [[nodiscard]] Image bounded_image(double offset, double ratio, double excess) const;

  Interval support_;
  double centre_;
  /// The shares of a bounded support that lie below and above the anchor.
  double below_;
  double above_;
  double anchor_;
  double log_anchor_;
};

/// A transform anchored at a density's mode, and the width of the density there.
struct Peak {
  RateTransform transform;
  double scale;
};

/// `slope` is that of a log density of lambda, in log lambda. `guess` is a lambda to start from.
Peak find_peak(Interval support, const std::function<double(const RatePoint&)>& slope, double guess);

/// How far a normal's log density has fallen at three sd.
inline constexpr double bulk_depth = 4.5;

/// Where a log density, with its one peak at 0 and about `scale` wide, has fallen by less than that.
Interval find_bulk(const Function& log_density, double scale);

/// The log density of z from that of x(z), given the first two derivatives of x.
inline Tangent along_curve(const Tangent& log_density, double slope, double curvature) {
  return {log_density.value + std::log(slope), log_density.slope * slope + curvature / slope};
}

/// Stretches one side of the line and squeezes the other, along a hyperbola. With few events the posterior of log
/// lambda has a long tail on one side and a wall on the other, and no single step size suits both.
class Unskew {
 public:
  /// The identity.
  Unskew() = default;
  /// Takes -3 and 3 to the ends of a density's bulk, about its mode at 0. The identity if they are alike.
  explicit Unskew(Interval bulk);

  [[nodiscard]] bool is_identity() const { return bend_ == 0; }
  [[nodiscard]] double operator()(double z) const {
    return is_identity() ? z : stretch_ * (z - bend_ * (radius(z) - rounding));
  }
  [[nodiscard]] double inverse(double x) const;
  /// Turns the log density at operator()(z) into that of z.
  [[nodiscard]] Tangent pull_back(const Tangent& log_density, double z) const {
    if (is_identity()) return log_density;
    const double r = radius(z);
    return along_curve(log_density, stretch_ * (1 - bend_ * z / r), -stretch_ * bend_ * square(rounding / r) / r);
  }

 private:
  static constexpr double rounding = 2;
  static double radius(double z) { return std::sqrt(square(z) + square(rounding)); }

  double stretch_ = 1;
  double bend_ = 0;
};

/// The log density of log x from that of x, whose slope is in log x.
inline Tangent on_log_scale(const Tangent& log_density, double log_x) { return log_density + Tangent{log_x, 1}; }

/// What x = centre + distance adds to the log density of another coordinate, which moves that centre and stretches that
/// distance by e^log_scale. `slope` is the log density's in x.
inline Tangent with_varying_scale(double slope, double distance, const Tangent& centre, const Tangent& log_scale) {
  return log_scale + Tangent{0, slope * (centre.slope + distance * log_scale.slope)};
}

}  // namespace poisson_lab
