#include "posterior/count_law.hpp"

#include <algorithm>

namespace poisson_lab {

Numbers CountLaw::landmarks() const {
  Numbers counts{rough_quantile(0.5)};
  for (const double tail : {0.02, 1e-6, 1e-13}) {
    counts.push_back(rough_quantile(tail));
    counts.push_back(rough_quantile(1 - tail));
  }
  return counts;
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

Interval CountLaw::starting_at(double first, double probability) const {
  return {first,
          quantile(std::min(tail(Tail::below, first - 1) + probability, 1 - std::max(1e-12, resolution() / 100)))};
}

Interval CountLaw::shortest_from(Interval below, double probability) const {
  // Starting later pays for as long as the first count is less likely than the last.
  double early = (below[0] > 0 ? quantile(below[0]) : 0) - 1;
  double late = quantile(below[1]);
  while (late - early > 1) {
    const auto [first, last] = starting_at(std::floor((early + late) / 2), probability);
    (mass(first) < mass(last) ? early : late) = first;
  }
  const Interval later = starting_at(late, probability);
  if (early < 0) return later;
  const Interval earlier = starting_at(early, probability);
  return width(earlier) < width(later) ? earlier : later;
}

Moments count_moments(const Moments& lambda, double exposure, double extra) {
  if (!lambda.mean) return {};
  const double mean = *lambda.mean * exposure;
  return {mean,
          lambda.sd.and_then([&](double sd) { return if_finite(std::sqrt(mean + square(sd * exposure) + extra)); })};
}

}  // namespace poisson_lab
