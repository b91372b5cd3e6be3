// The probability of the data as a function of lambda alone, which is all that integration needs of a likelihood.
#pragma once

#include "math/chebyshev.hpp"
#include "math/density.hpp"
#include "model/rate_point.hpp"

namespace poisson_lab {

class RateLikelihood {
 public:
  virtual ~RateLikelihood() = default;

  /// Factorials included.
  [[nodiscard]] virtual double log_value(double lambda) const = 0;
  /// The log value less a constant that depends only on the anchor, and its slope in log lambda.
  [[nodiscard]] virtual Tangent log_ratio(const RatePoint& at) const = 0;

  struct Outline {
    /// Near 0 it goes as lambda to this power.
    double order_at_zero;
    /// The highest power of lambda whose mean it makes finite under a Cauchy tail.
    double tamed_power;
    /// Where it peaks in log lambda, and how widely.
    Stretch peak;
    /// The log lambdas that enclose its peaks. Empty if its logarithm is concave, which leaves any posterior one peak.
    std::optional<Interval> peaks{};
  };
  [[nodiscard]] virtual Outline outline() const = 0;
};

/// A likelihood with one parameter besides lambda, together with that parameter's prior. The parameter is given by its
/// position on the real line. At any position the log density must be concave in log lambda.
class JointLikelihood {
 public:
  virtual ~JointLikelihood() = default;

  /// The log likelihood, factorials included, plus the log prior of the position.
  [[nodiscard]] virtual Density<2> operator()(double log_lambda, double position) const = 0;
  [[nodiscard]] virtual double parameter_at(double position) const = 0;

  struct Outline {
    /// Once the parameter is integrated out.
    RateLikelihood::Outline rate;
    /// The positions outside which there is at most one more peak: at a fixed lambda, and under any prior.
    Interval peaks_given_lambda;
    Interval peaks;
    /// How far rounding can move the log density.
    double noise;
  };
  [[nodiscard]] virtual Outline outline() const = 0;
};

}  // namespace poisson_lab
