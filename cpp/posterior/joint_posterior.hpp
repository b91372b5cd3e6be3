// The posterior of lambda and one more parameter, integrated in slices: over lambda at each position of the other.
#pragma once

#include "math/survey.hpp"
#include "model/targets.hpp"

namespace poisson_lab {

class JointPosterior {
 public:
  /// The log of a function to average, concave in log lambda, with its slope in that.
  using LogWeight = std::function<Tangent(double log_lambda, double position)>;

  struct Slice {
    double position;
    double probability;
    /// Over lambda's offset from the anchor.
    NodeRule rates;
  };

  JointPosterior(const Prior& prior, std::shared_ptr<const JointLikelihood> likelihood, const Anchor& anchor);

  [[nodiscard]] const RateTransform& transform() const { return anchor_.transform; }
  /// All but about a billionth of the probability.
  [[nodiscard]] const std::vector<Slice>& slices() const { return slices_; }
  /// The log of the mean of e^weight, wherever that product has its peaks.
  [[nodiscard]] double log_mean(const LogWeight& weight) const;
  /// The same within one slice, searching from this offset in steps of this size.
  [[nodiscard]] double log_mean(const Slice& slice, const LogWeight& weight, double start, double step) const;
  [[nodiscard]] double position_quantile(double probability) const { return positions_.quantile(probability); }

  /// Lambda and the other parameter, at `size` points that each stand for an equal share of the probability.
  [[nodiscard]] std::vector<Numbers> typical_parameters(std::size_t size) const;
  /// With `linear_rate`, the first coordinate stays proportional to lambda's offset.
  [[nodiscard]] JointTarget target(bool linear_rate) const;

 private:
  /// The weighted log density of lambda's offset, for as long as the weight lives.
  [[nodiscard]] LogDensity given(double position, const LogWeight& weight) const;
  [[nodiscard]] NodeRule rates_at(double position, const LogWeight& weight = {}) const;
  /// The weighted log density of the position, with lambda integrated out.
  [[nodiscard]] Tangent marginal(double position, const LogWeight& weight) const;
  /// `at_node` is that marginal's value.
  [[nodiscard]] NodeRule lay_positions(const LogWeight& weight, const Function& at_node) const;

  Prior prior_;
  std::shared_ptr<const JointLikelihood> likelihood_;
  Anchor anchor_;
  std::vector<Slice> slices_;
  NodeRule positions_;
};

}  // namespace poisson_lab
