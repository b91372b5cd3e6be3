// Special functions, in forms that stay accurate for arguments in the billions. Boost.Math does the work.
#pragma once

#include "math/numbers.hpp"

namespace poisson_lab {

/// A probability and its complement, so that a tiny one is never found by subtraction from 1.
enum class Tail : bool { below, above };
constexpr Tail opposite(Tail tail) { return tail == Tail::above ? Tail::below : Tail::above; }

/// log(1 + x) - x.
double log1p_minus(double x);
/// log(1 + e^x).
double softplus(double x);
double log_gamma(double x);
/// log count!, summed in the order that gives NumPy's last bit: at a mean of 1e9 that bit decides some draws.
double stirling_log_factorial(double count);

/// log P(Y = count) for a Poisson, in Loader's (2000) saddle-point form. `count` need not be whole.
double log_poisson(double count, double mean);

/// log P(Y = count) for a negative binomial, as a function of the log mean.
class LogNegativeBinomial {
 public:
  LogNegativeBinomial(double count, double phi);

  Tangent operator()(double log_mean) const;
  /// Its factor Gamma(count + phi) / (Gamma(phi) count!), without cancellation for any phi.
  [[nodiscard]] double log_multichoose() const { return log_multichoose_; }

 private:
  double count_;
  double phi_;
  double log_phi_;
  /// The value where the mean is the count.
  double peak_ = 0;
  double log_multichoose_ = 0;
};

double gamma_log_density(double shape, double rate, double x);
/// The tails and quantiles of a Gamma with rate 1.
double gamma_tail(Tail tail, double shape, double x);
double gamma_quantile(Tail tail, double shape, double probability);

/// P(Y <= count) or P(Y > count).
double poisson_tail(Tail tail, double count, double mean);
double negative_binomial_tail(Tail tail, double count, double mean, double phi);

/// Both tails of Student's t beyond a value, given by its square.
double student_tails(double freedom, double t_squared);

double normal_quantile(double probability);

}  // namespace poisson_lab
