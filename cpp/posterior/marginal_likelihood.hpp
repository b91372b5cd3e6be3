// A likelihood of two parameters, with the second integrated out over its prior.
#pragma once

#include <memory>

#include "model/rate_likelihood.hpp"

namespace poisson_lab {

/// It does not depend on lambda's prior, so what has been tabulated serves every move of that prior's sliders.
class MarginalLikelihood final : public RateLikelihood {
 public:
  explicit MarginalLikelihood(const std::shared_ptr<const JointLikelihood>& joint);

  [[nodiscard]] double log_value(double lambda) const override { return at_log(std::log(lambda)).value; }
  [[nodiscard]] Tangent log_ratio(const RatePoint& at) const override { return at_log(at.log_value()); }
  [[nodiscard]] Outline outline() const override { return outline_; }

 private:
  [[nodiscard]] Tangent at_log(double log_lambda) const;

  Outline outline_;
  TabulatedLogDensity table_;
};

}  // namespace poisson_lab
