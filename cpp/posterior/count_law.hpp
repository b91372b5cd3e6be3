// The distribution of a count.
#pragma once

#include "posterior/rate_law.hpp"

namespace poisson_lab {

class CountLaw {
 public:
  virtual ~CountLaw() = default;

  /// P(Y <= count) or P(Y > count). This and the mass are smooth between whole counts, from 100 on.
  [[nodiscard]] virtual double tail(Tail tail, double count) const = 0;
  [[nodiscard]] virtual double mass(double count) const = 0;
  /// The smallest probability that those two tell from 0.
  [[nodiscard]] virtual double resolution() const { return 0; }
  /// P(Y > count), however small.
  [[nodiscard]] virtual double exceedance(double count) const { return tail(Tail::above, count); }
  [[nodiscard]] virtual Moments moments() const = 0;
  /// A first guess at a quantile.
  [[nodiscard]] virtual double rough_quantile(double probability) const = 0;
  /// Counts that span the law, between which its mass changes gently.
  [[nodiscard]] virtual Numbers landmarks() const;

  /// The smallest count whose lower tail reaches `probability`, to within `resolution`.
  [[nodiscard]] double quantile(double probability, double resolution = 1) const;
  [[nodiscard]] Interval eti(double probability) const {
    return {quantile((1 - probability) / 2), quantile((1 + probability) / 2)};
  }
  /// The shortest run of counts that holds at least `probability`.
  [[nodiscard]] virtual Interval hdi(double probability) const {
    return shortest_from({0, 1 - probability}, probability);
  }

 protected:
  /// The shortest among the runs that leave out between these probabilities below them, over which the width falls
  /// and then rises.
  [[nodiscard]] Interval shortest_from(Interval below, double probability) const;
  [[nodiscard]] Interval starting_at(double first, double probability) const;
};

/// The moments of a count whose variance, given the parameters, is its mean and on average `extra` more.
Moments count_moments(const Moments& lambda, double exposure, double extra = 0);

}  // namespace poisson_lab
