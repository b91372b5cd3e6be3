// Simulation-based calibration (Talts et al. 2018): if parameters come from the prior and data from the model, their
// ranks among a right sampler's draws are uniform.
#include <iostream>

#include "mcmc/chains.hpp"
#include "mcmc/nuts.hpp"
#include "model/targets.hpp"
#include "support.hpp"

using namespace poisson_lab;

namespace {

constexpr std::size_t kept = 49;
constexpr std::size_t bins = 10;
/// Low enough that thirty sound checks together fail about once in 3,000 tries.
constexpr double least_p_value = 1e-5;

using Fitter = std::function<Output(const Counts&, const SamplerSpec&)>;

double uniformity(const std::array<double, bins>& ranks, std::size_t replications) {
  const double expected = real(replications) / bins;
  double pearson = 0;
  for (const double count : ranks) pearson += square(count - expected) / expected;
  return gamma_tail(Tail::above, (bins - 1) / 2.0, pearson / 2);
}

/// The p-value of uniform ranks, for each parameter.
Numbers calibrate(const Prior& prior, const Likelihood& likelihood, const std::string& method, std::size_t replications,
                  const Fitter& fit) {
  // Without data the parameters are independent, and each follows its prior.
  const auto before_data = posterior_of(likelihood, prior, Counts(listed({})));
  const Numbers exposures{1, 0.5, 2, 1, 0.25};
  // Ranks are uniform only among draws far enough apart to be independent.
  const std::size_t thinning = method == "nuts" ? 6 : 30;
  Stream stream(2018, 0);
  std::vector<std::array<double, bins>> ranks(likelihood.parameters.size());
  for (std::size_t replication = 0; replication < replications; ++replication) {
    Numbers truth;
    for (std::size_t i = 0; i < ranks.size(); ++i) truth.push_back(before_data->quantile(i, stream.uniform()));
    const Output output = fit(simulated(likelihood, truth, exposures, stream),
                              {method, 1, 300, real(kept * thinning), real(replication), {}, {}, {}});
    for (std::size_t parameter = 0; parameter < ranks.size(); ++parameter) {
      std::size_t rank = 0;
      for (std::size_t i = 0; i < kept; ++i) {
        if (output.parameters[parameter][0][i * thinning] < truth[parameter]) ++rank;
      }
      ++ranks[parameter][rank * bins / (kept + 1)];
    }
  }
  Numbers p_values;
  for (const auto& counts : ranks) p_values.push_back(uniformity(counts, replications));
  return p_values;
}

void check_every_combination(std::size_t replications, bool report) {
  for (const PriorSpec& spec : every_prior()) {
    const Prior prior = Prior::from(spec);
    for (const Likelihood* likelihood : likelihoods) {
      for (const char* method : {"nuts", "metropolis"}) {
        CAPTURE(spec.family, likelihood->name, method);
        const Fitter fit = [&](const Counts& counts, const SamplerSpec& sampler) {
          return sample(*likelihood, prior, counts, sampler);
        };
        for (const double p : calibrate(prior, *likelihood, method, replications, fit)) {
          if (report) std::cout << spec.family << ", " << likelihood->name << ", " << method << ": p = " << p << '\n';
          CHECK(p > least_p_value);
        }
      }
    }
  }
}

struct WithoutJacobian : RateTarget<PoissonLikelihood> {
  Density<1> operator()(const Vector<1>& z) const {
    const RatePoint at = anchor.transform(offset(z[0]).value).rate;
    const auto [value, slope] = prior.log_ratio(at) + likelihood.log_ratio(at);
    return {value, {slope * scale()}};
  }
};

}  // namespace

TEST_CASE("every prior, likelihood and sampler is calibrated") { check_every_combination(150, false); }

TEST_CASE("calibration fails for a density without its Jacobian", "[full-calibration]") {
  const Prior prior = Prior::from({"gamma", {{"shape", 1.5}, {"rate", 3}}});
  const Fitter wrong = [&](const Counts& counts, const SamplerSpec& spec) {
    const PoissonLikelihood likelihood(counts);
    ChainRun<Nuts, WithoutJacobian> run({{prior, likelihood, anchor_for(prior, likelihood)}},
                                        {1, whole(spec.draws), whole(spec.seed), {whole(spec.warmup)}});
    run.advance(infinity);
    return run.output();
  };
  CHECK(calibrate(prior, poisson, "nuts", 150, wrong)[0] < least_p_value);
}

TEST_CASE("calibration holds over 2,000 replications", "[.][full-calibration]") { check_every_combination(2000, true); }
