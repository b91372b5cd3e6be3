// Puts a prior, a likelihood and a sampler together. The lists of likelihoods and samplers are in launch.cpp.
#pragma once

#include "mcmc/run.hpp"
#include "model/counts.hpp"
#include "model/prior.hpp"

namespace poisson_lab {

struct Likelihood {
  std::string_view name;
  /// Whether counts are Poisson given lambda: then the totals suffice, and quadrature applies.
  bool poisson;
  std::unique_ptr<Run> (*launch)(const Prior&, const Counts&, const SamplerSpec&);
};

/// Throws an InputError if there is none of that name.
const Likelihood& find_likelihood(const std::string& name);

/// Throws an InputError for an unknown method, an option of another method, or a start that the prior rules out.
void check_sampler(const SamplerSpec& sampler, const Prior& prior);

}  // namespace poisson_lab
