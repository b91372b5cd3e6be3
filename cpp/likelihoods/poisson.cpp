// Counts that are Poisson given lambda.
#include "checks/dispersion.hpp"
#include "likelihoods/list.hpp"
#include "likelihoods/poisson_prediction.hpp"
#include "mcmc/launch.hpp"
#include "model/targets.hpp"
#include "random/replicated_count.hpp"
#include "spec/defaults.hpp"

namespace poisson_lab {
namespace {

/// Empty if the posterior is nearly normal as it is, which saves a run a third of its time.
[[gnu::cold]] Numbers warp_for(const RateTarget<PoissonLikelihood>& plain) {
  const LogDensity log_density = [&](double offset) {
    const auto [value, gradient] = plain({offset / plain.scale()});
    return Tangent{value, gradient[0] / plain.scale()};
  };
  const NodeRule rule = lay_nodes(log_density, std::array{Summit{{0, log_density(0).value, 0}, plain.scale()}});
  const Numbers ends = rule.rough_quantiles(std::array{-3.0, 3.0});
  const bool normal = std::max(std::abs(ends[0] / plain.scale() + 3), std::abs(ends[1] / plain.scale() - 3)) < 0.3;
  return normal ? Numbers() : rule.rough_quantiles(SplineWeights::scores());
}

class PoissonPosterior final : public Posterior {
 public:
  PoissonPosterior(const Prior& prior, std::shared_ptr<const PoissonLikelihood> likelihood)
      : prior_(prior), likelihood_(std::move(likelihood)), exact_(conjugate(prior, *likelihood_)) {}

  [[nodiscard]] const GammaLaw* closed_form() const override { return exact_ ? &*exact_ : nullptr; }
  [[nodiscard]] const IntegratedLaw& integrated() const override {
    return integrated_ ? *integrated_ : integrated_.emplace(prior_, likelihood_);
  }
  [[nodiscard]] double quantile(std::size_t /*parameter*/, double probability) const override {
    return rate().quantile(Tail::below, probability);
  }
  [[nodiscard]] std::unique_ptr<CountLaw> predict(double exposure) const override {
    return exact_ ? predict_poisson(*exact_, exposure) : predict_poisson(integrated(), likelihood_->totals(), exposure);
  }
  [[nodiscard]] std::vector<Numbers> typical_parameters(std::size_t size) const override {
    std::vector<Numbers> points(size);
    for (std::size_t i = 0; i < size; ++i) points[i] = {quantile(0, (real(i) + 0.5) / real(size))};
    return points;
  }
  [[nodiscard, gnu::cold]] std::unique_ptr<Run> launch(const SamplerSpec& sampler) const override {
    RateTarget target{prior_, *likelihood_, anchor_for(prior_, *likelihood_)};
    // A proposal width is given on log lambda itself, so there the scale stays as it is.
    if (!sampler.proposal_sd) target.warp = warp_for(target);
    return launch_sampler(target, sampler, target.anchor.fingerprint(), defaults::target_accept);
  }

 private:
  Prior prior_;
  std::shared_ptr<const PoissonLikelihood> likelihood_;
  std::optional<GammaLaw> exact_;
  mutable std::optional<IntegratedLaw> integrated_;
};

class PoissonModel final : public Model {
 public:
  explicit PoissonModel(const Counts& counts) : likelihood_(std::make_shared<PoissonLikelihood>(counts)) {}

  [[nodiscard]] std::unique_ptr<Posterior> posterior(const Prior& prior) const override {
    return std::make_unique<PoissonPosterior>(prior, likelihood_);
  }
  [[nodiscard]] std::unique_ptr<RateLaw> normalised() const override {
    const auto [sum, exposure] = likelihood_->totals();
    return exposure > 0 ? law_after({GammaPrior{sum + 1, exposure}}, {}) : nullptr;
  }

 private:
  std::shared_ptr<const PoissonLikelihood> likelihood_;
};

constexpr CountFamily family{
    .fill = [](std::span<Row> rows, double mean, const Numbers&, Stream& stream) { fill_poisson(rows, mean, stream); },
    .log_mass = [](double count, double mean, const Numbers&) { return log_poisson(count, mean); },
    .mass_ratio = [](double count, double mean, const Numbers&) { return mean / (count + 1); },
    .variance = [](double mean, const Numbers&) { return mean; },
};

[[gnu::cold]] std::vector<Warning> objections(const Counts& counts, double fitted) {
  const auto dispersion = test_dispersion(counts, fitted);
  if (!dispersion || !dispersion->excessive()) return {};
  return {{"overdispersion", false, dispersion->ratio}};
}

constexpr std::array parameters{ModelParameter{"lambda", true}};

}  // namespace

constinit const Likelihood poisson{
    .name = "poisson",
    .parameters = parameters,
    .takes_totals = true,
    .model = [](const Counts& counts) -> std::unique_ptr<Model> { return std::make_unique<PoissonModel>(counts); },
    .counts = family,
    .objections = objections,
    .log_linear = [](std::span<const Row>) -> std::unique_ptr<LogLinear> { return std::make_unique<PoissonCells>(); },
};

}  // namespace poisson_lab
