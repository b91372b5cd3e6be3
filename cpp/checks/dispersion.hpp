// Are the counts more variable than any Poisson allows? Given their total they would be multinomial, whatever lambda
// and the prior, so Pearson's statistic has known moments (Haldane 1937).
#pragma once

#include "model/counts.hpp"

namespace poisson_lab {

struct Dispersion {
  /// Pearson's statistic over its mean: with equal exposures, the variance over the mean.
  double ratio;
  /// The chance of a ratio this large from a Poisson.
  double p_value;

  /// Both unlikely to be chance and large enough to matter.
  [[nodiscard]] bool excessive() const { return p_value < 0.005 && ratio > 1.2; }
};

/// Empty with no events, only totals, or no more observations than `fitted` parameters. Beyond the one rate, those
/// have gone into the exposures, and each takes its share of the statistic's moments.
std::optional<Dispersion> test_dispersion(const Counts& counts, double fitted = 1);

}  // namespace poisson_lab
