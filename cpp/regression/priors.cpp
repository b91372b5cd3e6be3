#include "regression/priors.hpp"

#include "spec/problem.hpp"

namespace poisson_lab {

std::vector<CoefficientPrior> default_priors(const Design& design) {
  constexpr double of_intercept = 2.5;
  constexpr double of_effect = 2;
  std::vector<CoefficientPrior> priors;
  for (const auto& term : design.terms) {
    const double unit = design.terms[term.factors[0]].unit * design.terms[term.factors[1]].unit;
    priors.push_back({term.name, 0, of_effect / unit, true});
  }
  priors[0].mean = std::log((design.totals.sum + 0.5) / design.totals.exposure);
  priors[0].sd = of_intercept;
  return priors;
}

std::vector<CoefficientPrior> resolve_priors(const Design& design, const std::vector<CoefficientPrior>& given) {
  auto priors = default_priors(design);
  for (const CoefficientPrior& prior : given) {
    const auto found = std::ranges::find(priors, prior.name, &CoefficientPrior::name);
    if (found == priors.end()) {
      Problem problem{.code = "unknownCoefficient", .field = "priors." + prior.name};
      for (const Term& term : design.terms) problem.choices.push_back(term.name);
      throw InputError(std::move(problem));
    }
    *found = prior;
  }
  return priors;
}

Column PriorScores::coefficients_at(Column scores) const {
  for (Index k = scores.size(); k-- > 0;) {
    for (Index later = k + 1; later < scores.size(); ++later) scores[k] -= rows(k, later) * scores[later];
    scores[k] = (scores[k] - offsets[k]) / rows(k, k);
  }
  return scores;
}

PriorScores scores_of(const Design& design, const std::vector<CoefficientPrior>& priors) {
  PriorScores scores{design.from_standard(), Column(priors.size())};
  for (Index k = 0; k < scores.rows.rows(); ++k) {
    const CoefficientPrior& prior = priors[static_cast<std::size_t>(k)];
    for (Index other = 0; other < scores.rows.cols(); ++other)
      scores.rows(k, other) *= prior.centred && other != k ? 0 : 1 / prior.sd;
    scores.offsets[k] = -prior.mean / prior.sd;
  }
  return scores;
}

}  // namespace poisson_lab
