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
    if (bounded()) [[unlikely]] return bounded_image(offset, ratio, excess);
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

/// Stretches one side of the line and squeezes the other, along a hyperbola. With few events the posterior of log
/// lambda has a long tail on one side and a wall on the other, and no single step size suits both.
class Unskew {
 public:
  /// The identity.
  Unskew() = default;
  /// For a log density with its mode at 0 and a width of about 1. The identity if it is nearly symmetric.
  explicit Unskew(const Function& log_density);

  [[nodiscard]] bool is_identity() const { return bend_ == 0; }
  [[nodiscard]] double operator()(double z) const {
    return is_identity() ? z : stretch_ * (z - bend_ * (radius(z) - rounding));
  }
  [[nodiscard]] double inverse(double x) const;
  /// Turns the log density at operator()(z) into that of z.
  [[nodiscard]] Tangent pull_back(const Tangent& log_density, double z) const {
    const double r = radius(z);
    const double slope = 1 - bend_ * z / r;
    return {log_density.value + std::log(slope),
            log_density.slope * stretch_ * slope - bend_ * square(rounding / r) / (r * slope)};
  }

 private:
  static constexpr double rounding = 2;
  static double radius(double z) { return std::sqrt(square(z) + square(rounding)); }

  double stretch_ = 1;
  double bend_ = 0;
};

/// The log density of log x from that of x, whose slope is in log x.
inline Tangent on_log_scale(const Tangent& log_density, double log_x) { return log_density + Tangent{log_x, 1}; }

/// The log density of z from that of x = centre + z e^log_scale, where the scale varies with another parameter.
inline Tangent with_varying_scale(const Tangent& log_density, const Tangent& log_scale) { return log_density + log_scale; }

}  // namespace poisson_lab
