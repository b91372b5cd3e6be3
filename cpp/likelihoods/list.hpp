// The list of likelihoods.
#pragma once

#include "likelihoods/likelihood.hpp"
#include "spec/limits.hpp"

namespace poisson_lab {

extern const Likelihood poisson;
extern const Likelihood negative_binomial;

inline constexpr std::array likelihoods{&poisson, &negative_binomial};

/// Throws an InputError if there is none of that name.
inline const Likelihood& find_likelihood(const std::string& name) {
  std::array<std::string_view, likelihoods.size()> names;
  std::ranges::transform(likelihoods, names.begin(), &Likelihood::name);
  return *likelihoods[check_choice(name, names, "likelihood")];
}

}  // namespace poisson_lab
