// The posterior under the Poisson likelihood and any prior, by numerical integration alone.
#pragma once

#include <span>

#include "model/poisson.hpp"
#include "posterior/law.hpp"

namespace poisson_lab {

/// Walks outwards from the mode on the real line, in panels over which the density changes gently, and keeps each
/// panel's mass. So the range follows the posterior, and a far tail is as accurate, relatively, as the middle.
class IntegratedLaw final : public NumericLaw {
 public:
  /// The walk ends where the log density has fallen by `depth`: by default, as far as a double reaches.
  IntegratedLaw(const Prior& prior, const PoissonLikelihood& likelihood, double depth = 700);

  [[nodiscard]] double log_evidence() const;
  [[nodiscard]] const PoissonPosterior<Prior>& target() const { return target_; }
  /// The normalised density of the target's coordinate.
  [[nodiscard]] double density_at(double z) const { return height(z) / area(); }
  [[nodiscard]] double position_of_quantile(Tail tail, double probability) const;

  [[nodiscard]] const char* source() const override { return "quadrature"; }
  [[nodiscard]] PriorShape outline() const override;
  [[nodiscard]] double log_density(double lambda) const override;
  [[nodiscard]] double tail_at_log(Tail tail, double log_lambda) const override;
  [[nodiscard]] double log_quantile(Tail tail, double probability) const override;
  [[nodiscard]] double quantile(Tail tail, double probability) const override;
  [[nodiscard]] double average(const Function& probability) const override;
  [[nodiscard]] double mode() const override;
  [[nodiscard]] Moments moments() const override;
  [[nodiscard]] Moments inverse_moments() const override;
  [[nodiscard]] std::unique_ptr<CountLaw> predict(double exposure) const override;

 private:
  [[nodiscard]] double log_height(double z) const;
  [[nodiscard]] double height(double z) const { return std::exp(log_height(z)); }
  [[nodiscard]] double area() const { return below_.back(); }
  [[nodiscard]] double mass_between(double from, double to) const;
  [[nodiscard]] Numbers walk(double direction, double depth) const;
  /// The edges between which the density, times e^log_weight, is not negligible.
  [[nodiscard]] std::span<const double> edges_for(const Function& log_weight) const;
  /// Of lambda to the power 1 or -1.
  [[nodiscard]] Moments power_moments(double power) const;

  PoissonPosterior<Prior> target_;
  Numbers edges_;
  Numbers log_heights_;
  /// The unnormalised mass on either side of each edge.
  Numbers below_;
  Numbers above_;
};

}  // namespace poisson_lab
