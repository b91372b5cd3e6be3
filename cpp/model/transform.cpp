#include "model/transform.hpp"

#include <algorithm>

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

Interval find_bulk(const Function& log_density, double scale) {
  const double floor = log_density(0) - bulk_depth;
  const auto reach = [&](double direction) {
    const auto beyond = [&](double x) { return floor - std::fmax(log_density(direction * x), -infinity); };
    return direction * find_root_from(beyond, 3 * scale, scale / 2, {0, 1e6}, 1e-4 * scale);
  };
  return {reach(-1), reach(1)};
}

Unskew::Unskew(Interval bulk) {
  constexpr double sds = 3;
  const double bend = -(bulk[0] + bulk[1]) / width(bulk) * sds / (radius(sds) - rounding);
  if (!(std::abs(bend) > 0.15)) return;
  bend_ = std::clamp(bend, -0.85, 0.85);
  stretch_ = width(bulk) / (2 * sds);
}

double Unskew::inverse(double x) const {
  const double level = x / stretch_ - bend_ * rounding;
  const double flatness = 1 - square(bend_);
  return (level + bend_ * std::sqrt(square(level) + flatness * square(rounding))) / flatness;
}

Peak find_peak(Interval support, const std::function<double(const RatePoint&)>& slope, double guess) {
  const auto descent = [&](double centre) {
    const auto image = RateTransform(support, centre)(0);
    return -image.pull_back({0, slope(image.rate)}).slope;
  };
  const double start = RateTransform(support, 0).offset_of(std::log(guess));
  const double centre = find_root_from(descent, std::isfinite(start) ? start : 0, 0.5, {-300, 300}, 1e-12);
  constexpr double step = 1e-3;
  const double curvature = (descent(centre + step) - descent(centre - step)) / (2 * step);
  // A plateau has next to no curvature, yet ends within some tens of units.
  constexpr double widest = 10;
  return {{support, centre}, std::fmin(1 / std::sqrt(curvature), widest)};
}

}  // namespace poisson_lab
