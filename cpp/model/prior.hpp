// The list of priors. Each has:
//   family       its name in a spec
//   from         reads and checks its parameters
//   outline      its support and tails
//   log_density  normalised
//   log_ratio    log density at a point less that at the anchor, and its slope in log lambda
#pragma once

#include <variant>

#include "model/priors/gamma.hpp"
#include "model/priors/half_cauchy.hpp"
#include "model/priors/half_normal.hpp"
#include "model/priors/lognormal.hpp"
#include "model/priors/uniform.hpp"

namespace poisson_lab {

using PriorFamily = std::variant<GammaPrior, LognormalPrior, HalfNormalPrior, HalfCauchyPrior, UniformPrior>;

/// Any prior. A sampler takes `family` out once, and runs on the concrete type.
struct Prior {
  PriorFamily family;

  /// Throws an InputError whose field starts with `field`.
  static Prior from(const PriorSpec& spec, const std::string& field = "prior");

  [[nodiscard]] PriorShape outline() const;
  [[nodiscard]] double log_density(double lambda) const;
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const;
};

}  // namespace poisson_lab
