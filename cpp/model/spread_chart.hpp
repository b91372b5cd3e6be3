// The posterior under the negative binomial likelihood and spread = 1 / sqrt(phi) ~ Exponential(1), in coordinates in
// which it is close to two independent standard normals. They are only a change of variables: however rough, the
// sampler still targets the exact posterior.
#pragma once

#include <memory>

#include "model/negative_binomial.hpp"
#include "model/prior.hpp"
#include "model/transform.hpp"

namespace poisson_lab {

/// The second coordinate follows the spread's approximate quantiles, which evens out a long tail or a second mode.
/// The first is lambda's, centred and scaled afresh at each spread: with few counts its width changes a thousandfold,
/// a funnel in which NUTS would diverge.
class SpreadChart {
 public:
  /// Without `unskew_rate`, the first coordinate stays linear in log lambda.
  SpreadChart(const Prior& prior, const Counts& counts, bool unskew_rate);

  /// All that depends on the second coordinate, with slopes in it.
  struct Slice {
    Tangent log_spread;
    double log_spread_curvature;
    Tangent centre;
    Tangent log_scale;
    double scale;
  };

  [[nodiscard]] Slice slice(double z) const;
  [[nodiscard]] const Unskew& unskew() const { return unskew_; }
  [[nodiscard]] const RateTransform& transform() const { return transform_; }
  [[nodiscard]] const NegativeBinomialLikelihood& likelihood() const { return likelihood_; }

 private:
  struct Knot {
    double log_spread;
    double centre;
    double log_scale;
  };

  NegativeBinomialLikelihood likelihood_;
  RateTransform transform_;
  Unskew unskew_;
  std::vector<Knot> knots_;
};

inline Tangent log_spread_prior(double log_spread) {
  const double spread = std::exp(log_spread);
  return on_log_scale({-spread, -spread}, log_spread);
}

template <class AnyPrior>
struct NegativeBinomialPosterior {
  static constexpr std::size_t dimension = 2;
  AnyPrior prior;
  std::shared_ptr<const SpreadChart> chart;

  [[nodiscard]] Density<2> operator()(const Vector<2>& z) const {
    const auto slice = chart->slice(z[1]);
    const double distance = slice.scale * chart->unskew()(z[0]);
    const auto at = chart->transform()(slice.centre.value + distance);
    const auto fit = chart->likelihood()(at.rate.log_anchor + at.rate.log_ratio, -2 * slice.log_spread.value);

    const Tangent rate = at.pull_back(prior.log_ratio(at.rate) + Tangent{fit.value, fit.gradient[0]});
    const Tangent first = chart->unskew().pull_back({rate.value, rate.slope * slice.scale}, z[0]);
    const Tangent spread = log_spread_prior(slice.log_spread.value) + Tangent{0, -2 * fit.gradient[1]};
    const Tangent second = along_curve(spread, slice.log_spread.slope, slice.log_spread_curvature) +
                           with_varying_scale(rate.slope, distance, slice.centre, slice.log_scale);
    return {first.value + second.value, {first.slope, second.slope}};
  }
  /// Lambda and phi.
  [[nodiscard]] Vector<2> parameters(const Vector<2>& z) const {
    const auto slice = chart->slice(z[1]);
    const double offset = slice.centre.value + slice.scale * chart->unskew()(z[0]);
    return {chart->transform()(offset).rate.value, std::exp(-2 * slice.log_spread.value)};
  }
  [[nodiscard]] Vector<2> with_lambda(const Vector<2>& z, double lambda) const {
    const auto slice = chart->slice(z[1]);
    const double offset = chart->transform().offset_of(std::log(lambda));
    return {chart->unskew().inverse((offset - slice.centre.value) / slice.scale), z[1]};
  }
  [[nodiscard]] double scale() const { return chart->slice(0).scale; }
};

}  // namespace poisson_lab
