// The closed form: a Gamma prior and a Poisson likelihood give a Gamma posterior.
#pragma once

#include <memory>

#include "model/poisson.hpp"
#include "model/prior.hpp"
#include "posterior/rate_law.hpp"

namespace poisson_lab {

class GammaLaw final : public RateLaw {
 public:
  GammaLaw(const GammaPrior& prior, const PoissonLikelihood& likelihood);

  [[nodiscard]] const GammaPrior& parameters() const { return gamma_; }
  [[nodiscard]] double log_evidence() const { return log_evidence_; }
  /// The prior mean's weight in the posterior mean; the sample's rate has the rest.
  [[nodiscard]] double prior_weight() const { return prior_weight_; }

  [[nodiscard]] const char* source() const override { return "exact"; }
  [[nodiscard]] PriorShape outline() const override { return gamma_.outline(); }
  [[nodiscard]] double log_density(double lambda) const override { return gamma_.log_density(lambda); }
  [[nodiscard]] double tail(Tail tail, double lambda) const override;
  [[nodiscard]] double quantile(Tail tail, double probability) const override;
  [[nodiscard]] double mode() const override;
  [[nodiscard]] Moments moments() const override;
  [[nodiscard]] Moments inverse_moments() const override;

 private:
  GammaPrior gamma_;
  double prior_weight_;
  double log_evidence_;
};

/// Empty for a prior that is not conjugate.
std::optional<GammaLaw> conjugate(const Prior& prior, const PoissonLikelihood& likelihood);

/// The posterior after these totals of Poisson counts: the closed form where there is one, else quadrature.
std::unique_ptr<RateLaw> law_after(const Prior& prior, const Totals& totals);

}  // namespace poisson_lab
