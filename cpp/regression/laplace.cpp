#include "regression/laplace.hpp"

#include "math/calculus.hpp"
#include "math/lanes.hpp"

namespace poisson_lab {
namespace {

/// The log posterior at given scales.
struct Height {
  double value;
  /// In the log of the dispersion.
  double dispersion_slope;
  /// In the product of each of the model's rows.
  Column slopes;
};

/// Leaves the cells' means in `at`.
Height measure(const LinearModel& model, Mode& at) {
  Height height{0, 0, model.products(at.coefficients)};
  Column& slopes = height.slopes;
  at.means.resize(model.size);
  for (Index cell = 0; cell < model.size; ++cell) {
    if (model.participants > 0) slopes[cell] += at.effects[model.person(cell)];
    at.means[cell] = bounded_exp(slopes[cell]);
  }
  const auto [value, slope] = (*model.likelihood)(model.cells, slopes.data(), square(at.scales.noise));
  height.dispersion_slope = slope;
  at.surprise = 0;
  for (Index k = model.size + model.participants; k < slopes.size(); ++k) {
    double& score = slopes[k];
    at.surprise += square(score);
    score = -score;
  }
  height.value = value - at.surprise / 2;
  for (const double effect : at.effects) height.value -= square(effect / at.scales.participant) / 2;
  return height;
}

/// One step of Fisher scoring, halved until it climbs. Returns twice the rise that was expected of it.
double climb(const LinearModel& model, const Curvature& curvature, const Basis& basis, Mode& at, Height& height) {
  const double variance = square(at.scales.participant);
  Column pulls = zeros(model.participants);
  add_multiple(pulls, -1 / variance, at.effects);
  for (Index cell = 0; model.participants > 0 && cell < model.size; ++cell)
    pulls[model.person(cell)] += height.slopes[cell];
  Column slopes = height.slopes;
  for (Index j = 0; j < model.participants; ++j) slopes[model.size + j] = -curvature.kept[j] * pulls[j];
  const Column gradient = transposed_times(curvature.rows, slopes);
  const Column step = basis.solve(gradient);
  const Column shifts = times(curvature.rows, step);
  double expected = dot(gradient, step);
  double longest = 0;
  for (Index j = 0; j < model.participants; ++j) {
    expected += curvature.kept[j] * curvature.noise[j] * square(pulls[j]);
    pulls[j] = curvature.kept[j] * (curvature.noise[j] * pulls[j] - shifts[model.size + j]);
    longest = std::max(longest, std::abs(pulls[j]));
  }
  for (Index cell = 0; cell < model.size; ++cell) longest = std::max(longest, std::abs(shifts[cell]));

  constexpr double longest_step = 10;
  double share = std::min(1.0, longest_step / longest);
  for (int halvings = 0; halvings < 30; ++halvings, share /= 2) {
    Mode next = at;
    add_multiple(next.coefficients, share, step);
    add_multiple(next.effects, share, pulls);
    if (Height there = measure(model, next); there.value > height.value) {
      at = next;
      height = there;
      return expected;
    }
  }
  return 0;
}

/// Moves each scale towards the peak of its marginal posterior. Returns the longer move, in posterior sd.
double rescale(const LinearModel& model, const Curvature& curvature, const Basis& basis, const Height& height,
               Mode& at) {
  // Both scales may be moving to explain the same variance.
  const double caution = model.dispersed && model.participants > 0 ? 0.7 : 1;
  double longest = 0;
  // `score` is twice the likelihood's slope in the log of the scale's square. The prior and the Jacobian add to it.
  const auto move = [&](double& scale, double score, double& information) {
    information = (information + 1 + scale) / 2;
    const double step = (score + 1 - scale) / 2 / information;
    longest = std::max(longest, std::abs(step) * std::sqrt(information));
    scale *= std::sqrt(std::clamp(1 + caution * step, 0.2, 10.0));
  };
  at.information = {};
  double of_effects = 0;
  double squares = 0;
  for (Index j = 0; j < model.participants; ++j) {
    const double kept = curvature.kept[j];
    const Column row = row_of(curvature.rows, model.size + j);
    of_effects += kept - square(kept / at.scales.participant) * dot(row, basis.solve(row));
    squares += square(at.effects[j] / at.scales.participant);
    at.information.participant += square(kept);
  }
  at.fitted = static_cast<double>(model.coefficients) + of_effects;
  if (model.participants > 0) move(at.scales.participant, squares - of_effects, at.information.participant);
  if (!model.dispersed) return longest;
  double observations = 0;
  double shares = 0;
  for (std::size_t cell = 0; cell < model.cells.sizes.size(); ++cell) {
    // The share of the cell's variance that is dispersion.
    const double share = 1 - 1 / (1 + square(at.scales.noise) * at.means[index(cell)]);
    observations += model.cells.sizes[cell];
    shares += model.cells.sizes[cell] * share;
    at.information.noise += model.cells.sizes[cell] * square(share);
  }
  move(at.scales.noise, 2 * height.dispersion_slope + at.fitted * shares / observations, at.information.noise);
  return longest;
}

Mode search(const LinearModel& model, double scale, Column start) {
  constexpr int most_steps = 300;
  Mode at{
      std::move(start), zeros(model.participants), {model.participants > 0 ? scale : 0, model.dispersed ? scale : 0}};
  Height height = measure(model, at);
  bool settled = false;
  for (int step = 0, rescalings = 0;; ++step) {
    const Curvature curvature(model, at.means, at.scales);
    const Basis basis = Basis::of_axes(curvature.precision);
    const double expected = climb(model, curvature, basis, at, height);
    // A cell without events nears its mode by a unit a step, however little is left to gain.
    if (expected > (settled ? 1e-6 : 0.5) && step < most_steps) continue;
    if (!settled) {
      settled = rescale(model, curvature, basis, height, at) < 0.1 || ++rescalings == 60;
      height = measure(model, at);
      continue;
    }
    at.log_evidence = height.value - basis.log_determinant / 2;
    for (const double kept : curvature.kept) at.log_evidence += std::log1p(-kept) / 2;
    for (const double each : {at.scales.participant, at.scales.noise})
      at.log_evidence += each > 0 ? std::log(each) - each : 0;
    if (std::isnan(at.log_evidence)) throw Imprecise();
    return at;
  }
}

}  // namespace

Curvature::Curvature(const LinearModel& model, const Column& means, const Scales& scales)
    : rows(model.rows), noise(zeros(model.participants)), kept(model.participants) {
  Column weights = Column::Ones(rows.rows());
  for (Index cell = 0; cell < model.size; ++cell) {
    const double size = model.cells.sizes[static_cast<std::size_t>(cell)];
    weights[cell] = std::max(size / (1 / means[cell] + square(scales.noise)), 1e-100);
    if (model.participants == 0) continue;
    noise[model.person(cell)] += weights[cell];
    for (Index k = 0; k < model.coefficients; ++k)
      rows(model.size + model.person(cell), k) += weights[cell] * rows(cell, k);
  }
  for (Index j = 0; j < model.participants; ++j) {
    noise[j] = 1 / noise[j];
    kept[j] = 1 / (1 + noise[j] / square(scales.participant));
    weights[model.size + j] = -kept[j] / noise[j];
    for (Index k = 0; k < model.coefficients; ++k) rows(model.size + j, k) *= noise[j];
  }
  precision = gram(rows, weights);
}

Modes find_modes(const LinearModel& model) {
  Column flat = zeros(model.coefficients);
  flat[0] = model.log_rate;
  Modes modes{search(model, 0.1, flat), {}};
  constexpr double little_surprise = 9;
  if ((!model.dispersed && model.participants == 0) || modes.best.surprise < little_surprise) return modes;
  // From the priors' own peak, with scales large enough to excuse it.
  Mode other = search(model, 5, model.prior.coefficients_at(zeros(model.coefficients)));
  if (other.log_evidence > modes.best.log_evidence) std::swap(other, modes.best);
  constexpr double negligible = 7;
  if (other.log_evidence > modes.best.log_evidence - negligible && std::abs(other.surprise - modes.best.surprise) > 4)
    modes.other = model.parameters(other.coefficients, other.scales);
  return modes;
}

}  // namespace poisson_lab
