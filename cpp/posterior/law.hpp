// Distributions of lambda and of a count, whether known in closed form, by quadrature or from draws.
#pragma once

#include <memory>

#include "math/numbers.hpp"
#include "math/special.hpp"
#include "model/priors/parameters.hpp"

namespace poisson_lab {

class CountLaw {
 public:
  virtual ~CountLaw() = default;

  /// P(Y <= count) or P(Y > count).
  [[nodiscard]] virtual double tail(Tail tail, double count) const = 0;
  [[nodiscard]] virtual double mass(double count) const = 0;
  [[nodiscard]] virtual Moments moments() const = 0;
  /// The smallest count whose lower tail reaches `probability`, to within `resolution`.
  [[nodiscard]] double quantile(double probability, double resolution = 1) const;
  /// A first guess at a quantile.
  [[nodiscard]] virtual double rough_quantile(double probability) const = 0;
  /// P(Y > count) as precisely as it can be had, where tail() is only good enough to draw.
  [[nodiscard]] virtual double exceedance(double count) const { return tail(Tail::above, count); }
  /// The sorted counts that stand for this law, if it is known only by simulation.
  [[nodiscard]] virtual const Numbers* simulated() const { return nullptr; }

  [[nodiscard]] Interval eti(double probability) const {
    return {quantile((1 - probability) / 2), quantile((1 + probability) / 2)};
  }
  /// The shortest run of counts that holds at least `probability`.
  [[nodiscard]] Interval hdi(double probability) const;
};

class RateLaw {
 public:
  virtual ~RateLaw() = default;

  /// How the law is known: "exact", "quadrature" or "draws".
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
  /// The next count. The result may refer to this law.
  [[nodiscard]] virtual std::unique_ptr<CountLaw> predict(double exposure) const = 0;
  /// For a density with one peak.
  [[nodiscard]] virtual Interval hdi(double probability) const;

  [[nodiscard]] Interval eti(double probability) const {
    return {quantile(Tail::below, (1 - probability) / 2), quantile(Tail::above, (1 - probability) / 2)};
  }
  [[nodiscard]] double median() const { return quantile(Tail::below, 0.5); }
};

/// A law that other quantities can be averaged over. It works in log lambda, since lambda itself can underflow.
class NumericLaw : public RateLaw {
 public:
  [[nodiscard]] virtual double tail_at_log(Tail tail, double log_lambda) const = 0;
  [[nodiscard]] virtual double log_quantile(Tail tail, double probability) const = 0;
  /// The mean of a probability that depends on log lambda.
  [[nodiscard]] virtual double average(const Function& probability) const = 0;

  [[nodiscard]] double tail(Tail tail, double lambda) const override { return tail_at_log(tail, std::log(lambda)); }
};

/// The moments of a count that is Poisson given lambda, with `extra` added to its variance.
Moments count_moments(const Moments& lambda, double exposure, double extra = 0);
/// A rough quantile of such a count.
double rough_count_quantile(const RateLaw& lambda, double exposure, double probability);

}  // namespace poisson_lab
