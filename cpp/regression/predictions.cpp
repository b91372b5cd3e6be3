#include "regression/predictions.hpp"

#include "math/calculus.hpp"

namespace poisson_lab {

Matrix thinned(const Output& output, std::size_t most) {
  const std::size_t length = output.parameters[0][0].size();
  const std::size_t total = output.parameters[0].size() * length;
  const std::size_t stride = (total - 1) / most + 1;
  Matrix draws((total - 1) / stride + 1, output.parameters.size());
  double* next = draws.data();
  for (const Chains& chains : output.parameters) {
    for (std::size_t place = 0; place < total; place += stride) *next++ = chains[place / length][place % length];
  }
  return draws;
}

Matrix prior_draws(const Design& design, const std::vector<CoefficientPrior>& priors, Index size) {
  const PriorScores prior = scores_of(design, priors);
  const Matrix from_standard = design.from_standard();
  const Index terms = prior.offsets.size();
  Stream stream(0, 0);
  Matrix draws(size, terms + 2);
  Column scores(terms);
  for (Index draw = 0; draw < size; ++draw) {
    for (double& score : scores) score = stream.normal();
    const Column coefficients = times(from_standard, prior.coefficients_at(scores));
    for (Index k = 0; k < terms + 2; ++k) draws(draw, k) = k < terms ? coefficients[k] : stream.gamma(1);
  }
  return draws;
}

Numbers combine(const Matrix& draws, const Column& weights) {
  Numbers padded(weights.begin(), weights.end());
  padded.resize(static_cast<std::size_t>(draws.cols()));
  Numbers values(static_cast<std::size_t>(draws.rows()));
  multiply(draws, padded.data(), values.data());
  return values;
}

Numbers stops_of(const Predictor& predictor) {
  const auto [low, high] = predictor.range;
  if (!predictor.is_numeric()) return evenly_spaced(predictor.range, predictor.levels.size());
  if (std::ranges::all_of(predictor.values, [=](double x) { return x == low || x == high; })) return {low, high};
  const double step = std::pow(10, std::floor(std::log10(predictor.sd / 2)));
  Numbers stops;
  for (const double side : {-1.0, 0.0, 1.0})
    stops.push_back(std::clamp(step * std::round((predictor.mean + side * predictor.sd) / step), low, high));
  return distinct(stops);
}

Spreading quantiles_of(Numbers& values, double probability) {
  // Hyndman and Fan's type 7, as in a summary, but by selection. The median parts the rest in two.
  const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
  std::nth_element(values.begin(), middle, values.end());
  const auto at = [&](double share) {
    const double position = share * real(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    if (below < middle) std::nth_element(values.begin(), below, middle);
    if (below > middle) std::nth_element(middle + 1, below, values.end());
    if (below + 1 == values.end()) return *below;
    const double above = *std::min_element(below + 1, below < middle ? middle + 1 : values.end());
    return std::lerp(*below, above, position - std::floor(position));
  };
  return {at(0.5), {at((1 - probability) / 2), at((1 + probability) / 2)}};
}

}  // namespace poisson_lab
