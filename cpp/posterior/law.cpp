#include "posterior/law.hpp"

#include <algorithm>

#include "diagnostics/draws.hpp"
#include "math/calculus.hpp"

namespace poisson_lab {

Interval RateLaw::hdi(double probability) const {
  const double outside = 1 - probability;
  const auto leaving = [&](double below) {
    return Interval{quantile(Tail::below, below), quantile(Tail::above, outside - below)};
  };
  // The ends have equal density, unless one of them reaches a boundary first.
  const auto imbalance = [&](double below) {
    const auto [lower, upper] = leaving(below);
    const double difference = log_density(lower) - (upper < infinity ? log_density(upper) : -infinity);
    return std::isnan(difference) ? 0 : std::tanh(difference / 2);
  };
  const double central = imbalance(outside / 2);
  if (std::abs(central) < 1e-13) return eti(probability);
  const Interval bracket = central > 0 ? Interval{0, outside / 2} : Interval{outside / 2, outside};
  return leaving(find_root(imbalance, bracket, 1e-12 * outside));
}

double CountLaw::quantile(double probability, double resolution) const {
  constexpr double largest = 1e300;
  const auto reaches = [&](double count) {
    return probability < 0.5 ? tail(Tail::below, count) >= probability : tail(Tail::above, count) <= 1 - probability;
  };
  double high = std::floor(std::min(rough_quantile(probability), largest));
  double low = high;
  double step = std::ceil(std::max({resolution, 1.0, high * 1e-15}));
  if (reaches(high)) {
    for (; (low = std::max(high - step, -1.0)) >= 0 && reaches(low); step *= 2) high = low;
  } else {
    for (; (high = low + step) < largest && !reaches(high); step *= 2) low = high;
  }
  while (high - low > std::max({resolution, 1.0, high * 1e-15})) {
    const double middle = std::floor((low + high) / 2);
    (reaches(middle) ? high : low) = middle;
  }
  return high;
}

Interval CountLaw::hdi(double probability) const {
  if (const Numbers* counts = simulated()) return sorted_hdi(*counts, probability);
  const auto starting_at = [&](double first) {
    return Interval{first, quantile(std::min(tail(Tail::below, first - 1) + probability, 1 - 1e-12))};
  };
  // Starting later pays for as long as the first count is less likely than the last.
  double early = -1;
  double late = quantile(1 - probability);
  while (late - early > 1) {
    const auto [first, last] = starting_at(std::floor((early + late) / 2));
    (mass(first) < mass(last) ? early : late) = first;
  }
  const Interval later = starting_at(late);
  if (early < 0) return later;
  const Interval earlier = starting_at(early);
  return width(earlier) < width(later) ? earlier : later;
}

Moments count_moments(const Moments& lambda, double exposure, double extra) {
  if (!lambda.mean) return {};
  const double mean = *lambda.mean * exposure;
  return {mean,
          lambda.sd.and_then([&](double sd) { return if_finite(std::sqrt(mean + square(sd * exposure) + extra)); })};
}

double rough_count_quantile(const RateLaw& lambda, double exposure, double probability) {
  const double centre = exposure * lambda.median();
  const double from_lambda = exposure * lambda.quantile(Tail::below, probability) - centre;
  const double from_chance = normal_quantile(probability) * std::sqrt(centre);
  return std::max(0.0, centre + std::copysign(std::hypot(from_lambda, from_chance), from_chance));
}

}  // namespace poisson_lab
