// The Poisson likelihood, and the posterior that it gives with any prior.
#pragma once

#include "mcmc/target.hpp"
#include "model/counts.hpp"
#include "model/prior.hpp"
#include "model/transform.hpp"

namespace poisson_lab {

class PoissonLikelihood {
 public:
  /// The likelihood of the total alone.
  explicit PoissonLikelihood(const Totals& totals) : totals_(totals) {}
  explicit PoissonLikelihood(const Counts& counts);

  [[nodiscard]] const Totals& totals() const { return totals_; }
  /// Factorials included.
  [[nodiscard]] double log_value(double lambda) const {
    return log_sharing_ + log_poisson(totals_.sum, lambda * totals_.exposure);
  }
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const {
    return {totals_.sum * at.log_ratio - totals_.exposure * at.anchor * at.excess,
            totals_.sum - totals_.exposure * at.value};
  }

 private:
  Totals totals_;
  /// The log probability that the total is shared among the rows as it is, which does not depend on lambda.
  double log_sharing_ = 0;
};

Peak find_peak(const Prior& prior, const PoissonLikelihood& likelihood);

/// The posterior on the real line, with its mode at 0 and a width of about 1.
template <class AnyPrior>
struct PoissonPosterior {
  static constexpr std::size_t dimension = 1;
  AnyPrior prior;
  PoissonLikelihood likelihood;
  Peak peak;
  Unskew unskew{};

  [[nodiscard]] RateTransform::Image image(double z) const { return peak.transform(peak.scale * unskew(z)); }
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const { return prior.log_ratio(at) + likelihood.log_ratio(at); }

  [[nodiscard]] Density<1> operator()(const Vector<1>& z) const {
    const auto at = image(z[0]);
    const auto [value, slope] = at.pull_back(log_ratio(at.rate));
    const Tangent density = unskew.pull_back({value, slope * peak.scale}, z[0]);
    return {density.value, {density.slope}};
  }
  [[nodiscard]] Vector<1> parameters(const Vector<1>& z) const { return {image(z[0]).rate.value}; }
  [[nodiscard]] Vector<1> with_lambda(const Vector<1>& /*z*/, double lambda) const {
    return {unskew.inverse(peak.transform.offset_of(std::log(lambda)) / peak.scale)};
  }
  [[nodiscard]] double scale() const { return peak.scale; }
};

}  // namespace poisson_lab
