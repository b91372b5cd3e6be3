// The list of samplers, and a run of the one that a spec names.
#pragma once

#include "mcmc/chains.hpp"
#include "mcmc/metropolis.hpp"
#include "mcmc/nuts.hpp"
#include "spec/spec.hpp"

namespace poisson_lab {

template <template <class> class... Samplers>
struct SamplerList {
  struct AnyTarget {
    static constexpr std::size_t dimension = 1;
    Density<1> operator()(const Vector<1>&) const;
  };
  static constexpr std::array names{Samplers<AnyTarget>::name...};

  template <class Model>
  static std::unique_ptr<Run> launch(const std::string& method, const Model& model, const RunPlan<Model>& plan) {
    std::unique_ptr<Run> run;
    ((method == Samplers<Model>::name ? void(run = std::make_unique<ChainRun<Samplers, Model>>(model, plan)) : void()),
     ...);
    return run;
  }
};

using Samplers = SamplerList<Nuts, Metropolis>;

/// Every model is close to standard normal, so one seed would give nearly the same chains for all of them, and be
/// unlucky for all at once. The model's `fingerprint` gives it random numbers of its own.
template <Target Model>
[[gnu::cold]] std::unique_ptr<Run> launch_sampler(const Model& model, const SamplerSpec& spec,
                                                  std::uint64_t fingerprint, double usual_acceptance, Pace pace = {}) {
  RunPlan<Model> plan{whole(spec.chains),
                      whole(spec.draws),
                      Stream::seed_for(static_cast<std::uint64_t>(spec.seed), fingerprint),
                      {whole(spec.warmup), spec.target_accept.value_or(usual_acceptance)}};
  plan.scale = model.scale();
  plan.pace = pace;
  if (spec.proposal_sd) plan.tuning.proposal_sd = *spec.proposal_sd / plan.scale;
  // Only a model of one rate has a lambda to start from.
  if constexpr (!DynamicTarget<Model>) {
    if (spec.init)
      plan.start = [model, init = *spec.init](const auto& dispersed) { return model.with_lambda(dispersed, init); };
  }
  return Samplers::launch(spec.method, model, plan);
}

/// Throws an InputError for an unknown method, an option of another method, or a start outside `support`.
void check_sampler(const SamplerSpec& sampler, Interval support);

}  // namespace poisson_lab
