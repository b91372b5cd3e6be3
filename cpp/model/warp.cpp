#include "model/warp.hpp"

#include "math/calculus.hpp"

namespace poisson_lab {

const Numbers& SplineWeights::scores() {
  constexpr double reach = spacing * (points - 1) / 2;
  static const Numbers all = evenly_spaced({-reach, reach}, points);
  return all;
}

double score_of(const Function& curve, double x) {
  return find_root_from([&](double z) { return curve(z) - x; }, 0, 1, {-1e30, 1e30}, 1e-14);
}

}  // namespace poisson_lab
