// The distribution of lambda, whether known in closed form or by quadrature.
#pragma once

#include "math/special.hpp"
#include "model/priors/parameters.hpp"

namespace poisson_lab {

/// One of several peaks of a density.
struct Peak {
  double lambda;
  double probability;
  /// From the valley below it to the valley above.
  Interval basin;
  /// Nearly all of its probability.
  Interval bulk;
};

class RateLaw {
 public:
  virtual ~RateLaw() = default;

  /// How the law is known: "exact" or "quadrature".
  [[nodiscard]] virtual const char* source() const = 0;
  [[nodiscard]] virtual PriorShape outline() const = 0;
  [[nodiscard]] virtual double log_density(double lambda) const = 0;
  [[nodiscard]] virtual double tail(Tail tail, double lambda) const = 0;
  /// The lambda with this probability in that tail.
  [[nodiscard]] virtual double quantile(Tail tail, double probability) const = 0;
  [[nodiscard]] virtual double mode() const = 0;
  [[nodiscard]] virtual Moments moments() const = 0;
  /// Of 1 / lambda.
  [[nodiscard]] virtual Moments inverse_moments() const = 0;
  /// Empty unless two or more peaks each hold a thousandth of the probability.
  [[nodiscard]] virtual std::vector<Peak> peaks() const { return {}; }
  /// The shortest interval.
  [[nodiscard]] virtual Interval hdi(double probability) const;

  [[nodiscard]] Interval eti(double probability) const {
    return {quantile(Tail::below, (1 - probability) / 2), quantile(Tail::above, (1 - probability) / 2)};
  }
  [[nodiscard]] double median() const { return quantile(Tail::below, 0.5); }
  /// Whether a far tail sets the sd, or leaves it infinite, so that it says little of where lambda lies.
  [[nodiscard]] bool has_long_tail() const {
    return peaks().empty() && is_long_tailed(moments().sd, width(eti(usual)));
  }

  /// The probability of the central interval whose width an sd is held against.
  static constexpr double usual = 0.94;
  /// An sd is 0.27 of that width for a normal, 0.29 for an exponential, and 0.34 for a log-normal with sigma 1.
  static bool is_long_tailed(Maybe sd, double usual_width) { return !sd || *sd > 0.4 * usual_width; }

 protected:
  /// The interval that leaves out `below` beneath it.
  [[nodiscard]] Interval leaving(double below, double probability) const;
  /// The shortest among those that leave out between these probabilities, over which the width falls and then rises.
  [[nodiscard]] Interval shortest_from(Interval below, double probability) const;

 private:
  [[nodiscard]] double imbalance(const Interval& interval) const;
};

/// The stretch of [0, `outside`] around the share below an interval at which `width` is least, from a scan.
Interval narrowest_stretch(const Function& width, double outside);

}  // namespace poisson_lab
