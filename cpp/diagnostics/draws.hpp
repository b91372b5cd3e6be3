// Chains side by side in one array, and the orderings that the diagnostics are built from.
#pragma once

#include <cstdint>
#include <span>

#include "math/sums.hpp"

namespace poisson_lab {

struct Draws {
  std::size_t chains = 0;
  std::size_t length = 0;
  Numbers values;

  static Draws from(const std::vector<Numbers>& chains);

  [[nodiscard]] std::span<const double> chain(std::size_t index) const {
    return std::span(values).subspan(index * length, length);
  }
  [[nodiscard]] Draws map(const auto& f) const {
    Draws mapped{chains, length, values};
    for (double& value : mapped.values) value = f(value);
    return mapped;
  }
};

/// Each chain's two halves as chains, without an odd middle draw.
Draws split(Draws draws);

/// Values in rising order, with where each came from.
struct Ordering {
  Numbers values;
  std::vector<std::uint32_t> places;
};

Ordering order(const Draws& draws);
/// The ordering of the distances from the median.
Ordering fold(const Ordering& ordering);
/// The ordering of split(draws).
Ordering split(Ordering ordering, std::size_t length);

/// Calls visit(place, rank) for every value, with ranks from 1 and ties averaged.
void for_each_rank(const Ordering& ordering, const auto& visit) {
  const Numbers& values = ordering.values;
  for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
    while (end < values.size() && values[end] == values[first]) ++end;
    for (std::size_t i = first; i < end; ++i) visit(ordering.places[i], real(first + end + 1) / 2);
  }
}

/// Hyndman and Fan's type 7.
double sorted_quantile(std::span<const double> sorted, double probability);
/// The first narrowest interval that spans floor(probability * size) steps.
Interval sorted_hdi(std::span<const double> sorted, double probability);

}  // namespace poisson_lab
