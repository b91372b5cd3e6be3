#include "math/bins.hpp"

#include "math/calculus.hpp"

namespace poisson_lab {

Bins Bins::covering(Interval counts, double most, double boundary) {
  const double needed = (counts[1] - counts[0] + 1) / most;
  const double decade = std::pow(10.0, std::floor(std::log10(std::max(needed, 1.0))));
  double width = decade;
  for (const double multiple : {2.0, 5.0, 10.0}) {
    if (width < needed) width = multiple * decade;
  }
  if (counts[0] < 3 * width) counts[0] = 0;
  const double first = boundary + std::floor((counts[0] - boundary) / width) * width;
  return {first, width, std::floor((counts[1] - first) / width) + 1};
}

Numbers Bins::masses(const Function& at_most) const {
  Numbers result(whole(size));
  double before = at_most(first - 1);
  for (std::size_t bin = 0; bin < result.size(); ++bin) {
    const double after = at_most(last_of(real(bin)));
    result[bin] = as_probability(after - before);
    before = after;
  }
  return result;
}

}  // namespace poisson_lab
