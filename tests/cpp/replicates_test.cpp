#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/negative_binomial.hpp>
#include <boost/math/distributions/poisson.hpp>

#include "random/replicated_count.hpp"
#include "support.hpp"

using namespace poisson_lab;

namespace {

/// From Boost's distributions, not the likelihoods' own formulas. An infinite phi is the Poisson.
double at_most(double count, double mean, double phi) {
  if (std::isinf(phi)) return cdf(boost::math::poisson(mean), count);
  return cdf(boost::math::negative_binomial(phi, phi / (phi + mean)), count);
}

const CountFamily& family_for(double phi) { return (std::isinf(phi) ? poisson : negative_binomial).counts; }

std::vector<Row> spread_exposures(std::size_t n, double sd_of_log) {
  Stream stream(n, 1);
  std::vector<Row> rows(n);
  for (Row& row : rows) row = {0, std::exp(sd_of_log * stream.normal()), 1};
  return rows;
}

}  // namespace

TEST_CASE("Gamma draws fall below each quantile as often as they should") {
  constexpr int draws = 200000;
  for (const double shape : {0.02, 0.7, 1.0, 3.5, 400.0, 1e9}) {
    Stream stream(1, 0);
    Numbers values(draws);
    for (double& value : values) value = stream.gamma(shape);
    for (const double share : {0.001, 0.03, 0.3, 0.5, 0.8, 0.97, 0.999}) {
      CAPTURE(shape, share);
      const double cut = quantile(boost::math::gamma_distribution<double>(shape), share);
      const auto below = std::ranges::count_if(values, [=](double value) { return value <= cut; });
      CHECK_THAT(static_cast<double>(below) / draws,
                 WithinAbs(share, allowed_errors * std::sqrt(share * (1 - share) / draws)));
    }
  }
}

TEST_CASE("counts from normal scores have the Poisson's cumulative probabilities") {
  for (const double mean : {large_mean, 1234.5, 1e7}) {
    for (int quarters = -20; quarters <= 20; ++quarters) {
      const double z = quarters / 4.0;
      CAPTURE(mean, z);
      const double sd = std::sqrt(mean);
      const double count = count_at_score(sd, z);
      Interval scores{z, z + 1};
      while (width(scores) > 1e-10) {
        const double middle = (scores[0] + scores[1]) / 2;
        scores[count_at_score(sd, middle) > count ? 1 : 0] = middle;
      }
      CHECK_THAT(std::erfc(-scores[0] / std::numbers::sqrt2) / 2, WithinAbs(at_most(count, mean, infinity), 1e-5));
    }
  }
}

TEST_CASE("each likelihood's ratio of neighbouring masses agrees with its masses") {
  for (const Likelihood* likelihood : likelihoods) {
    for (const auto& [count, mean] : {std::array{0.0, 0.02}, {3.0, 7.5}, {1200.0, 1000.0}}) {
      CAPTURE(likelihood->name, count, mean);
      const CountFamily& family = likelihood->counts;
      const Numbers values{mean, 2.5};
      const double log_ratio = family.log_mass(count + 1, mean, values) - family.log_mass(count, mean, values);
      CHECK_THAT(family.mass_ratio(count, mean, values), WithinRel(std::exp(log_ratio), 1e-10));
    }
  }
}

TEST_CASE("a replicate's frequencies are binomial, whether its counts are drawn singly or together") {
  constexpr int trials = 1000;
  for (const auto& [n, mean, phi] : {std::array{20.0, 3.0, infinity},
                                     {5e3, 0.02, infinity},
                                     {1e6, 400.0, infinity},
                                     {100.0, 5e3, infinity},
                                     {100.0, 5e3, 4.0},
                                     {2e4, 6.0, 0.3}}) {
    CAPTURE(n, mean, phi);
    const double cut = std::floor(mean + std::sqrt(mean));
    const double share = at_most(cut, mean, phi);
    const double variance = n * share * (1 - share);
    Stream stream(1, 0);
    double sum = 0;
    double squares = 0;
    for (int trial = 0; trial < trials; ++trial) {
      std::vector<Row> drawn;
      draw_counts(family_for(phi), {mean / 2, phi}, {0, 2, n}, stream, drawn);
      REQUIRE(totals_of(drawn).second == n);
      double below = 0;
      for (const Row& row : drawn) below += row.count <= cut ? row.frequency : 0;
      sum += below - n * share;
      squares += square(below - n * share);
    }
    CHECK_THAT(sum / trials, WithinAbs(0, allowed_errors * std::sqrt(variance / trials)));
    const double kurtosis = (1 - 6 * share * (1 - share)) / variance;
    CHECK_THAT(squares / trials, WithinRel(variance, allowed_errors * std::sqrt((2 + kurtosis) / trials)));
  }
}

TEST_CASE("pooling exposures moves no expected frequency by more than a fifth of its scatter") {
  for (const auto& [rate, sd_of_log, phi] :
       {std::array{0.05, 2.0, infinity}, {4.0, 1.0, infinity}, {300.0, 0.1, infinity}, {20.0, 1.0, 0.5}}) {
    CAPTURE(rate, sd_of_log, phi);
    const std::vector<Row> rows = spread_exposures(10000, sd_of_log);
    const std::vector<Row> pooled = pool_exposures(rows, rate);
    CHECK(pooled.size() < rows.size() / 10);
    CHECK(totals_of(pooled).second == real(rows.size()));
    for (const double multiple : {0.0, 0.8, 1.0, 3.0, 30.0}) {
      const double cut = std::floor(multiple * rate);
      double moved = 0;
      double variance = 0;
      for (const Row& row : rows) {
        const double share = at_most(cut, rate * row.exposure, phi);
        moved -= share;
        variance += share * (1 - share);
      }
      for (const Row& row : pooled) moved += row.frequency * at_most(cut, rate * row.exposure, phi);
      CHECK_THAT(moved, WithinAbs(0, 0.2 * std::sqrt(variance) + 1e-6));
    }
  }
}

TEST_CASE("a check that pauses after every replicate ends as one that never pauses") {
  std::vector<Row> rows = spread_exposures(3000, 1);
  Stream stream(2, 0);
  for (Row& row : rows) row.count = draw_count(poisson, 3 * row.exposure, {}, stream);
  const std::vector<Numbers> parameters(50, {3});
  const Fit straight = PredictiveCheck(rows, 3, parameters, poisson.counts).finish(infinity);

  PredictiveCheck paused(rows, 3, parameters, poisson.counts);
  Numbers shares;
  std::optional<Fit> fit;
  while (!fit) {
    try {
      fit = paused.finish(-1);
    } catch (const StillChecking& still) {
      shares.push_back(still.share);
    }
  }
  CHECK(shares.size() == parameters.size() - 1);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(fit->rootogram.top == straight.rootogram.top);
  CHECK(fit->checks[0].usual == straight.checks[0].usual);
}
