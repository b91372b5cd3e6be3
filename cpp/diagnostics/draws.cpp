#include "diagnostics/draws.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>

namespace poisson_lab {

Draws Draws::from(const std::vector<Numbers>& chains) {
  Draws draws{chains.size(), chains.front().size(), {}};
  draws.values.reserve(draws.chains * draws.length);
  for (const Numbers& chain : chains) draws.values.insert(draws.values.end(), chain.begin(), chain.end());
  return draws;
}

Draws split(Draws draws) {
  const std::size_t half = draws.length / 2;
  if (draws.length % 2 == 1) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < draws.values.size(); ++i) {
      if (i % draws.length != half) draws.values[kept++] = draws.values[i];
    }
    draws.values.resize(kept);
  }
  return {2 * draws.chains, half, std::move(draws.values)};
}

Ordering order(const Draws& draws) {
  struct Entry {
    double value;
    std::uint32_t place;
  };
  const std::size_t size = draws.values.size();
  std::vector<Entry> entries(size);
  for (std::uint32_t i = 0; i < size; ++i) entries[i] = {draws.values[i], i};
  boost::sort::pdqsort_branchless(entries.begin(), entries.end(),
                                  [](const Entry& a, const Entry& b) { return a.value < b.value; });
  Ordering ordering{Numbers(size), std::vector<std::uint32_t>(size)};
  for (std::size_t i = 0; i < size; ++i) {
    ordering.values[i] = entries[i].value;
    ordering.places[i] = entries[i].place;
  }
  return ordering;
}

Ordering fold(const Ordering& ordering) {
  const Numbers& values = ordering.values;
  const std::size_t size = values.size();
  const double median = (values[(size - 1) / 2] + values[size / 2]) / 2;
  // The furthest value left is always at one end or the other, so there is no need to sort again.
  Ordering folded{Numbers(size), std::vector<std::uint32_t>(size)};
  std::size_t low = 0;
  std::size_t high = size - 1;
  for (std::size_t i = size; i-- > 0;) {
    const bool from_below = median - values[low] > values[high] - median;
    const std::size_t taken = from_below ? low : high;
    low += from_below ? 1 : 0;
    high -= from_below ? 0 : 1;
    folded.values[i] = std::abs(values[taken] - median);
    folded.places[i] = ordering.places[taken];
  }
  return folded;
}

Ordering split(Ordering ordering, std::size_t length) {
  if (length % 2 == 0) return ordering;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < ordering.values.size(); ++i) {
    const std::size_t place = ordering.places[i];
    if (place % length == length / 2) continue;
    const std::size_t middles_before = (place + length / 2) / length;
    ordering.values[kept] = ordering.values[i];
    ordering.places[kept++] = static_cast<std::uint32_t>(place - middles_before);
  }
  ordering.values.resize(kept);
  ordering.places.resize(kept);
  return ordering;
}

double sorted_quantile(std::span<const double> sorted, double probability) {
  if (sorted.size() == 1) return sorted[0];
  // In SciPy's order of operations: among tied draws its rounding decides which lie beyond a quantile.
  const double size = real(sorted.size());
  const double position = size * probability + (1 - probability);
  const double below = std::floor(std::clamp(position, 1.0, size - 1));
  const double share = std::clamp(position - below, 0.0, 1.0);
  return (1 - share) * sorted[whole(below) - 1] + share * sorted[whole(below)];
}

Interval sorted_hdi(std::span<const double> sorted, double probability) {
  const std::size_t steps = whole(probability * real(sorted.size()));
  Interval best{-infinity, infinity};
  for (std::size_t i = 0; i + steps < sorted.size(); ++i) {
    if (sorted[i + steps] - sorted[i] < width(best)) best = {sorted[i], sorted[i + steps]};
  }
  return best;
}

}  // namespace poisson_lab
