#include "math/lanes.hpp"
#include "math/sums.hpp"
#include "model/negative_binomial.hpp"

namespace poisson_lab {

Tangent NegativeBinomialCells::operator()(const Cells& cells, double* __restrict log_means, double dispersion) const {
  const std::size_t size = cells.counts.size();
  const double phi = 1 / dispersion;
  const double log_phi = std::log(phi);
  logs_.resize(size);
  double* __restrict logs = logs_.data();
  const double* counts = cells.counts.data();
  const double* sizes = cells.sizes.data();
  for (std::size_t i = 0; i < size; ++i) {
    log_means[i] -= log_phi;
    logs[i] = std::max(log_means[i] - exp_reach, 0.0);
  }
  const double of_events = dot(cells.counts, {log_means, size});
  const std::span odds(log_means, size);
  exponentiate(odds);
  add_log1p(odds, logs);
  for (std::size_t i = 0; i < size; ++i) {
    const double share = 1 / (1 + odds[i]);
    log_means[i] = counts[i] * share - sizes[i] * phi * (odds[i] * share);
  }
  const double of_observations = phi * dot(cells.sizes, logs_);
  const Tangent arrangements = arrangements_(log_phi);
  return {arrangements.value + of_events - dot(cells.counts, logs_) - of_observations,
          of_observations + sum({log_means, size}) - arrangements.slope};
}

}  // namespace poisson_lab
