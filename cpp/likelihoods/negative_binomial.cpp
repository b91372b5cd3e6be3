// Counts that are negative binomial given lambda and phi.
#include "model/negative_binomial.hpp"

#include "likelihoods/list.hpp"
#include "likelihoods/negative_binomial_prediction.hpp"
#include "mcmc/launch.hpp"
#include "posterior/marginal_likelihood.hpp"
#include "random/replicated_count.hpp"
#include "spec/defaults.hpp"

namespace poisson_lab {
namespace {

class NegativeBinomialPosterior final : public Posterior {
 public:
  NegativeBinomialPosterior(const Prior& prior, std::shared_ptr<const JointLikelihood> likelihood,
                            std::shared_ptr<const RateLikelihood> marginal)
      : rate_(prior, std::move(marginal)), joint_(prior, std::move(likelihood), rate_.anchor()) {}

  [[nodiscard]] const GammaLaw* closed_form() const override { return nullptr; }
  [[nodiscard]] const IntegratedLaw& integrated() const override { return rate_; }
  [[nodiscard]] double quantile(std::size_t parameter, double probability) const override {
    if (parameter == 0) return rate_.quantile(Tail::below, probability);
    // Phi falls as its position rises.
    return NegativeBinomialLikelihood::phi_at(joint_.position_quantile(1 - probability));
  }
  [[nodiscard]] std::unique_ptr<CountLaw> predict(double exposure) const override {
    return predict_negative_binomial(rate_, joint_, exposure);
  }
  [[nodiscard]] std::vector<Numbers> typical_parameters(std::size_t size) const override {
    return joint_.typical_parameters(size);
  }
  [[nodiscard, gnu::cold]] std::unique_ptr<Run> launch(const SamplerSpec& sampler) const override {
    // Without overdispersion the posterior of 1 / sqrt(phi) ends in a wall.
    return launch_sampler(joint_.target(sampler.proposal_sd.has_value()), sampler, rate_.anchor().fingerprint(),
                          defaults::target_accept_at_wall);
  }

 private:
  IntegratedLaw rate_;
  JointPosterior joint_;
};

class NegativeBinomialModel final : public Model {
 public:
  [[gnu::cold, gnu::noinline]] explicit NegativeBinomialModel(const Counts& counts)
      : likelihood_(std::make_shared<NegativeBinomialLikelihood>(counts.table())),
        marginal_(std::make_shared<MarginalLikelihood>(likelihood_)) {}

  [[nodiscard]] std::unique_ptr<Posterior> posterior(const Prior& prior) const override {
    return std::make_unique<NegativeBinomialPosterior>(prior, likelihood_, marginal_);
  }
  [[nodiscard]] std::unique_ptr<RateLaw> normalised() const override { return nullptr; }

 private:
  std::shared_ptr<const JointLikelihood> likelihood_;
  std::shared_ptr<const RateLikelihood> marginal_;
};

/// Each count is Poisson about a mean of its own, which is Gamma with shape phi.
void fill(std::span<Row> rows, double mean, const Numbers& values, Stream& stream) {
  for (Row& row : rows) fill_poisson(std::span(&row, 1), mean * stream.gamma(values[1]) / values[1], stream);
}

double log_mass(double count, double mean, const Numbers& values) {
  return LogNegativeBinomial(count, values[1])(std::log(mean)).value;
}

double mass_ratio(double count, double mean, const Numbers& values) {
  return (count + values[1]) / (mean + values[1]) * mean / (count + 1);
}

double variance(double mean, const Numbers& values) { return mean + square(mean) / values[1]; }

/// The prior gives 1 / sqrt(phi) a positive density at 0, and no data remove it, so phi's mean is infinite.
constexpr std::array parameters{ModelParameter{"lambda", true}, ModelParameter{"phi", false}};

}  // namespace

constinit const Likelihood negative_binomial{
    .name = "negative-binomial",
    .parameters = parameters,
    .takes_totals = false,
    .model = [](const Counts& counts) -> std::unique_ptr<Model> {
      return std::make_unique<NegativeBinomialModel>(counts);
    },
    .counts = {fill, log_mass, mass_ratio, variance},
    .objections = [](const Counts&, double) { return std::vector<Warning>(); },
    .log_linear = [](std::span<const Row> rows) -> std::unique_ptr<LogLinear> {
      return std::make_unique<NegativeBinomialCells>(rows);
    },
};

}  // namespace poisson_lab
