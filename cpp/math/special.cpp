#include "math/special.hpp"

#include <boost/math/constants/constants.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/log1p.hpp>
#include <numbers>

namespace poisson_lab {
namespace {

using boost::math::double_constants::log_root_two_pi;
using boost::math::double_constants::two_pi;

/// Beyond this, Boost's incomplete gamma can take milliseconds.
constexpr double huge_shape = 1e6;

/// What Stirling's formula leaves out of log Gamma(x).
double stirling_error(double x) {
  if (x < 16) return log_gamma(x) - (x - 0.5) * std::log(x) + x - log_root_two_pi;
  const double y = 1 / square(x);
  return (1.0 / 12 - y * (1.0 / 360 - y * (1.0 / 1260 - y * (1.0 / 1680 - y / 1188)))) / x;
}

/// log(x / a) - (x / a - 1), accurate both near x = a and far from it.
double log_shortfall(double x, double a) {
  const double excess = (x - a) / a;
  return std::abs(excess) < 0.5 ? log1p_minus(excess) : std::log(x / a) - excess;
}

/// Temme's uniform expansion (DLMF 8.12). Boost itself uses it only within 4.5 sd.
double huge_gamma_tail(Tail tail, double shape, double x) {
  const double eta = std::copysign(std::sqrt(-2 * log_shortfall(x, shape)), x - shape);
  const double sign = tail == Tail::above ? 1 : -1;
  const double normal = boost::math::erfc(sign * eta * std::sqrt(shape / 2)) / 2;
  if (std::abs(eta) > 0.05) return normal;
  const double c0 = -1.0 / 3 + eta * (1.0 / 12 + eta * (-2.0 / 135 + eta * (1.0 / 864 + eta / 2835)));
  const double c1 = -1.0 / 540 - eta / 288;
  return normal + sign * std::exp(-shape * square(eta) / 2) / std::sqrt(two_pi * shape) * (c0 + c1 / shape);
}

/// Wilson and Hilferty's cube, which is already within 1e-5 sd, polished by Newton's method.
double huge_gamma_quantile(Tail tail, double shape, double probability) {
  const double sign = tail == Tail::below ? 1 : -1;
  double x = shape * std::pow(1 - 1 / (9 * shape) + sign * normal_quantile(probability) / (3 * std::sqrt(shape)), 3);
  for (int step = 0; step < 2; ++step) {
    x -= sign * (huge_gamma_tail(tail, shape, x) - probability) / std::exp(gamma_log_density(shape, 1, x));
  }
  return x;
}

double beta_tail(Tail tail, double a, double b, double x) {
  return tail == Tail::below ? boost::math::ibeta(a, b, x) : boost::math::ibetac(a, b, x);
}

}  // namespace

double log1p_minus(double x) { return boost::math::log1pmx(x); }

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

double log_gamma(double x) { return boost::math::lgamma(x); }

double stirling_log_factorial(double count) {
  const double x = count + 1;
  return stirling_error(x) + log_root_two_pi + (x - 0.5) * std::log(x) - x;
}

double log_poisson(double count, double mean) {
  if (count == 0) return -mean;
  if (mean == 0 || std::isinf(mean)) return -infinity;
  return count * log_shortfall(mean, count) - stirling_error(count) - std::log(count) / 2 - log_root_two_pi;
}

LogNegativeBinomial::LogNegativeBinomial(double count, double phi) : count_(count), phi_(phi), log_phi_(std::log(phi)) {
  if (count == 0) return;
  const double widening = std::log1p(count / phi);
  peak_ = stirling_error(count + phi) - stirling_error(count) - stirling_error(phi) - log_root_two_pi -
          (std::log(count) + widening) / 2;
  log_multichoose_ = peak_ + count * std::log1p(phi / count) + phi * widening;
}

Tangent LogNegativeBinomial::operator()(double log_mean) const {
  const double mean = std::exp(log_mean);
  if (mean > count_ / 2 && mean < 2 * count_) {
    // Near the peak the terms below cancel. This is the same, as the peak's height and the fall from it.
    const double excess = (count_ - mean) / (mean + phi_);
    return {peak_ + count_ * log1p_minus(-excess * phi_ / count_) + phi_ * log1p_minus(excess), phi_ * excess};
  }
  // The other factors are (mean / (mean + phi))^count and (phi / (mean + phi))^phi.
  const double log_odds = log_mean - log_phi_;
  const double lesser_odds = std::exp(-std::abs(log_odds));
  const double bend = std::log1p(lesser_odds);
  return {log_multichoose_ - count_ * (std::max(-log_odds, 0.0) + bend) - phi_ * (std::max(log_odds, 0.0) + bend),
          (log_odds > 0 ? count_ * lesser_odds - phi_ : count_ - phi_ * lesser_odds) / (1 + lesser_odds)};
}

double gamma_log_density(double shape, double rate, double x) {
  // Boost's own density is 0 at 0 whatever the shape, and its logarithm cancels for large shapes.
  if (rate * x > 0) return log_poisson(shape, rate * x) + std::log(shape) - std::log(x);
  if (shape == 1) return std::log(rate);
  return shape < 1 ? infinity : -infinity;
}

double gamma_tail(Tail tail, double shape, double x) {
  if (x <= 0 || std::isinf(x)) return (x <= 0) == (tail == Tail::above) ? 1 : 0;
  if (shape > huge_shape) return huge_gamma_tail(tail, shape, x);
  return tail == Tail::below ? boost::math::gamma_p(shape, x) : boost::math::gamma_q(shape, x);
}

double gamma_quantile(Tail tail, double shape, double probability) {
  if (probability <= 0) return tail == Tail::below ? 0 : infinity;
  if (shape > huge_shape) return huge_gamma_quantile(tail, shape, probability);
  const double x =
      tail == Tail::below ? boost::math::gamma_p_inv(shape, probability) : boost::math::gamma_q_inv(shape, probability);
  // Boost reports a quantile that underflows as the smallest number it can.
  return x < 1e-305 ? 0 : x;
}

double poisson_tail(Tail tail, double count, double mean) {
  if (count < 0) return tail == Tail::above ? 1 : 0;
  return gamma_tail(opposite(tail), count + 1, mean);
}

double negative_binomial_tail(Tail tail, double count, double mean, double phi) {
  if (count < 0 || mean == 0) return poisson_tail(tail, count, mean);
  // Of p and 1 - p, the smaller is the one that a double holds exactly enough.
  if (mean < phi) return beta_tail(opposite(tail), count + 1, phi, mean / (mean + phi));
  return beta_tail(tail, phi, count + 1, phi / (mean + phi));
}

double student_tails(double freedom, double t_squared) {
  return beta_tail(Tail::above, 0.5, freedom / 2, t_squared / (freedom + t_squared));
}

double normal_quantile(double probability) { return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability); }

}  // namespace poisson_lab
