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
};

template <template <class> class Sampler, Target Model>
[[gnu::cold, gnu::noinline]] Sampler<Model> start_chain(const Model& model, const RunPlan<Model>& plan,
                                                        std::size_t chain) {
  Stream stream(plan.seed, chain);
  Vector<Model::dimension> dispersed;
  for (double& coordinate : dispersed) coordinate = 4 * stream.uniform() - 2;
  // Two widths from the mode can be far up a wall, where the parameters themselves overflow.
  constexpr double deepest_start = 50;
  while (!(model(dispersed).value > model({}).value - deepest_start) && dispersed != decltype(dispersed){}) {
    for (double& coordinate : dispersed) coordinate /= 2;
  }
  return Sampler<Model>(model, plan.tuning, stream, plan.start(dispersed));
}

template <template <class> class Sampler, Target Model>
class ChainRun final : public Run {
 public:
  [[gnu::cold]] ChainRun(const Model& model, const RunPlan<Model>& plan)
      : Run(Model::dimension, plan.chains, plan.tuning.warmup, plan.draws),
        model_(model),
        warmup_(plan.tuning.warmup),
        scale_(plan.scale) {
    samplers_.reserve(plan.chains);
    for (std::size_t chain = 0; chain < plan.chains; ++chain)
      samplers_.push_back(start_chain<Sampler>(model, plan, chain));
  }

 private:
  void sample(std::size_t chain, std::size_t from, std::size_t to, Output& output) override {
    auto& sampler = samplers_[chain];
    for (std::size_t iteration = from; iteration < to; ++iteration) {
      const auto transition = sampler.step();
      output.gradients += transition.gradients;
      if (iteration < warmup_) continue;
      const std::size_t draw = iteration - warmup_;
      const auto parameters = model_.parameters(sampler.position());
      for (std::size_t i = 0; i < Model::dimension; ++i) output.parameters[i][chain][draw] = parameters[i];
      output.acceptance_sum += transition.acceptance;
      output.greatest_depth = std::max(output.greatest_depth, transition.depth);
      if (transition.saturated) ++output.saturations;
      if (transition.divergent) {
        ++output.divergences;
        output.divergent[chain].push_back(real(draw));
      }
    }
    output.step_sizes[chain] = scale_ * sampler.step_size();
  }

  Model model_;
  std::size_t warmup_;
  double scale_;
  std::vector<Sampler<Model>> samplers_;
};

}  // namespace poisson_lab
