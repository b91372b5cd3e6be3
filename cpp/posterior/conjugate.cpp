#include "posterior/conjugate.hpp"

#include <algorithm>

#include "posterior/quadrature.hpp"

namespace poisson_lab {

GammaLaw::GammaLaw(const GammaPrior& prior, const PoissonLikelihood& likelihood)
    : gamma_{prior.shape + likelihood.totals().sum, prior.rate + likelihood.totals().exposure},
      prior_weight_(prior.rate / gamma_.rate) {
  // Bayes' rule solved for the evidence holds at any lambda. At the mean no term is larger than it need be.
  const double mean = gamma_.shape / gamma_.rate;
  log_evidence_ = likelihood.log_value(mean) + (prior.log_density(mean) - gamma_.log_density(mean));
}

double GammaLaw::tail(Tail tail, double lambda) const { return gamma_tail(tail, gamma_.shape, lambda * gamma_.rate); }

double GammaLaw::quantile(Tail tail, double probability) const {
  return gamma_quantile(tail, gamma_.shape, probability) / gamma_.rate;
}

double GammaLaw::mode() const { return std::max(gamma_.shape - 1, 0.0) / gamma_.rate; }

Moments GammaLaw::moments() const { return {gamma_.shape / gamma_.rate, std::sqrt(gamma_.shape) / gamma_.rate}; }

Moments GammaLaw::inverse_moments() const {
  if (gamma_.shape <= 1) return {};
  const double mean = gamma_.rate / (gamma_.shape - 1);
  return {mean, if_finite(mean / std::sqrt(gamma_.shape - 2))};
}

std::optional<GammaLaw> conjugate(const Prior& prior, const PoissonLikelihood& likelihood) {
  const auto* gamma = std::get_if<GammaPrior>(&prior.family);
  return gamma != nullptr ? std::optional(GammaLaw(*gamma, likelihood)) : std::nullopt;
}

std::unique_ptr<RateLaw> law_after(const Prior& prior, const Totals& totals) {
  const PoissonLikelihood likelihood(totals);
  if (const auto exact = conjugate(prior, likelihood)) return std::make_unique<GammaLaw>(*exact);
  return std::make_unique<IntegratedLaw>(prior, std::make_shared<PoissonLikelihood>(totals));
}

}  // namespace poisson_lab
