// Simulation-based calibration (Talts et al. 2018): if parameters come from the prior and data from the model, their
// ranks among a right sampler's draws are uniform.
#pragma once

#include "math/special.hpp"
#include "mcmc/run.hpp"

namespace poisson_lab {

/// Low enough that fifty sound checks together fail about once in 2,000 tries.
inline constexpr double least_p_value = 1e-5;

class Ranks {
 public:
  static constexpr std::size_t kept = 49;

  /// Ranks are uniform only among draws far enough apart to be independent.
  explicit Ranks(std::size_t thinning) : thinning_(thinning) {}

  [[nodiscard]] double draws() const { return real(kept * thinning_); }

  void add(const Numbers& truth, const Output& output) {
    counts_.resize(output.parameters.size());
    ++replications_;
    for (std::size_t parameter = 0; parameter < counts_.size(); ++parameter) {
      std::size_t rank = 0;
      for (std::size_t i = 0; i < kept; ++i) {
        if (output.parameters[parameter][0][i * thinning_] < truth[parameter]) ++rank;
      }
      ++counts_[parameter][rank * bins / (kept + 1)];
    }
  }

  /// Of uniform ranks, for each parameter.
  [[nodiscard]] Numbers p_values() const {
    Numbers all;
    for (const auto& counts : counts_) {
      double pearson = 0;
      for (const double count : counts) pearson += square(count - replications_ / bins) / (replications_ / bins);
      all.push_back(gamma_tail(Tail::above, (bins - 1) / 2.0, pearson / 2));
    }
    return all;
  }

 private:
  static constexpr std::size_t bins = 10;

  std::size_t thinning_;
  double replications_ = 0;
  std::vector<std::array<double, bins>> counts_;
};

}  // namespace poisson_lab
