#pragma once

#include <numbers>

#include "model/priors/parameters.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

struct HalfCauchyPrior {
  static constexpr std::string_view family = "half-cauchy";
  double scale;

  static HalfCauchyPrior from(Parameters& given) { return {given.take("scale", limits::positive)}; }

  [[nodiscard]] static PriorShape outline() { return {.has_moments = false}; }
  [[nodiscard]] double log_density(double lambda) const {
    return -std::log1p(square(lambda / scale)) - std::log(scale * std::numbers::pi / 2);
  }
  /// log p = -log(scale^2 + lambda^2) + constant
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    const double at_anchor = square(scale) + square(at.anchor);
    // A mean can draw on a tail in which lambda^2 overflows.
    if (at.value > 1e100) return {std::log(at_anchor) - 2 * at.log_value(), -2};
    const double here = square(scale) + square(at.value);
    return {-std::log(here / at_anchor), -2 * square(at.value) / here};
  }
};

}  // namespace poisson_lab
