#include "diagnostics/convergence.hpp"

#include <algorithm>

#include "diagnostics/autocovariance.hpp"
#include "math/special.hpp"

namespace poisson_lab {

RankNormaliser::RankNormaliser(std::size_t chains, std::size_t length)
    : chains_(chains), length_(length), scores_(chains * length + 2) {}

Draws RankNormaliser::operator()(const Ordering& ordering) {
  Draws scores{chains_, length_, Numbers(chains_ * length_)};
  const double size = real(scores.values.size());
  for_each_rank(ordering, [&](std::size_t place, double rank) {
    const double mirrored = std::min(rank, size + 1 - rank);
    double& score = scores_[whole(2 * mirrored)];
    if (score == 0) score = normal_quantile((mirrored - 0.375) / (size + 0.25));
    scores.values[place] = mirrored == rank ? score : -score;
  });
  return scores;
}

double r_hat(const Draws& halves) {
  Numbers means;
  Numbers variances;
  for (std::size_t chain = 0; chain < halves.chains; ++chain) {
    means.push_back(mean(halves.chain(chain)));
    variances.push_back(variance(halves.chain(chain)));
  }
  const double length = real(halves.length);
  return std::sqrt(variance(means) / mean(variances) + (length - 1) / length);
}

double effective_size(Draws halves) {
  const std::size_t length = halves.length;
  const double size = real(halves.values.size());
  if (std::ranges::adjacent_find(halves.values, std::not_equal_to()) == halves.values.end()) return size;

  Autocovariance autocovariance(std::move(halves));
  const double within = autocovariance.at(0) * real(length) / real(length - 1);
  const double pooled = autocovariance.at(0) + variance(autocovariance.chain_means());
  const auto correlation = [&](std::size_t lag) { return 1 - (within - autocovariance.at(lag)) / pooled; };

  // Geyer's initial sequence: sums of adjacent lags, while they are positive, made monotone.
  double even = 1;
  double pair = even + correlation(1);
  double smallest_pair = infinity;
  double time = -1;
  for (std::size_t lag = 2; lag + 2 < length && pair > 0; lag += 2) {
    smallest_pair = std::min(smallest_pair, pair);
    time += 2 * smallest_pair;
    even = correlation(lag);
    pair = even + correlation(lag + 1);
  }
  if (even > 0 || pair >= 0) time += even;
  return size / std::max(time, 1 / std::log10(size));
}

}  // namespace poisson_lab
