#include "views/report.hpp"

#include <algorithm>

namespace poisson_lab {

Estimate estimate(const RateLaw& law, double probability, const Maybe& threshold) {
  const auto [mean, sd] = law.moments();
  return {mean,
          sd,
          law.median(),
          law.mode(),
          law.eti(probability),
          law.hdi(probability),
          threshold.transform([&](double lambda) { return law.tail(Tail::above, lambda); })};
}

Moments standardised_errors(const Summary& draws, const Moments& truth) {
  const auto error = [](const Maybe& found, const Maybe& right, const Maybe& mcse) {
    return found && right && mcse ? if_finite((*found - *right) / *mcse) : std::nullopt;
  };
  return {error(draws.mean, truth.mean, draws.mcse_mean), error(draws.sd, truth.sd, draws.mcse_sd)};
}

SampleReport sample_report(Analysis& analysis) {
  const Counts& counts = analysis.counts();
  return {counts.values(),          counts.n(),   counts.totals().sum, counts.mean(), counts.variance(),
          counts.totals().exposure, counts.rate()};
}

std::optional<ExactReport> exact_report(Analysis& analysis) {
  if (!analysis.likelihood()->poisson) return {};
  return analysis.exact().transform([&](const GammaLaw& law) {
    const auto [shape, rate] = law.parameters();
    return ExactReport{shape, rate, {estimate(law, analysis.probability(), analysis.threshold())}, law.log_evidence()};
  });
}

std::optional<QuadratureReport> quadrature_report(Analysis& analysis) {
  if (!analysis.likelihood()->poisson) return {};
  const IntegratedLaw& law = analysis.quadrature();
  return QuadratureReport{{estimate(law, analysis.probability(), analysis.threshold())}, law.log_evidence()};
}

std::optional<PredictiveReport> predictive_report(Analysis& analysis) {
  const RateLaw* law = analysis.posterior();
  if (law == nullptr) return {};
  const auto next = law->predict(1);
  return PredictiveReport{{next->moments()},
                          analysis.threshold().transform([&](double c) { return next->exceedance(std::floor(c)); })};
}

std::optional<McmcReport> mcmc_report(Analysis& analysis) {
  const Output* output = analysis.output();
  if (output == nullptr) return {};
  const std::vector<Diagnosis>& diagnoses = *analysis.diagnoses();
  const auto by_parameter = [&]<class T>(ByParameter<T>& into, const auto& at) {
    into.lambda = at(0);
    if (diagnoses.size() > 1) into.phi = at(1);
  };
  McmcReport report{{},
                    {},
                    output->divergences,
                    output->gradients,
                    output->seconds,
                    output->acceptance_sum / real(diagnoses[0].sorted.size()),
                    output->step_sizes,
                    output->greatest_depth,
                    std::ranges::any_of(sampler_warnings(analysis), &Warning::fatal)};
  by_parameter(report.draws, [&](std::size_t i) {
    return std::vector<std::span<const double>>(output->parameters[i].begin(), output->parameters[i].end());
  });
  by_parameter(report.summary, [&](std::size_t i) { return diagnoses[i].at(analysis.probability()); });
  return report;
}

std::vector<Warning> data_warnings(Analysis& analysis) {
  if (!analysis.likelihood()->poisson) return {};
  const auto dispersion = test_dispersion(analysis.counts());
  if (!dispersion || !dispersion->excessive()) return {};
  return {{"overdispersion", false, dispersion->ratio}};
}

std::vector<Warning> judge(const Output& output, std::span<const Diagnosis> diagnoses) {
  // Both thresholds are those of Vehtari et al. (2021).
  constexpr double largest_r_hat = 1.01;
  constexpr double smallest_ess = 400;
  double r_hat = 0;
  double ess = infinity;
  bool checked = true;
  for (const Diagnosis& diagnosis : diagnoses) {
    const Summary& summary = diagnosis.summary;
    checked = checked && summary.r_hat;
    r_hat = std::max(r_hat, summary.r_hat.value_or(0));
    ess = std::min({ess, summary.ess_bulk.value_or(infinity), summary.ess_tail.value_or(infinity)});
  }
  const bool stuck = std::ranges::any_of(diagnoses, &Diagnosis::stuck);
  std::vector<Warning> warnings;
  if (output.divergences > 0) warnings.push_back({"divergences", true, output.divergences});
  if (r_hat > largest_r_hat) warnings.push_back({"rHat", true, r_hat});
  if (stuck) warnings.push_back({"stuck", true});
  if (!checked && !stuck) warnings.push_back({"unchecked", false});
  if (ess < smallest_ess) warnings.push_back({"lowEss", false, ess});
  if (output.saturations > 0) warnings.push_back({"treeDepth", false, output.saturations});
  return warnings;
}

std::vector<Warning> sampler_warnings(Analysis& analysis) {
  const Output* output = analysis.output();
  if (output == nullptr) return {};
  std::vector<Warning> warnings = judge(*output, *analysis.diagnoses());
  if (!analysis.likelihood()->poisson) return warnings;
  // Chains can agree with each other and all miss a tail. Where the truth is known, that shows.
  constexpr double implausible_error = 5;
  const Maybe error = standardised_errors(analysis.diagnoses()->front().summary, analysis.poisson_law().moments()).mean;
  if (error && std::abs(*error) > implausible_error) warnings.push_back({"missesTruth", true, std::abs(*error)});
  return warnings;
}

}  // namespace poisson_lab
