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

/// Any prior. Integration relies on each having a concave log density in log lambda.
struct Prior {
  PriorFamily family;

  /// Throws an InputError whose field starts with `field`.
  static Prior from(const PriorSpec& spec, const std::string& field = "prior");

  [[nodiscard]] PriorShape outline() const;
  [[nodiscard]] double log_density(double lambda) const;
  /// Not by std::visit, whose call through a table would slow every step of a sampler.
  template <std::size_t Index = 0>
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    if constexpr (Index + 1 < std::variant_size_v<PriorFamily>) {
      if (family.index() != Index) return log_ratio<Index + 1>(at);
    }
    return std::get<Index>(family).log_ratio(at);
  }
};

}  // namespace poisson_lab
