// The negative binomial likelihood, with mean lambda * exposure and variance mean + mean^2 / phi, and its posterior
// under 1 / sqrt(phi) ~ Exponential(1).
#pragma once

#include <memory>
#include <span>

#include "math/chebyshev.hpp"
#include "mcmc/target.hpp"
#include "model/counts.hpp"
#include "model/prior.hpp"
#include "model/transform.hpp"

namespace poisson_lab {

/// A row's log mass is log_multichoose(y, phi) - y log(1 + phi / mean) - phi log(1 + mean / phi). Summed over the
/// rows, each of the three is a function of one variable, which is tabulated.
class NegativeBinomialLikelihood {
 public:
  explicit NegativeBinomialLikelihood(std::span<const Row> rows);

  /// Factorials included; the gradient is in log lambda and log phi.
  [[nodiscard]] Density<2> operator()(double log_lambda, double log_phi) const;

 private:
  TabulatedFunction arrangements_;
  TabulatedFunction per_event_;
  TabulatedFunction per_observation_;
};

/// Coordinates in which the posterior is close to two independent standard normals. The second is log(1 / sqrt(phi)),
/// the log of the extra spread. The first is lambda's, centred and scaled afresh for each spread: with few counts
/// its width changes a thousandfold, a funnel in which NUTS would diverge.
class NegativeBinomialChart {
 public:
  NegativeBinomialChart(const Prior& prior, const Counts& counts);
  NegativeBinomialChart(const NegativeBinomialChart&) = delete;
  NegativeBinomialChart& operator=(const NegativeBinomialChart&) = delete;
  ~NegativeBinomialChart();

  /// Lambda's centre and log scale at one spread, with their slopes in the log spread.
  struct Slice {
    double log_spread;
    Tangent centre;
    Tangent log_scale;
    double scale;
  };

  [[nodiscard]] Slice slice(double z) const;
  [[nodiscard]] double spread_scale() const { return spread_scale_; }
  [[nodiscard]] const RateTransform& transform() const { return transform_; }
  [[nodiscard]] const NegativeBinomialLikelihood& likelihood() const { return likelihood_; }

 private:
  struct Ridge;

  NegativeBinomialLikelihood likelihood_;
  RateTransform transform_;
  double spread_centre_ = 0;
  double spread_scale_ = 1;
  std::unique_ptr<const Ridge> ridge_;
};

inline Tangent log_spread_prior(double log_spread) {
  const double spread = std::exp(log_spread);
  return on_log_scale({-spread, -spread}, log_spread);
}

template <class AnyPrior>
struct NegativeBinomialPosterior {
  static constexpr std::size_t dimension = 2;
  AnyPrior prior;
  std::shared_ptr<const NegativeBinomialChart> chart;

  [[nodiscard]] Density<2> operator()(const Vector<2>& z) const {
    const auto slice = chart->slice(z[1]);
    const auto at = image(slice, z[0]);
    const auto fit = chart->likelihood()(at.rate.log_anchor + at.rate.log_ratio, -2 * slice.log_spread);
    const Tangent across = at.pull_back(prior.log_ratio(at.rate) + Tangent{fit.value, fit.gradient[0]});
    const double drift = slice.centre.slope + slice.scale * z[0] * slice.log_scale.slope;
    const Tangent along = with_varying_scale(
        Tangent{across.value, across.slope * drift - 2 * fit.gradient[1]} + log_spread_prior(slice.log_spread),
        slice.log_scale);
    return {along.value, {across.slope * slice.scale, along.slope * chart->spread_scale()}};
  }
  /// Lambda and phi.
  [[nodiscard]] Vector<2> parameters(const Vector<2>& z) const {
    const auto slice = chart->slice(z[1]);
    return {image(slice, z[0]).rate.value, std::exp(-2 * slice.log_spread)};
  }
  [[nodiscard]] Vector<2> with_lambda(const Vector<2>& z, double lambda) const {
    const auto slice = chart->slice(z[1]);
    return {(chart->transform().offset_of(std::log(lambda)) - slice.centre.value) / slice.scale, z[1]};
  }
  [[nodiscard]] double scale() const { return chart->slice(0).scale; }

  [[nodiscard]] RateTransform::Image image(const NegativeBinomialChart::Slice& slice, double z) const {
    return chart->transform()(slice.centre.value + slice.scale * z);
  }
};

}  // namespace poisson_lab
