// The Poisson likelihood, with mean lambda * exposure.
#pragma once

#include "math/special.hpp"
#include "model/counts.hpp"
#include "model/log_linear.hpp"
#include "model/rate_likelihood.hpp"

namespace poisson_lab {

class PoissonLikelihood final : public RateLikelihood {
 public:
  /// The likelihood of the total alone.
  explicit PoissonLikelihood(const Totals& totals) : totals_(totals) {}
  explicit PoissonLikelihood(const Counts& counts);

  [[nodiscard]] const Totals& totals() const { return totals_; }
  [[nodiscard]] double log_value(double lambda) const override {
    return log_sharing_ + log_poisson(totals_.sum, lambda * totals_.exposure);
  }
  /// log L = sum log lambda - exposure lambda + constant
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const override {
    if (totals_.exposure == 0) return {};
    return {totals_.sum * at.log_ratio - totals_.exposure * at.anchor * at.excess,
            totals_.sum - totals_.exposure * at.value};
  }
  [[nodiscard]] Outline outline() const override;

 private:
  Totals totals_;
  /// The log probability that the total is shared among the rows as it is, which does not depend on lambda.
  double log_sharing_ = 0;
};

class PoissonCells final : public LogLinear {
 public:
  Tangent operator()(const Cells& cells, double* log_means, double dispersion) const override;
};

}  // namespace poisson_lab
