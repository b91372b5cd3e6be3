#pragma once

#include "mcmc/target.hpp"
#include "support.hpp"

namespace poisson_lab {

/// Against central differences.
template <Target Model>
void check_gradient(const Model& model, const Vector<Model::dimension>& at) {
  constexpr double step = 1e-5;
  const auto gradient = density_at(model, at).gradient;
  for (Place<Vector<Model::dimension>> i = 0; i < at.size(); ++i) {
    auto before = at;
    auto after = at;
    before[i] -= step;
    after[i] += step;
    const double slope = (density_at(model, after).value - density_at(model, before).value) / (2 * step);
    CAPTURE(i);
    CHECK_THAT(gradient[i], WithinAbs(slope, 1e-6 * (1 + std::abs(slope))));
  }
}

}  // namespace poisson_lab
