#include "math/lanes.hpp"
#include "math/sums.hpp"
#include "model/poisson.hpp"

namespace poisson_lab {

Tangent PoissonCells::operator()(const Cells& cells, double* __restrict log_means, double /*dispersion*/) const {
  const double* counts = cells.counts.data();
  const std::size_t size = cells.counts.size();
  const double of_events = dot(cells.counts, {log_means, size});
  exponentiate({log_means, size});
  for (std::size_t i = 0; i < size; ++i) log_means[i] = counts[i] - log_means[i];
  // The slopes add up to the events less their means.
  return {of_events + sum({log_means, size}), 0};
}

}  // namespace poisson_lab
