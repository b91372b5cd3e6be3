// Warm-up tuning: the step size by dual averaging (Hoffman and Gelman 2014), the metric in Stan's doubling windows.
#pragma once

#include <algorithm>

#include "math/numbers.hpp"
#include "mcmc/target.hpp"

namespace poisson_lab {

class DualAveraging {
 public:
  DualAveraging(double target_accept, double step) : target_(target_accept), attractor_(std::log(10 * step)) {}

  /// The step size to try next.
  double update(double acceptance) {
    constexpr double delay = 10;
    constexpr double shrinkage = 0.05;
    const double root = std::sqrt(++count_);
    shortfall_ += target_ - acceptance;
    const double log_step = attractor_ - shortfall_ * (root / (shrinkage * (count_ + delay)));
    // The weight is count^-0.75.
    average_ += (log_step - average_) * (std::sqrt(root) / count_);
    return std::exp(log_step);
  }

  /// The step size to keep, or `current` if there has been no update.
  [[nodiscard]] double settled(double current) const { return count_ > 0 ? std::exp(average_) : current; }

 private:
  double target_;
  double attractor_;
  double count_ = 0;
  double shortfall_ = 0;
  double average_ = 0;
};

/// Estimates each coordinate's variance in windows that double, between two stretches that tune only the step.
template <std::size_t Dimension>
class WindowedVariance {
 public:
  WindowedVariance(std::size_t warmup, const Vector<Dimension>& origin) : mean_(origin), squares_(origin) {
    constexpr std::size_t shortest = 20;
    constexpr std::size_t opening = 75;
    constexpr std::size_t first_window = 25;
    constexpr std::size_t closing = 50;
    if (warmup < shortest) return;
    const bool roomy = warmup >= opening + first_window + closing;
    start_ = roomy ? opening : warmup * 15 / 100;
    stop_ = warmup - (roomy ? closing : warmup / 10);
    open_window(roomy ? first_window : stop_ - start_);
  }

  /// The variances, when this position closes a window.
  std::optional<Vector<Dimension>> add(std::size_t iteration, const Vector<Dimension>& position) {
    if (iteration < start_ || iteration >= stop_) return {};
    const double count = real(iteration - start_ + 1);
    for (Place<Vector<Dimension>> i = 0; i < position.size(); ++i) {
      const double deviation = position[i] - mean_[i];
      mean_[i] += deviation / count;
      squares_[i] += deviation * (position[i] - mean_[i]);
    }
    if (iteration + 1 < end_) return {};
    Vector<Dimension> variance = squares_;
    // Five imaginary draws of variance 0.001 keep a stuck window from giving 0.
    for (double& each : variance) each = (count * each / (count - 1) + 5e-3) / (count + 5);
    const std::size_t length = end_ - start_;
    start_ = end_;
    open_window(2 * length);
    return variance;
  }

 private:
  void open_window(std::size_t length) {
    end_ = start_ + 3 * length > stop_ ? stop_ : start_ + length;
    mean_.fill(0);
    squares_.fill(0);
  }

  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::size_t stop_ = 0;
  Vector<Dimension> mean_;
  Vector<Dimension> squares_;
};

}  // namespace poisson_lab
