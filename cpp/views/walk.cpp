#include "views/walk.hpp"

#include "math/calculus.hpp"
#include "mcmc/chains.hpp"
#include "mcmc/metropolis.hpp"
#include "mcmc/nuts.hpp"
#include "model/targets.hpp"

namespace poisson_lab {
namespace {

using WalkTarget = RateTarget<PoissonLikelihood>;

constexpr std::size_t chains = 4;
constexpr std::size_t draws = 1000;
constexpr std::size_t bins = 40;

/// Replays the first chain, which draws the same numbers as it does in the run.
WalkSteps record(const WalkTarget& model, const RunPlan<WalkTarget>& plan, double log_peak) {
  const auto note = [&](const Vector<1>& z, Numbers& positions, Numbers& lambdas, Numbers& log_densities) {
    positions.push_back(model.anchor.transform.centre() + model.scale() * z[0]);
    lambdas.push_back(model.parameters(z)[0]);
    log_densities.push_back(log_peak + std::fmax(model(z).value, -infinity));
  };
  auto sampler = *start_chain<Metropolis>(model, plan, 0);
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

WalkTarget target_of(Analysis& analysis) {
  return {analysis.prior(), PoissonLikelihood(analysis.counts().totals()),
          analysis.chapter_posterior().integrated().anchor()};
}

/// Writes a frame for each thing that NUTS does.
struct WatchedTarget {
  static constexpr std::size_t dimension = 1;
  const WalkTarget* model;
  double peak;
  Trajectories* frames;

  [[gnu::noinline]] Density<1> operator()(const Vector<1>& z) const { return (*model)(z); }
  [[gnu::noinline]] void note(const char* kind, const Vector<1>& z, double momentum, double candidates = 0) const {
    frames->kinds.emplace_back(kind);
    frames->position.push_back(model->anchor.transform.centre() + model->scale() * z[0]);
    frames->lambda.push_back(model->parameters(z)[0]);
    frames->density.push_back(peak * std::exp(std::fmax((*this)(z).value, -infinity)));
    frames->momentum.push_back(momentum);
    frames->candidates.push_back(candidates);
  }
  void pushed(const Vector<1>& z, const Vector<1>& momentum) const { note("push", z, momentum[0]); }
  void stepped(const Vector<1>& z, const Vector<1>& momentum, double step) const {
    note(step > 0 ? "forward" : "backward", z, momentum[0]);
  }
};

}  // namespace

Trajectories trajectories(Analysis& analysis) {
  constexpr std::size_t warmup = 200;
  constexpr std::size_t shown = 30;
  // At the usual 0.8 most trajectories in one dimension have a single step, and show nothing.
  constexpr double acceptance = 0.98;
  const double seed = analysis.walk_seed();
  const Posterior& posterior = analysis.chapter_posterior();
  const WalkTarget model = target_of(analysis);
  Trajectories frames;
  const WatchedTarget watched{&model, posterior.integrated().offsets().density(0), &frames};
  const Stream stream(Stream::seed_for(static_cast<std::uint64_t>(seed), model.anchor.fingerprint()), 0);
  Nuts<WatchedTarget> sampler(watched, {warmup, acceptance}, stream, {0});
  for (std::size_t i = 0, kept = 0; kept < shown; ++i) {
    if (kept == 0) frames = {};
    const Transition transition = sampler.step();
    // The first one shown is long enough for its turn to be seen, if such a one comes soon.
    if (i >= warmup && (kept > 0 || transition.depth >= 3 || i > 2 * warmup)) ++kept;
    for (const char* kind : {transition.divergent ? "diverge" : "turn", "choose"})
      watched.note(kind, sampler.position(), 0, std::ldexp(1.0, transition.depth));
  }
  const auto usual = posterior.launch({"nuts", chains, draws, draws, seed, {}, {}, {}});
  usual->advance(infinity);
  frames.ess_per_draw = ess_per_draw(diagnose(usual->output().parameters[0]));
  return frames;
}

Walk walk(Analysis& analysis) {
  const WalkSpec& spec = analysis.walk();
  const Posterior& posterior = analysis.chapter_posterior();
  const LineDensity& offsets = posterior.integrated().offsets();
  const WalkTarget model = target_of(analysis);
  RunPlan<WalkTarget> plan{chains,
                           draws,
                           Stream::seed_for(static_cast<std::uint64_t>(spec.seed), model.anchor.fingerprint()),
                           {.warmup = whole(spec.warmup), .proposal_sd = spec.width}};
  if (spec.start) {
    // Keeps lambda finite where one sd is itself many units of log lambda.
    const double furthest = 20 / model.scale();
    plan.start = [start = std::clamp(*spec.start, -furthest, furthest)](const Vector<1>&) { return Vector<1>{start}; };
  }
  ChainRun<Metropolis, WalkTarget> run(model, plan);
  run.advance(infinity);
  const Output& output = run.output();
  const Diagnosis diagnosis = diagnose(output.parameters[0]);

  WalkSteps steps = record(model, plan, std::log(offsets.density(0)));
  const double centre = model.anchor.transform.centre();
  const auto position = [&](Tail tail) { return centre + offsets.quantile(tail, 1e-4); };
  const Interval bulk{position(Tail::below), position(Tail::above)};
  const double margin = width(bulk) / 20;
  const Interval range = enclose(bulk, {steps.from[0] - margin, steps.from[0] + margin});
  const auto density = [&](double x) { return offsets.density(x - centre); };
  Numbers heights = growing_histogram(steps, range);
  const auto unseen = std::ranges::count_if(steps.proposal, [&](double x) { return x < range[0] || x > range[1]; });
  return {model.anchor.transform.bounded() ? std::optional(analysis.prior().outline().support) : std::nullopt,
          spec.width * model.scale(),
          std::move(steps),
          PanelBuilder(range).add("truth", density, bulk, {.support = {-infinity, infinity}}).finish(),
          evenly_spaced(range, bins + 1),
          std::move(heights),
          chain_figures(output, 0, diagnosis),
          autocorrelation(output.parameters[0], 40),
          diagnosis.at(analysis.probability()),
          judge(output, std::span(&diagnosis, 1), posterior.rate(), {plan.tuning.warmup, spec.start.has_value(), true}),
          output.acceptance_sum / (chains * draws),
          ess_per_draw(diagnosis),
          static_cast<double>(unseen) / draws};
}

}  // namespace poisson_lab
