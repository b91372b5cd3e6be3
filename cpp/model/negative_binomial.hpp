// The negative binomial likelihood, with mean lambda * exposure and variance mean + mean^2 / phi.
#pragma once

#include <span>

#include "math/chebyshev.hpp"
#include "mcmc/target.hpp"
#include "model/counts.hpp"

namespace poisson_lab {

/// A row's log mass is log_multichoose(y, phi) - y log(1 + phi / mean) - phi log(1 + mean / phi). Summed over the
/// rows, each of the three is a function of one variable, which is tabulated.
class NegativeBinomialLikelihood {
 public:
  explicit NegativeBinomialLikelihood(std::span<const Row> rows);

  /// Factorials included; the gradient is in log lambda and log phi.
  [[nodiscard]] Density<2> operator()(double log_lambda, double log_phi) const;

 private:
  TabulatedFunction arrangements_;
  TabulatedFunction per_event_;
  TabulatedFunction per_observation_;
};

}  // namespace poisson_lab
