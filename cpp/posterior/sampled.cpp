#include "posterior/sampled.hpp"

#include <algorithm>

namespace poisson_lab {
namespace {

constexpr std::size_t draws_kept = 20000;

double sorted_tail(const Numbers& sorted, Tail tail, double x) {
  const auto boundary = std::ranges::upper_bound(sorted, x);
  return static_cast<double>(tail == Tail::below ? boundary - sorted.begin() : sorted.end() - boundary) /
         real(sorted.size());
}

class SimulatedCounts final : public CountLaw {
 public:
  SimulatedCounts(const std::vector<ParameterDraw>& draws, const Moments& lambda, double exposure)
      : draws_(&draws), lambda_(lambda), exposure_(exposure) {}

  [[nodiscard]] double tail(Tail tail, double count) const override { return sorted_tail(counts(), tail, count); }
  [[nodiscard]] double mass(double count) const override {
    return tail(Tail::below, count) - tail(Tail::below, count - 1);
  }
  [[nodiscard]] double rough_quantile(double probability) const override {
    return sorted_quantile(counts(), probability);
  }
  [[nodiscard]] const Numbers* simulated() const override { return &counts(); }

  [[nodiscard]] double exceedance(double count) const override {
    return over_draws([&](const ParameterDraw& draw) {
      return negative_binomial_tail(Tail::above, count, draw.lambda * exposure_, draw.phi);
    });
  }
  [[nodiscard]] Moments moments() const override {
    const double extra =
        over_draws([&](const ParameterDraw& draw) { return square(draw.lambda * exposure_) / draw.phi; });
    return count_moments(lambda_, exposure_, extra);
  }

 private:
  [[nodiscard]] double over_draws(const std::function<double(const ParameterDraw&)>& f) const {
    double total = 0;
    for (const ParameterDraw& draw : *draws_) total += f(draw);
    return total / real(draws_->size());
  }

  [[nodiscard]] const Numbers& counts() const {
    if (!sorted_.empty()) return sorted_;
    Stream stream(0, 0);
    const std::size_t times = draws_kept / draws_->size();
    Draws counts{1, times * draws_->size(), {}};
    for (const ParameterDraw& draw : *draws_) {
      draw.repeat(exposure_, times, stream, [&](double count) { counts.values.push_back(count); });
    }
    return sorted_ = order(counts).values;
  }

  const std::vector<ParameterDraw>* draws_;
  Moments lambda_;
  double exposure_;
  mutable Numbers sorted_;
};

}  // namespace

std::vector<ParameterDraw> thin(const Output& output, std::size_t most) {
  const Chains& lambda = output.parameters[0];
  const std::size_t length = lambda[0].size();
  const std::size_t total = lambda.size() * length;
  std::vector<ParameterDraw> draws(std::min(most, total));
  for (std::size_t i = 0; i < draws.size(); ++i) {
    const std::size_t place = whole(real(i) * real(total) / real(draws.size()));
    draws[i] = {lambda[place / length][place % length], output.parameters[1][place / length][place % length]};
  }
  return draws;
}

SampledLaw::SampledLaw(const Output& output, const Diagnosis& lambda, const PriorShape& prior, const Totals& totals)
    : lambda_(&lambda),
      draws_(thin(output, draws_kept)),
      outline_{prior.support, prior.order_at_zero + totals.sum, prior.has_moments || totals.exposure > 0},
      // A small phi flattens the likelihood's tail: enough to tame a Cauchy's mean, but not its variance.
      has_variance_(prior.has_moments),
      density_(lambda.sorted, prior.support) {}

double SampledLaw::tail_at_log(Tail tail, double log_lambda) const {
  return sorted_tail(lambda_->sorted, tail, std::exp(log_lambda));
}

double SampledLaw::quantile(Tail tail, double probability) const {
  return sorted_quantile(lambda_->sorted, tail == Tail::below ? probability : 1 - probability);
}

double SampledLaw::log_quantile(Tail tail, double probability) const { return std::log(quantile(tail, probability)); }

double SampledLaw::average(const Function& probability) const {
  const Numbers& sorted = lambda_->sorted;
  double total = 0;
  for (std::size_t i = 0; i < draws_.size(); ++i) {
    total += probability(std::log(sorted[whole((real(i) + 0.5) * real(sorted.size()) / real(draws_.size()))]));
  }
  return total / real(draws_.size());
}

Moments SampledLaw::moments() const {
  return {outline_.has_moments ? Maybe(lambda_->summary.mean) : std::nullopt,
          has_variance_ ? lambda_->summary.sd : std::nullopt};
}

Moments SampledLaw::inverse_moments() const {
  Numbers inverses = lambda_->sorted;
  for (double& value : inverses) value = 1 / value;
  return {outline_.order_at_zero > 1 ? if_finite(mean(inverses)) : std::nullopt,
          outline_.order_at_zero > 2 ? if_finite(std::sqrt(variance(inverses))) : std::nullopt};
}

std::unique_ptr<CountLaw> SampledLaw::predict(double exposure) const {
  return std::make_unique<SimulatedCounts>(draws_, moments(), exposure);
}

}  // namespace poisson_lab
