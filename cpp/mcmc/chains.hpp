// Runs any sampler on any model. Beyond being a Target, a model turns a position into its `parameters`.
#pragma once

#include "mcmc/kernel.hpp"
#include "mcmc/run.hpp"
#include "mcmc/target.hpp"
#include "random/stream.hpp"

namespace poisson_lab {

template <Target Model>
struct RunPlan {
  using Position = Vector<Model::dimension>;

  std::size_t chains;
  std::size_t draws;
  std::uint64_t seed;
  Tuning tuning;
  /// Where a chain starts, given its dispersed starting point.
  std::function<Position(const Position&)> start = std::identity();
  /// The length of one unit of the target, by which step sizes are reported.
  double scale = 1;
  Pace pace{};
};

template <template <class> class Sampler, Target Model>
[[gnu::cold, gnu::noinline]] std::unique_ptr<Sampler<Model>> start_chain(const Model& model, const RunPlan<Model>& plan,
                                                                         std::size_t chain) {
  Stream stream(plan.seed, chain);
  const auto origin = origin_of(model);
  auto dispersed = origin;
  for (double& coordinate : dispersed) coordinate = 4 * stream.uniform() - 2;
  // Two widths from the mode can be far up a wall, where the parameters themselves overflow.
  const double deepest_start = density_at(model, origin).value - std::max(50.0, static_cast<double>(origin.size()));
  while (!(density_at(model, dispersed).value > deepest_start) && dispersed != origin) {
    for (double& coordinate : dispersed) coordinate /= 2;
  }
  return std::make_unique<Sampler<Model>>(model, plan.tuning, stream, plan.start(dispersed));
}

template <template <class> class Sampler, Target Model>
class ChainRun final : public Run {
 public:
  [[gnu::cold]] ChainRun(const Model& model, const RunPlan<Model>& plan)
      : Run(model.parameters(origin_of(model)).size(), plan.chains, plan.tuning.warmup, plan.draws, plan.pace),
        model_(model),
        plan_(plan) {
    start();
  }

 private:
  [[gnu::cold, gnu::noinline]] void start() {
    samplers_.clear();
    for (std::size_t chain = 0; chain < plan_.chains; ++chain)
      samplers_.push_back(start_chain<Sampler>(model_, plan_, chain));
  }

  [[gnu::cold]] void start_carefully() override {
    plan_.tuning.target_accept = careful_acceptance;
    start();
  }

  void sample(std::size_t chain, std::size_t from, std::size_t to, Output& output) override {
    auto& sampler = *samplers_[chain];
    const std::size_t warmup = plan_.tuning.warmup;
    for (std::size_t iteration = from; iteration < to; ++iteration) {
      const auto transition = sampler.step();
      output.gradients += transition.gradients;
      if (iteration < warmup) continue;
      const std::size_t draw = iteration - warmup;
      std::size_t place = 0;
      for (const double value : model_.parameters(sampler.position())) output.parameters[place++][chain][draw] = value;
      if constexpr (DynamicTarget<Model>) {
        if (Numbers* kept = snapshot(chain, draw)) kept->assign(sampler.position().begin(), sampler.position().end());
      }
      output.acceptance_sum += transition.acceptance;
      output.greatest_depth = std::max(output.greatest_depth, transition.depth);
      if (transition.saturated) ++output.saturations;
      if (transition.divergent) {
        ++output.divergences;
        output.divergent[chain].push_back(real(draw));
      }
    }
    output.step_sizes[chain] = plan_.scale * sampler.step_size();
  }

  Model model_;
  RunPlan<Model> plan_;
  std::vector<std::unique_ptr<Sampler<Model>>> samplers_;
};

}  // namespace poisson_lab
