// Maps the real line onto lambda's support: by a logarithm, or by a logit where the support is bounded.
#pragma once

#include <cstdint>
#include <numbers>

#include "math/lanes.hpp"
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
    if (std::abs(x) < std::numbers::ln2 / 2) {
      const double excess = near_expm1(x);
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
struct Anchor {
  RateTransform transform;
  double scale;

  /// A number that differs between any two posteriors, but not by the order in which their data were added up.
  [[nodiscard]] std::uint64_t fingerprint() const;
};

/// `slope` is that of a log density of lambda, in log lambda. The search climbs from `start` on the real line, and
/// its first step is `step`.
Anchor find_anchor(Interval support, const std::function<double(const RatePoint&)>& slope, double start,
                   double step = 0.5);

}  // namespace poisson_lab
