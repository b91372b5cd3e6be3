#include "mcmc/chains.hpp"
#include "mcmc/nuts.hpp"
#include "support.hpp"

using namespace poisson_lab;

namespace {

/// Three normals with these sd, the first two correlated.
struct Normals {
  static constexpr std::size_t dimension = 3;
  Vector<3> sd;
  double correlation;

  Density<3> operator()(const Vector<3>& x) const {
    const Vector<3> z{x[0] / sd[0], x[1] / sd[1], x[2] / sd[2]};
    const double rest = 1 - square(correlation);
    const Vector<3> pull{(z[0] - correlation * z[1]) / rest, (z[1] - correlation * z[0]) / rest, z[2]};
    return {-(z[0] * pull[0] + z[1] * pull[1] + z[2] * pull[2]) / 2,
            {-pull[0] / sd[0], -pull[1] / sd[1], -pull[2] / sd[2]}};
  }
  static Vector<3> parameters(const Vector<3>& x) { return x; }
};

/// A normal that is NaN beyond 1.
struct Cliff {
  static constexpr std::size_t dimension = 1;
  Density<1> operator()(const Vector<1>& x) const { return {x[0] > 1 ? std::nan("") : -square(x[0]) / 2, {-x[0]}}; }
  static Vector<1> parameters(const Vector<1>& x) { return x; }
};

template <class Model>
Output run_nuts(const Model& model, std::size_t warmup = 1000, std::size_t draws = 2000) {
  ChainRun<Nuts, Model> run(model, {4, draws, 1, {warmup}});
  run.advance(infinity);
  return run.output();
}

void check_moments(const Chains& chains, double mean, Maybe sd = {}) {
  const Summary found = diagnose(chains).summary;
  CHECK_THAT(found.mean, WithinAbs(mean, allowed_errors * present(found.mcse_mean)));
  if (sd) CHECK_THAT(present(found.sd), WithinAbs(*sd, allowed_errors * present(found.mcse_sd)));
}

}  // namespace

TEST_CASE("NUTS finds a correlated normal") {
  const Output output = run_nuts(Normals{{1, 1, 1}, 0.95});
  for (const Chains& coordinate : output.parameters) check_moments(coordinate, 0, 1);
  Chains products = output.parameters[0];
  for (std::size_t chain = 0; chain < products.size(); ++chain) {
    for (std::size_t i = 0; i < products[chain].size(); ++i) products[chain][i] *= output.parameters[1][chain][i];
  }
  check_moments(products, 0.95);
  CHECK(output.divergences == 0);
}

TEST_CASE("warm-up learns a badly scaled normal's metric") {
  const Normals model{{0.01, 1, 300}, 0};
  const Output output = run_nuts(model);
  for (std::size_t i = 0; i < 3; ++i) check_moments(output.parameters[i], 0, model.sd[i]);
  CHECK(output.greatest_depth <= 6);
  CHECK(output.saturations == 0);
}

TEST_CASE("without warm-up the same target exhausts the tree's depth") {
  const Output output = run_nuts(Normals{{0.01, 1, 300}, 0}, 0, 20);
  CHECK(output.greatest_depth == Nuts<Normals>::greatest_depth);
  CHECK(output.saturations > 0);
}

TEST_CASE("a NaN density is a divergence, and is never drawn") {
  const Output output = run_nuts(Cliff());
  CHECK(output.divergences > 0);
  CHECK(diagnose(output.parameters[0]).sorted.back() <= 1);
}

TEST_CASE("both samplers agree with quadrature under every prior and likelihood") {
  const Counts counts(listed({2, 0, 1, 1, 4, 0, 2, 1, 0, 3, 1, 1}));
  for (const PriorSpec& spec : every_prior()) {
    const Prior prior = Prior::from(spec);
    for (const Likelihood* likelihood : likelihoods) {
      const auto posterior = posterior_of(*likelihood, prior, counts);
      const Moments truth = posterior->integrated().moments();
      for (const char* method : {"nuts", "metropolis"}) {
        CAPTURE(spec.family, likelihood->name, method);
        const Output output = sample(*likelihood, prior, counts, usual_sampler(method));
        check_moments(output.parameters[0], present(truth.mean), truth.sd);
        for (std::size_t i = 0; i < output.parameters.size(); ++i) {
          Chains below = output.parameters[i];
          const double quantile = posterior->quantile(i, 0.3);
          for (Numbers& chain : below)
            std::ranges::transform(chain, chain.begin(), [=](double x) { return x < quantile; });
          check_moments(below, 0.3);
        }
      }
    }
  }
}

TEST_CASE("draws depend on the seed and the chain, not on pauses or on the other chains") {
  const Prior prior = Prior::from(usual_settings().prior);
  const Counts counts(listed({2, 0, 1}));
  const Chains whole = sample(poisson, prior, counts, usual_sampler("nuts")).parameters[0];
  SamplerSpec fewer = usual_sampler("nuts");
  fewer.chains = 2;
  const auto paused = posterior_of(poisson, prior, counts)->launch(fewer);
  int pauses = 0;
  for (; !paused->finished(); ++pauses) paused->advance(0);
  CHECK(pauses > 2);
  CHECK(paused->output().parameters[0] == Chains(whole.begin(), whole.begin() + 2));
  CHECK(whole[0] != whole[1]);
  CHECK(sample(poisson, prior, counts, usual_sampler("nuts", 2)).parameters[0][0] != whole[0]);
}
