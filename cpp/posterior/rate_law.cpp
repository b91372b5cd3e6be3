#include "posterior/rate_law.hpp"

#include <algorithm>

#include "math/calculus.hpp"

namespace poisson_lab {

Interval RateLaw::leaving(double below, double probability) const {
  return {quantile(Tail::below, below), quantile(Tail::above, 1 - probability - below)};
}

double RateLaw::imbalance(const Interval& interval) const {
  const auto [lower, upper] = interval;
  const double at_lower = log_density(lower);
  const double at_upper = upper < infinity ? log_density(upper) : -infinity;
  return at_lower == at_upper ? 0 : std::tanh((at_lower - at_upper) / 2);
}

Interval RateLaw::shortest_from(Interval below, double probability) const {
  // The ends have equal density, unless one of them reaches a boundary first.
  const auto rising = [&](double share) { return imbalance(leaving(share, probability)); };
  return leaving(find_root(rising, below, 1e-12 * (1 - probability)), probability);
}

Interval RateLaw::hdi(double probability) const {
  const double outside = 1 - probability;
  const Interval central = eti(probability);
  const double tilt = imbalance(central);
  if (std::abs(tilt) < 1e-13) return central;
  return shortest_from(tilt > 0 ? Interval{0, outside / 2} : Interval{outside / 2, outside}, probability);
}

Interval narrowest_stretch(const Function& width, double outside) {
  const Numbers shares = evenly_spaced({0, outside}, 49);
  Numbers widths;
  for (const double share : shares) widths.push_back(width(share));
  const auto best = static_cast<std::size_t>(std::ranges::min_element(widths) - widths.begin());
  return {shares[std::max<std::size_t>(best, 1) - 1], shares[std::min(best + 1, shares.size() - 1)]};
}

}  // namespace poisson_lab
