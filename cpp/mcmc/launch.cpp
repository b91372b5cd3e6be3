#include "mcmc/launch.hpp"

#include "mcmc/chains.hpp"
#include "mcmc/metropolis.hpp"
#include "mcmc/nuts.hpp"
#include "model/poisson.hpp"
#include "model/spread_chart.hpp"

namespace poisson_lab {
namespace {

template <template <class> class... Samplers>
struct SamplerList {
  static constexpr std::array names{Samplers<PoissonPosterior<GammaPrior>>::name...};

  template <class Model>
  static std::unique_ptr<Run> launch(const std::string& method, const Model& model, const RunPlan<Model>& plan) {
    std::unique_ptr<Run> run;
    ((method == Samplers<Model>::name ? void(run = std::make_unique<ChainRun<Samplers, Model>>(model, plan)) : void()),
     ...);
    return run;
  }
};

using Samplers = SamplerList<Nuts, Metropolis>;

template <class Model>
[[gnu::cold]] std::unique_ptr<Run> launch(const Model& model, const SamplerSpec& spec, double usual_acceptance) {
  RunPlan<Model> plan{whole(spec.chains),
                      whole(spec.draws),
                      static_cast<std::uint64_t>(spec.seed),
                      {whole(spec.warmup), spec.target_accept.value_or(usual_acceptance)}};
  plan.scale = model.scale();
  if (spec.proposal_sd) plan.tuning.proposal_sd = *spec.proposal_sd / plan.scale;
  if (spec.init)
    plan.start = [&, init = *spec.init](const auto& dispersed) { return model.with_lambda(dispersed, init); };
  return Samplers::launch(spec.method, model, plan);
}

std::unique_ptr<Run> launch_poisson(const Prior& prior, const Counts& counts, const SamplerSpec& spec) {
  const PoissonLikelihood likelihood(counts.totals());
  const Peak peak = find_peak(prior, likelihood);
  const PoissonPosterior<Prior> plain{prior, likelihood, peak};
  // A proposal width is given on log lambda itself, so there the scale stays as it is.
  const Unskew unskew = spec.proposal_sd ? Unskew() : Unskew(find_bulk([&](double z) { return plain({z}).value; }, 1));
  return std::visit(
      [&]<class Family>(const Family& family) {
        return launch(PoissonPosterior<Family>{family, likelihood, peak, unskew}, spec, 0.8);
      },
      prior.family);
}

std::unique_ptr<Run> launch_negative_binomial(const Prior& prior, const Counts& counts, const SamplerSpec& spec) {
  const auto chart = std::make_shared<const SpreadChart>(prior, counts, !spec.proposal_sd);
  // Without overdispersion the spread's posterior ends in a wall, at which longer steps diverge.
  constexpr double careful_acceptance = 0.9;
  return std::visit(
      [&]<class Family>(const Family& family) {
        return launch(NegativeBinomialPosterior<Family>{family, chart}, spec, careful_acceptance);
      },
      prior.family);
}

constexpr std::array likelihoods{
    Likelihood{"poisson", true, launch_poisson},
    Likelihood{"negative-binomial", false, launch_negative_binomial},
};

}  // namespace

const Likelihood& find_likelihood(const std::string& name) {
  std::array<std::string_view, likelihoods.size()> names;
  std::ranges::transform(likelihoods, names.begin(), &Likelihood::name);
  return likelihoods[check_choice(name, names, "likelihood")];
}

void check_sampler(const SamplerSpec& sampler, const Prior& prior) {
  check_choice(sampler.method, Samplers::names, "sampler.method");
  const auto check_owner = [&](const Maybe& option, const char* field, const char* owner) {
    if (option && sampler.method != owner)
      throw InputError({.code = "otherMethod", .field = field, .choices = {owner}});
  };
  check_owner(sampler.target_accept, "sampler.targetAccept", "nuts");
  check_owner(sampler.proposal_sd, "sampler.proposalSd", "metropolis");
  const auto [lower, upper] = prior.outline().support;
  if (sampler.init && !(*sampler.init > lower && *sampler.init < upper)) {
    throw InputError({"outsideSupport", "sampler.init", {}, sampler.init, lower, upper});
  }
}

}  // namespace poisson_lab
