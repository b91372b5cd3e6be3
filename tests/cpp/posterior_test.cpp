#include <boost/math/special_functions/beta.hpp>
#include <iostream>

#include "checks/dispersion.hpp"
#include "diagnostics/autocovariance.hpp"
#include "diagnostics/kde.hpp"
#include "likelihoods/poisson_prediction.hpp"
#include "math/calculus.hpp"
#include "posterior/contrast.hpp"
#include "support.hpp"

using namespace poisson_lab;

namespace {

/// The share of simulated data sets that raise the overdispersion warning.
double warning_rate(const Likelihood& likelihood, const Numbers& truth, std::size_t n, double sd_of_log_exposure,
                    int trials) {
  Stream stream(n, 0);
  Numbers exposures(n);
  for (double& exposure : exposures) exposure = std::exp(sd_of_log_exposure * stream.normal());
  int raised = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const auto dispersion = test_dispersion(simulated(likelihood, truth, exposures, stream));
    raised += dispersion && dispersion->excessive() ? 1 : 0;
  }
  return static_cast<double>(raised) / trials;
}

double worst_false_alarm_rate(int trials) {
  double worst = 0;
  for (const std::size_t n : {2U, 3U, 8U, 30U, 100U}) {
    for (const double lambda : {0.03, 0.3, 2.0, 700.0}) {
      for (const double sd_of_log_exposure : {0.0, 1.0, 3.0})
        worst = std::max(worst, warning_rate(poisson, {lambda}, n, sd_of_log_exposure, trials));
    }
  }
  return worst;
}

IntegratedLaw integrated_after(const GammaPrior& gamma, const Totals& totals = {}) {
  return {{gamma}, std::make_shared<PoissonLikelihood>(totals)};
}

std::unique_ptr<CountLaw> next_count(const GammaPrior& gamma) {
  return predict_poisson(GammaLaw(gamma, PoissonLikelihood(Totals())), 1);
}

/// Holds the next count's tail against counts simulated from the posterior.
void check_prediction(const Likelihood& likelihood, const Prior& prior, const Counts& counts, double exposure = 2.5,
                      std::size_t trials = 20000) {
  const auto posterior = posterior_of(likelihood, prior, counts);
  const auto next = posterior->predict(exposure);
  Stream stream(1, 0);
  Numbers drawn;
  for (const Numbers& parameters : posterior->typical_parameters(trials))
    drawn.push_back(draw_count(likelihood, exposure * parameters[0], parameters, stream));
  for (const double share : {0.1, 0.5, 0.97}) {
    const double count = next->quantile(share);
    const double above = next->exceedance(count);
    const auto found = std::ranges::count_if(drawn, [=](double y) { return y > count; });
    CHECK_THAT(static_cast<double>(found) / real(trials),
               WithinAbs(above, allowed_errors * std::sqrt(above * (1 - above) / real(trials))));
  }
}

}  // namespace

TEST_CASE("the overdispersion warning is raised on at most 2% of Poisson data sets") {
  CHECK(worst_false_alarm_rate(2000) <= 0.02);
}

TEST_CASE("the overdispersion warning finds a variance of three times the mean") {
  CHECK(warning_rate(negative_binomial, {2, 1}, 100, 0, 500) > 0.95);
  CHECK(warning_rate(negative_binomial, {700, 10}, 10, 0, 500) > 0.95);
}

TEST_CASE("the overdispersion warning's false alarms and power, measured closely", "[.][full-calibration]") {
  const double worst = worst_false_alarm_rate(50000);
  std::cout << "worst false-alarm rate: " << worst << '\n';
  CHECK(worst <= 0.02);
  for (const std::size_t n : {10U, 30U, 100U}) {
    for (const double ratio : {1.5, 2.0, 3.0, 5.0}) {
      std::cout << "power at mean 2, n " << n << ", variance " << ratio
                << " times the mean: " << warning_rate(negative_binomial, {2, 2 / (ratio - 1)}, n, 0, 20000) << '\n';
    }
  }
}

TEST_CASE("predictions by quadrature are those of the closed form") {
  for (const Totals totals : {Totals{0, 0}, Totals{13, 8}, Totals{7e6, 3}}) {
    CAPTURE(totals.sum);
    const GammaPrior gamma{0.7, 0.2};
    const GammaLaw exact(gamma, PoissonLikelihood(totals));
    const IntegratedLaw integrated = integrated_after(gamma, totals);
    const auto right = predict_poisson(exact, 2.5);
    const auto found = predict_poisson(integrated, totals, 2.5);
    for (const double probability : {0.05, 0.5, 1 - 1e-12}) {
      const double count = right->quantile(probability);
      CHECK_THAT(found->tail(Tail::above, count), WithinRel(right->tail(Tail::above, count), 1e-7));
      CHECK_THAT(found->mass(count), WithinRel(right->mass(count), 1e-7));
    }
    CHECK(found->eti(0.94) == right->eti(0.94));
  }
}

TEST_CASE("each likelihood predicts the counts that it simulates") {
  const Counts counts(listed({2, 0, 9, 31, 4}));
  for (const Likelihood* likelihood : likelihoods) {
    CAPTURE(likelihood->name);
    check_prediction(*likelihood, Prior::from(usual_settings().prior), counts);
  }
}

TEST_CASE("a prediction holds where its counts run to 1e16, and each has a mass under 1e-20") {
  for (const auto& [count, mu, sigma] : {std::array{5e10, 0.8, 1.6}, {1e10, 0.8, 1.0}, {1e9, 0.5, 2.5}}) {
    CAPTURE(count, mu, sigma);
    check_prediction(negative_binomial, Prior::from({"lognormal", {{"mu", mu}, {"sigma", sigma}}}),
                     Counts(listed({count, 7}, Numbers{1e-6, 3})), 1, 4000);
  }
}

TEST_CASE("the chance that an overdispersed count exceeds a threshold is that of a double integral") {
  struct Case {
    Numbers counts;
    GammaPrior prior;
    double threshold;
    /// By SciPy's nbinom, on an even grid in log lambda and log phi.
    double right;
  };
  for (const auto& [counts, prior, threshold, right] : std::vector<Case>{
           {{734, 516, 754, 877, 814, 362, 764, 809, 223, 1066}, {2, 0.002}, 800, 0.3352857},
           {{2, 0, 9, 31, 4}, {9, 2}, 6, 0.2679686},
           {{638885342}, {2, 2e-8}, 1e8, 0.4777379},
           {{99994538, 99999809, 99987435}, {2, 2e-8}, 1e8, 0.378440},
       }) {
    CAPTURE(counts);
    const auto posterior = posterior_of(negative_binomial, {prior}, Counts(listed(counts)));
    CHECK_THAT(posterior->predict(1)->exceedance(threshold), WithinAbs(right, 2e-6));
  }
}

TEST_CASE("one peak's area is right, whether or not it is nearly normal") {
  for (const double shape : {0.05, 1.0, 2.5, 4.0, 9.0, 60.0, 1e4}) {
    for (const double start : {-2.0, 0.1, 5.0}) {
      CAPTURE(shape, start);
      const LogDensity gamma = [=](double x) { return Tangent{shape * x - std::exp(x), shape - std::exp(x)}; };
      CHECK_THAT(log_area_of_peak(gamma, find_summits(gamma, std::array{start})), WithinAbs(std::lgamma(shape), 1e-7));
    }
  }
  // A normal that a wall cuts off, at which the step that suits its top is far too long.
  const LogDensity walled = [](double x) {
    return Tangent{-8 * square(x) - softplus(200 * (x - 0.3)), -16 * x - 200 / (1 + std::exp(-200 * (x - 0.3)))};
  };
  const double right = integrate([&](double x) { return std::exp(walled(x).value); }, std::array{-3.0, 0.0, 0.3, 1.0});
  CHECK_THAT(log_area_of_peak(walled, find_summits(walled, std::array{-0.1, 0.1})), WithinAbs(std::log(right), 1e-6));
}

TEST_CASE("an integral that fails gives no number") {
  CHECK_THROWS_AS(integrate([](double x) { return 1 / x; }, std::array{0.0, 1.0}), Imprecise);
  CHECK_THROWS_AS(as_probability(1.01), Imprecise);
  CHECK_THROWS_AS(as_probability(std::nan("")), Imprecise);
  CHECK_THROWS_AS(find_root([](double) { return std::nan(""); }, {0, 1}, 1e-9), Imprecise);
}

TEST_CASE("a count's HDI is the shortest run that holds its probability") {
  for (const GammaPrior gamma : {GammaPrior{22, 10}, GammaPrior{0.6, 0.1}, GammaPrior{4, 0.2}}) {
    const auto law = next_count(gamma);
    const auto holds = [&](double first, double last) {
      return law->tail(Tail::below, last) - law->tail(Tail::below, first - 1);
    };
    for (const double probability : {0.3, 0.8, 0.94}) {
      const Interval hdi = law->hdi(probability);
      CHECK(holds(hdi[0], hdi[1]) >= probability);
      for (int first = 0; first < 100; ++first) CHECK(holds(first, first + width(hdi) - 1) < probability);
    }
  }
}

TEST_CASE("the chance that one count passes another is the plain sum, however large they are") {
  for (const auto& [a, b] :
       {std::pair<GammaPrior, GammaPrior>{{900, 9}, {20, 0.22}}, {{0.5, 1e-3}, {0.8, 2e-3}}, {{4e3, 2}, {9e3, 3}}}) {
    const auto first = next_count(a);
    const auto second = next_count(b);
    double sum = 0;
    for (int count = 0; count < 20000; ++count) sum += second->mass(count) * first->tail(Tail::above, count);
    CHECK_THAT(probability_greater(*first, *second), WithinRel(sum, 1e-7));
  }
}

TEST_CASE("the ratio of two Gammas follows a Beta, far into its tail") {
  for (const auto& [a, b] :
       {std::pair<GammaPrior, GammaPrior>{{30, 50}, {400, 20}}, {{1e-3, 1}, {2e-3, 5}}, {{2, 1}, {1e7, 4e6}}}) {
    const IntegratedLaw first = integrated_after(a);
    const IntegratedLaw second = integrated_after(b);
    const ContrastLaw ratio({&first, &first}, {&second, &second}, ContrastLaw::Kind::log_ratio);
    const double right = boost::math::ibetac(a.shape, b.shape, a.rate / (a.rate + b.rate));
    CHECK_THAT(ratio.tail(Tail::above, 0), WithinRel(right, 1e-7));
    CHECK_THAT(ratio.tail(Tail::above, ratio.quantile(Tail::above, 0.03)), WithinRel(0.03, 1e-7));
  }
}

TEST_CASE("tails read from the table are the Gamma's, on either side") {
  for (const GammaPrior gamma : {GammaPrior{0.05, 3}, GammaPrior{7, 2}, GammaPrior{3e6, 1e3}}) {
    CAPTURE(gamma.shape);
    const IntegratedLaw integrated = integrated_after(gamma);
    const GammaLaw exact(gamma, PoissonLikelihood(Totals()));
    for (const Tail side : {Tail::below, Tail::above}) {
      for (const double probability : {1e-12, 1e-5, 0.02, 0.3, 0.5, 0.9}) {
        const double log_lambda = std::log(exact.quantile(side, probability));
        CHECK_THAT(integrated.tail_at_log(side, log_lambda), WithinRel(probability, 1e-7));
      }
    }
  }
}

TEST_CASE("the FFT and the plain sums give one autocovariance") {
  Stream stream(1, 0);
  Chains chains(3, Numbers(501));
  for (Numbers& chain : chains)
    std::ranges::generate(chain, [&, level = 0.0] mutable { return level += stream.normal(); });
  Autocovariance one_by_one(Draws::from(chains));
  Autocovariance all_at_once(Draws::from(chains));
  all_at_once.at(400);
  for (std::size_t lag = 0; lag < 100; ++lag) CHECK_THAT(all_at_once.at(lag), WithinAbs(one_by_one.at(lag), 1e-10));
}

TEST_CASE("a density estimate keeps its mass and its height at a boundary") {
  Numbers exponential;
  for (int i = 0; i < 4000; ++i) exponential.push_back(-std::log1p(-(i + 0.5) / 4000));
  const DensityEstimate density(exponential, {0, infinity});
  CHECK(density.range()[0] == 0);
  // Smoothing over a bandwidth of 0.14 lowers the peak of 1 by about a tenth; without mirroring it would halve.
  CHECK(density(0) > 0.85);
  CHECK_THAT(integrate(std::cref(density), evenly_spaced(density.range(), 512)), WithinAbs(1, 1e-3));
}
