#pragma once

#include <numbers>

#include "model/priors/parameters.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

struct HalfNormalPrior {
  static constexpr std::string_view family = "half-normal";
  double sigma;

  static HalfNormalPrior from(Parameters& given) { return {given.take("sigma", limits::positive)}; }

  [[nodiscard]] static PriorShape outline() { return {}; }
  [[nodiscard]] double log_density(double lambda) const {
    return -square(lambda / sigma) / 2 - std::log(sigma * std::sqrt(std::numbers::pi / 2));
  }
  /// log p = -lambda^2 / (2 sigma^2) + constant
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    return {-square(at.anchor / sigma) * at.excess * (1 + at.excess / 2), -square(at.value / sigma)};
  }
};

}  // namespace poisson_lab
