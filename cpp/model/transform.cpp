#include "model/transform.hpp"

#include <algorithm>
#include <bit>
#include <numbers>

#include "math/calculus.hpp"

namespace poisson_lab {

RateTransform::RateTransform(Interval support, double centre)
    : support_(support),
      centre_(centre),
      below_(1 / (1 + std::exp(-centre))),
      above_(1 / (1 + std::exp(centre))),
      anchor_(bounded() ? std::lerp(support[0], support[1], below_) : std::exp(centre)),
      log_anchor_(bounded() ? std::log(anchor_) : centre) {}

RateTransform::Image RateTransform::bounded_image(double offset, double ratio, double excess) const {
  const double total = above_ + below_ * ratio;
  const double below = below_ * ratio / total;
  const double above = above_ / total;
  const double value = std::min(support_[0] + width(support_) * below, support_[1]);
  const double rate_excess = width(support_) * below_ * above * excess / anchor_;
  const double log_ratio = rate_excess > -0.5 ? std::log1p(rate_excess) : std::log(value / anchor_);
  return {{value, anchor_, log_anchor_, log_ratio, rate_excess},
          {offset - 2 * std::log(total), above - below},
          width(support_) * below * above / value};
}

double RateTransform::offset_of(double log_lambda) const {
  if (!bounded()) return log_lambda - centre_;
  const double lambda = std::clamp(std::exp(log_lambda), support_[0], support_[1]);
  return std::log(lambda - support_[0]) - std::log(support_[1] - lambda) - centre_;
}

RatePoint RateTransform::point_at(double lambda) const {
  // A huge but finite log 0 lets a power of 0 vanish instead of becoming NaN.
  constexpr double log_zero = -1e200;
  const double excess = (lambda - anchor_) / anchor_;
  const double log_ratio = excess > -0.5 ? std::log1p(excess) : std::max(std::log(lambda) - log_anchor_, log_zero);
  return {lambda, anchor_, log_anchor_, log_ratio, excess};
}

double RateTransform::log_jacobian_at_anchor() const {
  return bounded() ? std::log(width(support_) * below_ * above_) : log_anchor_;
}

std::uint64_t Anchor::fingerprint() const {
  const auto bits = [](double x) -> std::uint64_t { return std::bit_cast<std::uint32_t>(static_cast<float>(x)); };
  // The shift keeps a centre at 0 from consisting of rounding error alone.
  return bits(transform.centre() + std::numbers::pi) << 32 | bits(scale);
}

Anchor find_anchor(Interval support, const std::function<double(const RatePoint&)>& slope, double start, double step) {
  const auto descent = [&](double centre) {
    const auto image = RateTransform(support, centre)(0);
    return -image.pull_back({0, slope(image.rate)}).slope;
  };
  const double centre = find_root_from(descent, std::isfinite(start) ? start : 0, step, {-300, 300}, 1e-12);
  const double nudge = std::min(step, 1e-3);
  const double curvature = (descent(centre + nudge) - descent(centre - nudge)) / (2 * nudge);
  // A plateau has next to no curvature, yet ends within some tens of units.
  constexpr double widest = 10;
  return {{support, centre}, std::fmin(1 / std::sqrt(curvature), widest)};
}

}  // namespace poisson_lab
