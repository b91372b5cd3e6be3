#include "regression/target.hpp"

#include "math/survey.hpp"
#include "mcmc/launch.hpp"
#include "spec/defaults.hpp"

namespace poisson_lab {
namespace {

/// Keeps phi finite, far below any dispersion that counts can show.
constexpr double least_dispersion = 1e-20;

/// The log of a product, with few logarithms taken.
class LogProduct {
 public:
  void include(double factor) {
    product_ *= factor;
    if (product_ > 1e-150 && product_ < 1e150) return;
    log_ += std::log(product_);
    product_ = 1;
  }
  [[nodiscard]] double value() const { return product_ == 1 ? log_ : log_ + std::log(product_); }

 private:
  double product_ = 1;
  double log_ = 0;
};

}  // namespace

struct RegressionTarget::Shared : Coordinates {
  using Coordinates::Coordinates;

  // What place() leaves: the scales, and along each axis the warp, the width and their product.
  CurvePoint sd{};
  CurvePoint root{};
  std::vector<CurvePoint> warped = std::vector<CurvePoint>(static_cast<std::size_t>(centre.size()));
  Column widths = centre;
  Column along = centre;

  Column work = products;
  /// Each participant's effect over the sd, and the slope of the likelihood in that effect.
  Column scores = of_people.base;
  Column pulls = of_people.base;

  struct Person {
    /// The effect that their own data suggest, and its variance.
    double estimate;
    double variance;
    double precision;
    /// The sd of their score.
    double width;
  };
  std::vector<Person> people = std::vector<Person>(static_cast<std::size_t>(scores.size()));
};

RegressionTarget::RegressionTarget(const LinearModel& model, const Mode& mode)
    : model_(&model),
      shared_(std::make_shared<Shared>(model, mode)),
      size_(model.coefficients + model.participants + (model.participants > 0 ? 1 : 0) + (model.dispersed ? 1 : 0)) {
  warp_walls();
}

[[gnu::cold]] void RegressionTarget::warp_walls() {
  std::vector<Numbers> warps;
  Density<dynamic> density{0, Column(size_)};
  for (const double length : shared_->axes.walls) {
    const Index axis = std::ssize(warps);
    Column z = zeros(size_);
    // On the scale of the cell's log mean, as the survey expects.
    const LogDensity slice = [&](double x) {
      z[axis] = x / length;
      (*this)(z, density);
      return Tangent{density.value, density.gradient[axis] / length};
    };
    Numbers& warp =
        warps.emplace_back(lay_nodes(slice, find_summits(slice, std::array{-length, 0.0, std::min(length, 1.0)}))
                               .rough_quantiles(SplineWeights::scores()));
    for (double& point : warp) point /= length;
  }
  shared_->warps = std::move(warps);
}

void RegressionTarget::place(const Column& z) const {
  const LinearModel& model = *model_;
  Shared& at = *shared_;
  if (model.participants > 0) at.sd = at.participant.at(z[model.coefficients + model.participants]);
  if (model.dispersed) at.root = at.noise.at(z[size_ - 1]);
  const Spread& spread = at.of_axes;
  for (std::size_t k = 0; k < at.warped.size(); ++k) {
    const Index i = index(k);
    at.warped[k] = k < at.warps.size() ? SplineWeights(z[i]).blend(at.warps[k]) : CurvePoint{z[i], 1, 0};
    at.widths[i] = std::sqrt(spread.base[i] + spread.per_participant[i] * square(at.sd.value) +
                             spread.per_noise[i] * square(at.root.value));
    at.along[i] = at.widths[i] * at.warped[k].value;
  }
}

void RegressionTarget::operator()(const Column& z, Density<dynamic>& density) const {
  const LinearModel& model = *model_;
  Shared& at = *shared_;
  const Index size = model.coefficients;
  double* gradient = density.gradient.data();
  place(z);
  const double sd = at.sd.value;
  const double root = at.root.value;
  multiply(at.rows, at.along.data(), at.work.data(), at.products.data());
  double* of_people = &at.work[model.size];
  double* of_priors = of_people + model.participants;

  // Given the rest, a participant's effect is nearly normal: their own estimate, pooled towards 0.
  LogProduct jacobian;
  double squares = 0;
  for (Index j = 0; j < model.participants; ++j) {
    const double variance = at.of_people.base[j] + at.of_people.per_noise[j] * square(root);
    const double precision = 1 / (square(sd) + variance);
    const auto& person =
        at.people[static_cast<std::size_t>(j)] = {-of_people[j], variance, precision, std::sqrt(variance * precision)};
    at.scores[j] = sd * precision * person.estimate + person.width * z[size + j];
    at.pulls[j] = 0;
    squares += square(at.scores[j]);
    jacobian.include(person.width);
  }
  const Index shared_cells = std::ssize(model.participant);
  for (Index cell = 0; cell < shared_cells; ++cell) at.work[cell] += sd * at.scores[model.person(cell)];
  const double dispersion = square(root) + least_dispersion;
  const Tangent likelihood = (*model.likelihood)(model.cells, at.work.data(), dispersion);
  for (Index cell = 0; cell < shared_cells; ++cell) at.pulls[model.person(cell)] += at.work[cell];

  double sd_slope = 0;
  double dispersion_slope = likelihood.slope / dispersion;
  for (Index j = 0; j < model.participants; ++j) {
    const auto& [estimate, variance, precision, width] = at.people[static_cast<std::size_t>(j)];
    const double slope = sd * at.pulls[j] - at.scores[j];
    // In the log of the width, which the Jacobian holds too.
    const double width_slope = slope * width * z[size + j] + 1;
    const double estimate_slope = slope * sd * precision;
    gradient[size + j] = slope * width;
    of_people[j] = -estimate_slope;
    sd_slope +=
        at.pulls[j] * at.scores[j] + precision * (estimate * (slope - 2 * sd * estimate_slope) - sd * width_slope);
    dispersion_slope +=
        at.of_people.per_noise[j] * precision * (width_slope * square(sd) / (2 * variance) - estimate_slope * estimate);
  }
  for (Index k = 0; k < size; ++k) {
    squares += square(of_priors[k]);
    of_priors[k] = -of_priors[k];
  }

  multiply_transposed(at.rows, at.work.data(), gradient);
  for (Index k = 0; k < size; ++k) {
    const CurvePoint& warped = at.warped[static_cast<std::size_t>(k)];
    const double variance_slope = (gradient[k] * at.along[k] + 1) / (2 * square(at.widths[k]));
    sd_slope += variance_slope * at.of_axes.per_participant[k] * 2 * sd;
    dispersion_slope += variance_slope * at.of_axes.per_noise[k];
    gradient[k] = gradient[k] * at.widths[k] * warped.slope + warped.curvature / warped.slope;
    jacobian.include(at.widths[k] * warped.slope);
  }
  const auto add_scale = [&](Index place, const CurvePoint& scale, double slope) {
    gradient[place] = (slope - std::copysign(1.0, scale.value)) * scale.slope + scale.curvature / scale.slope;
    jacobian.include(scale.slope);
  };
  if (model.participants > 0) add_scale(size + model.participants, at.sd, sd_slope);
  if (model.dispersed) add_scale(size_ - 1, at.root, dispersion_slope * 2 * root);
  density.value = likelihood.value - squares / 2 - std::abs(sd) - std::abs(root) + jacobian.value();
}

Numbers RegressionTarget::parameters(const Column& z) const {
  place(z);
  Shared& at = *shared_;
  multiply(at.axes.directions, at.along.data(), at.widths.data(), at.centre.data());
  return model_->parameters(at.widths, {at.sd.value, at.root.value});
}

[[gnu::cold]] Mode RegressionTarget::unfold(const Column& z) const {
  density_at(*this, z);
  const Shared& at = *shared_;
  Mode point{at.centre, zeros(at.scores.size()), {std::abs(at.sd.value), std::abs(at.root.value)}};
  add_multiple(point.coefficients, 1, times(at.axes.directions, at.along));
  add_multiple(point.effects, at.sd.value, at.scores);
  return point;
}

[[gnu::cold]] std::unique_ptr<Run> RegressionTarget::launch(const SamplerSpec& sampler, std::size_t snapshots) const {
  const LinearModel& model = *model_;
  // The further the posterior is from a normal, the shorter the steps that it needs.
  const double loosest = shared_->axes.loosest;
  const double acceptance = loosest > 2 * wall_sd                             ? defaults::target_accept_at_worst
                            : loosest > wall_sd || size_ > model.coefficients ? defaults::target_accept_at_wall
                                                                              : defaults::target_accept;
  // About a millisecond.
  const double turn = std::clamp(2e5 / static_cast<double>(model.rows.rows() * (model.coefficients + 10)), 1.0, 500.0);
  // Not the priors, so that the draws move smoothly with a slider.
  const auto fingerprint =
      static_cast<std::uint64_t>(dot(model.cells.counts, model.cells.sizes)) * 1000 + static_cast<std::uint64_t>(size_);
  return launch_sampler(*this, sampler, fingerprint, acceptance, {whole(turn), snapshots, !sampler.target_accept});
}

}  // namespace poisson_lab
