#include "likelihoods/poisson_prediction.hpp"

#include <algorithm>

namespace poisson_lab {
namespace {

double rough_count_quantile(const RateLaw& lambda, double exposure, double probability) {
  const double centre = exposure * lambda.median();
  const double from_lambda = exposure * lambda.quantile(Tail::below, probability) - centre;
  const double from_chance = normal_quantile(probability) * std::sqrt(centre);
  return std::max(0.0, centre + std::copysign(std::hypot(from_lambda, from_chance), from_chance));
}

/// A Gamma mixture of Poissons is a negative binomial.
class GammaMixture final : public CountLaw {
 public:
  GammaMixture(const GammaLaw& lambda, double exposure) : lambda_(lambda), exposure_(exposure) {}

  [[nodiscard]] double tail(Tail tail, double count) const override {
    const auto [shape, rate] = lambda_.parameters();
    return negative_binomial_tail(tail, count, exposure_ * shape / rate, shape);
  }
  [[nodiscard]] double mass(double count) const override {
    const auto [shape, rate] = lambda_.parameters();
    return std::exp(LogNegativeBinomial(count, shape)(std::log(exposure_ * shape / rate)).value);
  }
  [[nodiscard]] Moments moments() const override { return count_moments(lambda_.moments(), exposure_); }
  [[nodiscard]] double rough_quantile(double probability) const override {
    return rough_count_quantile(lambda_, exposure_, probability);
  }

 private:
  GammaLaw lambda_;
  double exposure_;
};

/// Eight sd on either side of a Poisson's mean.
Interval reach_of(double mean) { return {mean - 8 * std::sqrt(mean), mean + 8 * std::sqrt(mean)}; }

class IntegratedMixture final : public CountLaw {
 public:
  IntegratedMixture(const IntegratedLaw& lambda, const Totals& totals, double exposure)
      : lambda_(&lambda), totals_(totals), exposure_(exposure) {}

  [[nodiscard]] double tail(Tail tail, double count) const override {
    if (count > too_fine) return lambda_->tail(tail, count / exposure_);
    const auto [low, high] = reach_of(count + 1);
    return lambda_->average(
        [&](double log_lambda) { return poisson_tail(tail, count, exposure_ * std::exp(log_lambda)); },
        {std::log(low / exposure_), std::log(high / exposure_)});
  }
  /// By Bayes' rule, from the posterior that the count would lead to: a narrow spike could slip between nodes.
  [[nodiscard]] double mass(double count) const override {
    if (count > too_fine) return std::exp(lambda_->log_density(count / exposure_)) / exposure_;
    const Totals more{totals_.sum + count, totals_.exposure + exposure_};
    const IntegratedLaw after(lambda_->prior(), std::make_shared<PoissonLikelihood>(more), rounding_depth);
    const double at = after.anchor().transform.anchor();
    return std::exp(log_poisson(count, at * exposure_) + lambda_->log_density(at) - after.log_density(at));
  }
  [[nodiscard]] Moments moments() const override { return count_moments(lambda_->moments(), exposure_); }
  [[nodiscard]] double rough_quantile(double probability) const override {
    return rough_count_quantile(*lambda_, exposure_, probability);
  }
  [[nodiscard]] Numbers landmarks() const override {
    Numbers counts = CountLaw::landmarks();
    for (const double end : lambda_->outline().support) {
      if (end == infinity) continue;
      for (const double count : reach_of(end * exposure_)) counts.push_back(count);
    }
    return counts;
  }

 private:
  /// From here on a Poisson's own variation, a billionth of its mean, is nothing beside lambda's.
  static constexpr double too_fine = 1e18;

  const IntegratedLaw* lambda_;
  Totals totals_;
  double exposure_;
};

}  // namespace

std::unique_ptr<CountLaw> predict_poisson(const GammaLaw& lambda, double exposure) {
  return std::make_unique<GammaMixture>(lambda, exposure);
}

std::unique_ptr<CountLaw> predict_poisson(const IntegratedLaw& lambda, const Totals& totals, double exposure) {
  return std::make_unique<IntegratedMixture>(lambda, totals, exposure);
}

}  // namespace poisson_lab
