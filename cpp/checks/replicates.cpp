#include "checks/replicates.hpp"

#include <algorithm>

namespace poisson_lab {

std::vector<Row> pool_exposures(std::span<const Row> rows, double rate) {
  constexpr std::size_t most_apart = 1000;
  std::vector<Row> pooled;
  if (rows.size() <= most_apart) {
    for (const Row& row : rows) {
      if (pooled.empty() || pooled.back().exposure != row.exposure) pooled.push_back({0, row.exposure, 0});
      pooled.back().frequency += row.frequency;
    }
    return pooled;
  }
  double observations = 0;
  double shortest = infinity;
  for (const Row& row : rows) {
    observations += row.frequency;
    shortest = std::min(shortest, row.exposure);
  }
  // A class this wide in the root of the mean loses step^2 / 3 of a count's variance. That is a twentieth of the
  // sqrt(2 / n) by which a replicate's own variance scatters. Small means must be as close in their logarithm.
  const double step = 0.45 / std::sqrt(std::sqrt(observations));
  const auto position = [=](double exposure) { return (std::log(exposure) + std::sqrt(rate * exposure)) / step; };
  const double first = position(shortest);
  std::vector<Row> classes;
  for (const Row& row : rows) {
    const double place = position(row.exposure) - first;
    if (!(place < real(rows.size()))) {
      pooled.push_back(row);
      continue;
    }
    if (whole(place) >= classes.size()) classes.resize(whole(place) + 1);
    classes[whole(place)].exposure += row.frequency * row.exposure;
    classes[whole(place)].frequency += row.frequency;
  }
  for (const Row& sum : classes) {
    if (sum.frequency > 0) pooled.push_back({0, sum.exposure / sum.frequency, sum.frequency});
  }
  return pooled;
}

void draw_counts(const CountFamily& family, const Numbers& parameters, const Row& row, Stream& stream,
                 std::vector<Row>& drawn) {
  const double mean = parameters[0] * row.exposure;
  const auto are_many = [&] {
    const double variance = family.variance(mean, parameters);
    // About twice the number of counts that will turn up: the bulk, and a geometric tail.
    return row.frequency > 15 * std::sqrt(variance) + 8 * variance / mean;
  };
  if (row.frequency == 1 || !are_many()) {
    drawn.resize(drawn.size() + whole(row.frequency), {0, row.exposure, 1});
    family.fill(std::span(drawn).last(whole(row.frequency)), mean, parameters, stream);
    return;
  }
  // The frequencies are multinomial: each is binomial, given those before it. The likelier neighbour comes next.
  const auto ratio = [&](double count) { return family.mass_ratio(count, mean, parameters); };
  Interval counts{std::floor(mean), std::floor(mean) + 1};
  const double first_mass = std::exp(family.log_mass(counts[0], mean, parameters));
  Interval masses{first_mass, first_mass * ratio(counts[0])};
  double mass_left = 1;
  for (double left = row.frequency; left > 0;) {
    const std::size_t side = masses[1] > masses[0] ? 1 : 0;
    // Rounding can leave a trace of probability that belongs to no count.
    const bool is_last = masses[side] >= mass_left || !(masses[side] > 1e-18);
    const double frequency = is_last ? left : stream.binomial(left, masses[side] / mass_left);
    if (frequency > 0) drawn.push_back({counts[side], row.exposure, frequency});
    left -= frequency;
    mass_left -= masses[side];
    if (side == 1) {
      masses[1] *= ratio(counts[1]++);
    } else {
      masses[0] = counts[0] > 0 ? masses[0] / ratio(--counts[0]) : 0;
    }
  }
}

}  // namespace poisson_lab
