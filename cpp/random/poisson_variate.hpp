// Poisson draws that use uniforms exactly as NumPy does: by products below a mean of 10, else by Hörmann's PTRS (1993).
#pragma once

#include <cmath>

#include "math/special.hpp"

namespace poisson_lab {

class PoissonVariate {
 public:
  explicit PoissonVariate(double mean) : mean_(mean) {
    if (mean < smallest_for_rejection) {
      floor_ = std::exp(-mean);
      return;
    }
    b_ = 0.931 + 2.53 * std::sqrt(mean);
    a_ = -0.059 + 0.02483 * b_;
    sure_below_ = 0.9277 - 3.6224 / (b_ - 2);
  }

  double operator()(auto& source) const {
    if (mean_ == 0) return 0;
    return mean_ < smallest_for_rejection ? by_products(source) : by_rejection(source);
  }

 private:
  static constexpr double smallest_for_rejection = 10;

  double by_products(auto& source) const {
    int count = 0;
    double product = source.uniform();
    while (product > floor_) {
      product *= source.uniform();
      ++count;
    }
    return count;
  }

  double by_rejection(auto& source) const {
    for (;;) {
      const double u = source.uniform() - 0.5;
      const double v = source.uniform();
      const double margin = 0.5 - std::abs(u);
      const double count = std::floor((2 * a_ / margin + b_) * u + mean_ + 0.43);
      if (margin >= 0.07 && v <= sure_below_) return count;
      if (count < 0 || (margin < 0.013 && v > margin)) continue;
      // Most draws need no logarithm, and many means serve only one.
      if (log_mean_ == 0) {
        log_mean_ = std::log(mean_);
        log_hat_ = std::log(1.1239 + 1.1328 / (b_ - 3.4));
      }
      if (std::log(v) + log_hat_ - std::log(a_ / (margin * margin) + b_) <= log_mass(count)) return count;
    }
  }

  [[nodiscard]] double log_mass(double count) const {
    // NumPy's plain sum is kept, rounding and all, wherever a simulation can reach; beyond that it is only noise.
    if (mean_ > 1e10) return log_poisson(count, mean_);
    return -mean_ + count * log_mean_ - stirling_log_factorial(count);
  }

  double mean_;
  double floor_ = 0;
  double a_ = 0;
  double b_ = 0;
  double sure_below_ = 0;
  mutable double log_mean_ = 0;
  mutable double log_hat_ = 0;
};

}  // namespace poisson_lab
