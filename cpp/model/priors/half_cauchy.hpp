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
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    const double spread = square(scale) + square(at.value);
    return {-std::log(spread / (square(scale) + square(at.anchor))), -2 * square(at.value) / spread};
  }
};

}  // namespace poisson_lab
