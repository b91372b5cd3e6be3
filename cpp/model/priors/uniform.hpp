#pragma once

#include "model/priors/parameters.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

struct UniformPrior {
  static constexpr std::string_view family = "uniform";
  double lower;
  double upper;

  static UniformPrior from(Parameters& given) {
    const UniformPrior prior{given.take("lower", limits::non_negative), given.take("upper", limits::positive)};
    check_ordered(prior.lower, prior.upper, given.field("upper"));
    return prior;
  }

  [[nodiscard]] PriorShape outline() const { return {{lower, upper}, lower > 0 ? infinity : 1}; }
  [[nodiscard]] double log_density(double lambda) const {
    return lambda < lower || lambda > upper ? -infinity : -std::log(upper - lower);
  }
  /// log p = constant
  [[nodiscard]] static Tangent log_ratio(const RatePoint& /*at*/) { return {}; }
};

}  // namespace poisson_lab
