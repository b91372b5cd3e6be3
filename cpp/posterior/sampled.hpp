// The posterior under the negative binomial likelihood, known only through its draws.
#pragma once

#include "diagnostics/kde.hpp"
#include "diagnostics/summary.hpp"
#include "mcmc/run.hpp"
#include "model/counts.hpp"
#include "posterior/law.hpp"
#include "random/poisson_variate.hpp"
#include "random/stream.hpp"

namespace poisson_lab {

/// One draw of the parameters. A Poisson has an infinite phi.
struct ParameterDraw {
  double lambda;
  double phi = infinity;

  /// Passes `times` simulated counts to `take`.
  void repeat(double exposure, std::size_t times, Stream& stream, const auto& take) const {
    const auto variate = [&](double rate) { return PoissonVariate(std::min(rate * exposure, 1e300)); };
    if (phi < infinity) {
      for (std::size_t i = 0; i < times; ++i) take(variate(lambda * stream.gamma(phi) / phi)(stream));
    } else {
      const PoissonVariate poisson = variate(lambda);
      for (std::size_t i = 0; i < times; ++i) take(poisson(stream));
    }
  }
};

/// At most `most` of a run's draws, evenly spaced.
std::vector<ParameterDraw> thin(const Output& output, std::size_t most);

class SampledLaw final : public NumericLaw {
 public:
  /// `lambda` must outlive this.
  SampledLaw(const Output& output, const Diagnosis& lambda, const PriorShape& prior, const Totals& totals);

  [[nodiscard]] const char* source() const override { return "draws"; }
  [[nodiscard]] PriorShape outline() const override { return outline_; }
  [[nodiscard]] double log_density(double lambda) const override { return std::log(density_(lambda)); }
  [[nodiscard]] double tail_at_log(Tail tail, double log_lambda) const override;
  [[nodiscard]] double log_quantile(Tail tail, double probability) const override;
  [[nodiscard]] double quantile(Tail tail, double probability) const override;
  [[nodiscard]] Interval hdi(double probability) const override { return sorted_hdi(lambda_->sorted, probability); }
  [[nodiscard]] double average(const Function& probability) const override;
  [[nodiscard]] double mode() const override { return density_.mode(); }
  [[nodiscard]] Moments moments() const override;
  [[nodiscard]] Moments inverse_moments() const override;
  [[nodiscard]] std::unique_ptr<CountLaw> predict(double exposure) const override;

 private:
  const Diagnosis* lambda_;
  std::vector<ParameterDraw> draws_;
  PriorShape outline_;
  bool has_variance_;
  DensityEstimate density_;
};

}  // namespace poisson_lab
