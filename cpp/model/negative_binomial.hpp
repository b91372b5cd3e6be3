// The negative binomial likelihood, with mean lambda * exposure and variance mean + mean^2 / phi, under the prior
// 1 / sqrt(phi) ~ Exponential(1). Phi's position on the real line is log(1 / sqrt(phi)).
#pragma once

#include <span>

#include "model/counts.hpp"
#include "model/log_linear.hpp"
#include "model/rate_likelihood.hpp"

namespace poisson_lab {

/// A row's mass is Gamma(y + phi) / (Gamma(phi) y!) * (mean / (mean + phi))^y * (phi / (mean + phi))^phi. Summed over
/// the rows, the log of each factor is a function of one variable, which is tabulated.
class NegativeBinomialLikelihood final : public JointLikelihood {
 public:
  explicit NegativeBinomialLikelihood(std::span<const Row> rows);

  static double phi_at(double position) { return std::exp(-2 * position); }
  /// The likelihood alone. The gradient is in log lambda and log phi.
  [[nodiscard]] Density<2> log_value(double log_lambda, double log_phi, double phi) const;

  [[nodiscard]] Density<2> operator()(double log_lambda, double position) const override;
  [[nodiscard]] double parameter_at(double position) const override { return phi_at(position); }
  [[nodiscard]] Outline outline() const override { return outline_; }

 private:
  TabulatedFunction arrangements_;
  TabulatedFunction per_event_;
  TabulatedFunction per_observation_;
  Outline outline_;
  bool is_empty_;
};

/// The first of those factors does not depend on the means, and is still tabulated.
class NegativeBinomialCells final : public LogLinear {
 public:
  explicit NegativeBinomialCells(std::span<const Row> rows);

  Tangent operator()(const Cells& cells, double* log_means, double dispersion) const override;

 private:
  TabulatedFunction arrangements_;
  mutable Numbers logs_;
};

}  // namespace poisson_lab
