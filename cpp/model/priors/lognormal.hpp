#pragma once

#include <numbers>

#include "model/priors/parameters.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

struct LognormalPrior {
  static constexpr std::string_view family = "lognormal";
  double mu;
  double sigma;

  static LognormalPrior from(Parameters& given) {
    return {given.take("mu", limits::log_mean), given.take("sigma", limits::log_sd)};
  }

  [[nodiscard]] static PriorShape outline() { return {.order_at_zero = infinity}; }
  [[nodiscard]] double log_density(double lambda) const {
    if (lambda == 0) return -infinity;
    return -square((std::log(lambda) - mu) / sigma) / 2 - std::log(lambda * sigma * std::sqrt(2 * std::numbers::pi));
  }
  /// log p = -log lambda - (log lambda - mu)^2 / (2 sigma^2) + constant
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    const double anchor_offset = at.log_anchor - mu;
    const double precision = 1 / square(sigma);
    return {-at.log_ratio * (1 + precision * (anchor_offset + at.log_ratio / 2)),
            -1 - precision * (anchor_offset + at.log_ratio)};
  }
};

}  // namespace poisson_lab
