#include "views/walk.hpp"

#include "math/calculus.hpp"
#include "mcmc/chains.hpp"
#include "mcmc/metropolis.hpp"

namespace poisson_lab {
namespace {

using Model = PoissonPosterior<Prior>;

constexpr std::size_t chains = 4;
constexpr std::size_t draws = 1000;
constexpr std::size_t bins = 40;

/// Replays the first chain, which draws the same numbers as it does in the run.
WalkSteps record(const IntegratedLaw& law, const RunPlan<Model>& plan) {
  const Model& model = law.target();
  const double log_peak = std::log(law.density_at(0) / model.scale());
  const auto note = [&](const Vector<1>& z, Numbers& positions, Numbers& lambdas, Numbers& log_densities) {
    positions.push_back(model.peak.transform.centre() + model.scale() * z[0]);
    lambdas.push_back(model.parameters(z)[0]);
    log_densities.push_back(log_peak + std::fmax(model(z).value, -infinity));
  };
  auto sampler = start_chain<Metropolis>(model, plan, 0);
  for (std::size_t i = 0; i < plan.tuning.warmup; ++i) sampler.step();
  WalkSteps steps;
  double accepted = 0;
  for (std::size_t i = 0; i < draws; ++i) {
    note(sampler.position(), steps.from, steps.from_lambda, steps.from_log_density);
    const auto step = sampler.step();
    note(step.proposal, steps.proposal, steps.proposal_lambda, steps.proposal_log_density);
    steps.log_ratio.push_back(step.log_ratio);
    steps.uniform.push_back(step.uniform);
    steps.accepted.push_back(accepted += step.accepted ? 1 : 0);
  }
  return steps;
}

Numbers growing_histogram(const WalkSteps& steps, const Interval& range) {
  const double bin_width = width(range) / bins;
  Numbers current(bins);
  Numbers heights;
  for (std::size_t i = 0; i < draws; ++i) {
    const bool moved = steps.accepted[i] > (i > 0 ? steps.accepted[i - 1] : 0);
    const double bin = ((moved ? steps.proposal[i] : steps.from[i]) - range[0]) / bin_width;
    if (bin >= 0 && bin < bins) current[whole(bin)] += 1 / (draws * bin_width);
    heights.insert(heights.end(), current.begin(), current.end());
  }
  return heights;
}

Maybe ess_per_draw(const Diagnosis& diagnosis) {
  return diagnosis.summary.ess_bulk.transform([](double ess) { return ess / (chains * draws); });
}

}  // namespace

Walk walk(Analysis& analysis) {
  const WalkSpec& spec = analysis.walk();
  const IntegratedLaw& law = analysis.quadrature();
  const Model& model = law.target();
  RunPlan<Model> plan{
      chains, draws, static_cast<std::uint64_t>(spec.seed), {.warmup = whole(spec.warmup), .proposal_sd = spec.width}};
  if (spec.start) {
    // Keeps lambda finite where one sd is itself many units of log lambda.
    const double furthest = 20 / model.scale();
    plan.start = [start = std::clamp(*spec.start, -furthest, furthest)](const Vector<1>&) { return Vector<1>{start}; };
  }
  ChainRun<Metropolis, Model> run(model, plan);
  run.advance(infinity);
  const Output& output = run.output();
  const Diagnosis diagnosis = diagnose(output.parameters[0]);

  const auto nuts = find_likelihood("poisson").launch(analysis.prior(), analysis.counts(),
                                                      {"nuts", chains, draws, draws, spec.seed, {}, {}, {}});
  nuts->advance(infinity);

  WalkSteps steps = record(law, plan);
  const double centre = model.peak.transform.centre();
  const auto position = [&](Tail tail) { return centre + model.scale() * law.position_of_quantile(tail, 1e-4); };
  const Interval bulk{position(Tail::below), position(Tail::above)};
  const double margin = width(bulk) / 20;
  const Interval range = enclose(bulk, {steps.from[0] - margin, steps.from[0] + margin});
  const auto density = [&](double x) { return law.density_at((x - centre) / model.scale()) / model.scale(); };
  Numbers heights = growing_histogram(steps, range);
  return {model.peak.transform.bounded(),
          spec.width * model.scale(),
          std::move(steps),
          PanelBuilder(range).add("truth", density, bulk, {.support = {-infinity, infinity}}).finish(),
          evenly_spaced(range, bins + 1),
          std::move(heights),
          chain_figures(output, 0, diagnosis),
          autocorrelation(output.parameters[0], 40),
          diagnosis.at(analysis.probability()),
          judge(output, std::span(&diagnosis, 1)),
          output.acceptance_sum / (chains * draws),
          ess_per_draw(diagnosis),
          ess_per_draw(diagnose(nuts->output().parameters[0]))};
}

}  // namespace poisson_lab
