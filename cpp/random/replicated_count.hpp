// Poisson draws for a check's replicates, of which there can be millions.
#pragma once

#include "math/numbers.hpp"
#include "random/poisson_variate.hpp"
#include "random/stream.hpp"

namespace poisson_lab {

/// From this mean on, `count_at_score` moves no cumulative probability by as much as 1e-5.
inline constexpr double large_mean = 150;

/// The Poisson quantile at a normal score, by its expansion in powers of 1 / sd.
inline double count_at_score(double sd, double z) {
  return std::max(std::floor(sd * (sd + z) + (2 + z * z) * (1.0 / 6) - z * (2 + z * z) * (1 / (72 * sd))), 0.0);
}

/// Sets each row's `count`.
void fill_poisson(auto rows, double mean, Stream& stream) {
  if (mean >= large_mean) {
    const double sd = std::sqrt(mean);
    for (auto& row : rows) row.count = count_at_score(sd, stream.normal());
    return;
  }
  const PoissonVariate variate(mean);
  for (auto& row : rows) row.count = variate(stream);
}

}  // namespace poisson_lab
