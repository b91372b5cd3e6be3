#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/negative_binomial.hpp>

#include "gradient.hpp"
#include "math/calculus.hpp"
#include "mcmc/target.hpp"
#include "model/negative_binomial.hpp"
#include "posterior/joint_posterior.hpp"
#include "posterior/marginal_likelihood.hpp"
#include "random/numpy_generator.hpp"

using namespace poisson_lab;

namespace {

double log_mass(double count, double mean, double phi) {
  const std::array rows{Row{count, 1, 1}};
  return NegativeBinomialLikelihood(rows).log_value(std::log(mean), std::log(phi), phi).value;
}

JointTarget joint_target(const Prior& prior, const Counts& counts) {
  const std::shared_ptr<const JointLikelihood> likelihood =
      std::make_shared<NegativeBinomialLikelihood>(counts.table());
  return JointPosterior(prior, likelihood, anchor_for(prior, MarginalLikelihood(likelihood))).target(false);
}

}  // namespace

TEST_CASE("the generator begins as NumPy's does") { CHECK(NumpyGenerator(42).uniform() == 0.7739560485559633); }

TEST_CASE("the chapter's sample has 100 values that add up to 183") {
  const Counts counts({Simulation{100, 2, 42}, {}, {}, {}, {}, {}});
  CHECK(counts.n() == 100);
  CHECK(counts.totals().sum == 183);
  CHECK(counts.first(5).sum == 4 + 3 + 3 + 2 + 1);
}

TEST_CASE("the Gamma density at 0 is infinite, the rate, or 0") {
  CHECK(std::exp(gamma_log_density(0.5, 2, 0)) == infinity);
  CHECK_THAT(std::exp(gamma_log_density(1, 2, 0)), WithinRel(2.0, 1e-15));
  CHECK(std::exp(gamma_log_density(3, 2, 0)) == 0);
}

TEST_CASE("tails and quantiles of a huge shape are right") {
  for (const double shape : {1.1e6, 3e8}) {
    const boost::math::gamma_distribution<double> gamma(shape);
    for (const double p : {0.4, 1e-3, 1e-12}) {
      CHECK_THAT(gamma_quantile(Tail::below, shape, p), WithinRel(quantile(gamma, p), 1e-13));
      CHECK_THAT(gamma_quantile(Tail::above, shape, p), WithinRel(quantile(complement(gamma, p)), 1e-13));
    }
    for (const double sds : {0.1, 3.0, 6.0}) {
      const double reach = sds * std::sqrt(shape);
      CHECK_THAT(gamma_tail(Tail::below, shape, shape - reach), WithinRel(cdf(gamma, shape - reach), 1e-9));
      CHECK_THAT(gamma_tail(Tail::above, shape, shape + reach), WithinRel(cdf(complement(gamma, shape + reach)), 1e-9));
    }
  }
  // At 30 sd Boost's own series is good to only eight digits; these are mpmath's.
  CHECK_THAT(gamma_tail(Tail::below, 1.1e6, 1.1e6 - 30 * std::sqrt(1.1e6)), WithinRel(7.62480443572725e-202, 1e-9));
  CHECK_THAT(gamma_tail(Tail::above, 3e8, 3e8 + 30 * std::sqrt(3e8)), WithinRel(8.24447860628247e-198, 1e-9));
}

TEST_CASE("every prior has area 1, and its ratios are those of its density") {
  for (const PriorSpec& spec : every_prior()) {
    CAPTURE(spec.family);
    const Prior prior = Prior::from(spec);
    const auto [lower, upper] = prior.outline().support;
    const Numbers edges = evenly_spaced({std::max(std::log(lower), -40.0), std::min(std::log(upper), 40.0)}, 81);
    const double area = integrate([&](double x) { return std::exp(x + prior.log_density(std::exp(x))); }, edges);
    CHECK_THAT(area, WithinRel(1.0, 1e-9));
    const RateTransform transform({lower, upper}, 0.3);
    const RatePoint point = transform(-1.7).rate;
    CHECK_THAT(prior.log_ratio(point).value,
               WithinAbs(prior.log_density(point.value) - prior.log_density(point.anchor), 1e-12));
  }
}

TEST_CASE("gradients are finite differences, under every prior and likelihood") {
  const Counts counts(listed({0, 1, 0, 6}, Numbers{1, 0.5, 2, 1}));
  const PoissonLikelihood likelihood(counts);
  for (const PriorSpec& spec : every_prior()) {
    CAPTURE(spec.family);
    const Prior prior = Prior::from(spec);
    const JointTarget joint = joint_target(prior, counts);
    RateTarget<PoissonLikelihood> warped{prior, likelihood, anchor_for(prior, likelihood)};
    for (const double score : SplineWeights::scores()) warped.warp.push_back(score - std::exp(-score / 3));
    for (const double z : {-5.1, -1.3, 0.01, 2.2, 4.3}) {
      CAPTURE(z);
      check_gradient(RateTarget<PoissonLikelihood>{prior, likelihood, warped.anchor}, {z});
      check_gradient(warped, {z});
      check_gradient(joint, {-z / 2, z});
    }
  }
}

TEST_CASE("a start is where it was asked to be") {
  const Counts counts(listed({0, 3, 0}));
  for (const PriorSpec& spec : every_prior()) {
    const Prior prior = Prior::from(spec);
    const JointTarget model = joint_target(prior, counts);
    CHECK_THAT(model.parameters(model.with_lambda({0, 0.7}, 1.25))[0], WithinRel(1.25, 1e-12));
  }
}

TEST_CASE("the negative binomial's log mass is right all the way to the Poisson limit") {
  CHECK_THAT(log_mass(7, 3, 1e16), WithinAbs(-3.834875340, 1e-9));
  CHECK_THAT(log_mass(500, 20, 1e5), WithinAbs(-1132.316883867, 1e-9));
  for (const double phi : {1e-3, 0.7, 15.5, 1e4}) {
    for (const double count : {0.0, 1.0, 40.0}) {
      const boost::math::negative_binomial_distribution<double> law(phi, phi / (phi + 6));
      CHECK_THAT(log_mass(count, 6, phi), WithinAbs(std::log(pdf(law, count)), 1e-10));
    }
  }
  // It nears the limit as ((y - mean)^2 - y) / (2 phi), with no step on the way.
  for (const double log_phi : evenly_spaced({14, 60}, 200)) {
    const double phi = std::exp(log_phi);
    CHECK_THAT(log_mass(7, 3, phi) - log_poisson(7, 3), WithinAbs(4.5 / phi, 1e-10));
  }
}

TEST_CASE("condensing many rows leaves the negative binomial likelihood as it is") {
  Stream stream(1, 0);
  std::vector<Row> rows(2000);
  for (Row& row : rows) row = {std::floor(std::exp(9 * stream.uniform())) - 1, std::exp(6 * stream.uniform()), 1};
  for (const double phi : {0.05, 3.0, 1e6}) {
    double total = 0;
    for (const Row& row : rows) {
      const double mean = 12 * row.exposure;
      total += LogNegativeBinomial(row.count, phi).log_multichoose() - row.count * std::log1p(phi / mean) -
               phi * std::log1p(mean / phi);
    }
    CHECK_THAT(NegativeBinomialLikelihood(rows).log_value(std::log(12), std::log(phi), phi).value,
               WithinRel(total, 1e-12));
  }
}

TEST_CASE("a Gamma stated as an interval has that interval") {
  const Prior prior = Prior::from({"gamma", {{"lower", 1}, {"upper", 5}, {"mass", 0.9}}});
  const auto [shape, rate] = std::get<GammaPrior>(prior.family);
  const boost::math::gamma_distribution<double> gamma(shape, 1 / rate);
  CHECK_THAT(cdf(gamma, 1), WithinRel(0.05, 1e-10));
  CHECK_THAT(cdf(gamma, 5), WithinRel(0.95, 1e-10));
}
