// R-hat and effective sample size, after Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), as ArviZ has them.
#pragma once

#include "diagnostics/draws.hpp"

namespace poisson_lab {

/// Replaces draws by the normal quantiles of their ranks.
class RankNormaliser {
 public:
  RankNormaliser(std::size_t chains, std::size_t length);
  Draws operator()(const Ordering& ordering);

 private:
  std::size_t chains_;
  std::size_t length_;
  /// By twice the rank, for the lower half of the ranks; 0 until needed.
  Numbers scores_;
};

/// Both take chains that are already split.
double r_hat(const Draws& halves);
double effective_size(Draws halves);

}  // namespace poisson_lab
