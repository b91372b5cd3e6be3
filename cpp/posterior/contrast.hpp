// Two independent posteriors compared.
#pragma once

#include "posterior/count_law.hpp"
#include "posterior/quadrature.hpp"
#include "spec/spec.hpp"

namespace poisson_lab {

/// One group's posterior, twice: at its most exact, and in the form that can be averaged over.
struct Group {
  const RateLaw* law;
  const IntegratedLaw* integrated;
};

struct Region {
  double below;
  double inside;
  double above;
};

struct Contrast {
  /// Empty where infinite, or beyond what a double holds.
  Maybe mean;
  Maybe sd;
  Maybe median;
  std::array<Maybe, 2> eti;
  std::optional<Region> region;
};

/// The law of A - B, or of log(A / B).
class ContrastLaw {
 public:
  enum class Kind : bool { difference, log_ratio };

  ContrastLaw(const Group& a, const Group& b, Kind kind);

  [[nodiscard]] double tail(Tail tail, double x) const { return tail_within(tail, x, {1e-8}); }
  /// The tail at a value that differs from `x` by its rounding, which matters only for a law as narrow as that.
  [[nodiscard]] double tail_near(Tail tail, double x) const { return tail_within(tail, x, {1e-8, 1}); }
  /// To within about `accuracy` times the law's width.
  [[nodiscard]] double quantile(Tail tail, double probability, double accuracy = 1e-10) const;
  /// Of the difference, or of the ratio itself.
  [[nodiscard]] Contrast summary(double probability, const RegionSpec& region = {}) const;

 private:
  [[nodiscard]] Region split_by(const std::array<Maybe, 2>& ends) const;
  [[nodiscard]] double tail_within(Tail tail, double x, Tolerances tolerances) const;
  [[nodiscard]] double own_quantile(const Group& group, Tail tail, double probability) const;

  Group a_;
  Group b_;
  Kind kind_;
  bool a_is_narrower_;
};

/// P(A > B) for two independent counts.
double probability_greater(const CountLaw& a, const CountLaw& b);

}  // namespace poisson_lab
