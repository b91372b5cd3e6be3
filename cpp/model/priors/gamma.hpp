#pragma once

#include "math/special.hpp"
#include "model/priors/parameters.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

struct GammaPrior {
  static constexpr std::string_view family = "gamma";
  double shape;
  double rate;

  /// From shape and rate, shape and scale, mean and sd, mean and shape, or an interval and its mass.
  static GammaPrior from(Parameters& given);

  [[nodiscard]] PriorShape outline() const { return {.order_at_zero = shape}; }
  [[nodiscard]] double log_density(double lambda) const { return gamma_log_density(shape, rate, lambda); }
  /// log p = (shape - 1) log lambda - rate lambda + constant
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    return {(shape - 1) * at.log_ratio - rate * at.anchor * at.excess, shape - 1 - rate * at.value};
  }
};

}  // namespace poisson_lab
