#include "mcmc/launch.hpp"

#include "spec/limits.hpp"

namespace poisson_lab {

void check_sampler(const SamplerSpec& sampler, Interval support) {
  check_choice(sampler.method, Samplers::names, "sampler.method");
  const auto check_owner = [&](const Maybe& option, const char* field, const char* owner) {
    if (option && sampler.method != owner)
      throw InputError({.code = "otherMethod", .field = field, .choices = {owner}});
  };
  check_owner(sampler.target_accept, "sampler.targetAccept", "nuts");
  check_owner(sampler.proposal_sd, "sampler.proposalSd", "metropolis");
  const auto [lower, upper] = support;
  if (sampler.init && !(*sampler.init > lower && *sampler.init < upper)) {
    throw InputError({"outsideSupport", "sampler.init", {}, sampler.init, lower, upper});
  }
}

}  // namespace poisson_lab
