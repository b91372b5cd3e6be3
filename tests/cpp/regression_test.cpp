#include <iostream>

#include "gradient.hpp"
#include "math/lanes.hpp"
#include "ranks.hpp"
#include "regression/predictions.hpp"
#include "regression/target.hpp"

using namespace poisson_lab;

namespace {

constexpr std::size_t people = 6;
constexpr std::size_t visits = 3;

const NamePairs interactions{{"arm", "year"}};

/// Some are of the user's coefficients and one is centred, and the years are not.
const std::vector<CoefficientPrior> priors{
    {"Intercept", 1, 1, true}, {"armb", 0, 1, true}, {"year", 0.1, 0.3, false}, {"armb:year", 0, 0.2, false}};

struct Study {
  RegressionData data;
  /// In the order of a run's parameters.
  Numbers truth;
};

/// Parameters from the priors, and counts from those, without any of the regression's own code.
Study simulate_study(const Likelihood& likelihood, bool with_people, Stream& stream) {
  constexpr double middle = 2021;
  Numbers centred;
  for (const CoefficientPrior& prior : priors) centred.push_back(prior.mean + prior.sd * stream.normal());
  const double sd = with_people ? -std::log(stream.uniform()) : 0;
  const double noise = -std::log(stream.uniform());
  Study study{{listed({}, Numbers()), {{"arm", {}, {{"a", "b"}}}, {"year", {}, {}}}, {}},
              {centred[0] - middle * centred[2], centred[1] - middle * centred[3], centred[2], centred[3]}};
  Numbers counts;
  Numbers exposures;
  Numbers participant;
  for (std::size_t person = 0; person < people; ++person) {
    const double effect = sd * stream.normal();
    for (std::size_t visit = 0; visit < visits; ++visit) {
      const double arm = real(person % 2);
      const double year = real(visit) - 1;
      const double rate = std::exp(centred[0] + centred[1] * arm + (centred[2] + centred[3] * arm) * year + effect);
      const double exposure = exposures.emplace_back(0.5 + real((person + visit) % 3));
      counts.push_back(draw_count(likelihood, rate * exposure, {rate, 1 / square(noise)}, stream));
      study.data.predictors[0].values.push_back(arm);
      study.data.predictors[1].values.push_back(middle + year);
      participant.push_back(real(person));
    }
  }
  study.data.table = listed(counts, exposures);
  if (with_people) {
    study.data.participant = participant;
    study.truth.push_back(sd);
  }
  if (likelihood.is_dispersed()) study.truth.push_back(noise);
  return study;
}

struct Fitted {
  Fitted(const RegressionData& data, const Likelihood& likelihood)
      : design(data, interactions, {}), model(design, likelihood, priors), target(model, find_modes(model).best) {}

  Design design;
  LinearModel model;
  RegressionTarget target;
};

Numbers calibrate(const Likelihood& likelihood, bool with_people, std::size_t replications, bool pooled = false) {
  Ranks ranks(6);
  Stream stream(2018, 1);
  for (std::size_t replication = 0; replication < replications; ++replication) {
    Study study = simulate_study(likelihood, with_people, stream);
    if (pooled) study.data.participant.reset();
    const Fitted fitted(study.data, likelihood);
    const auto run = fitted.target.launch({"nuts", 1, 200, ranks.draws(), real(replication), {}, {}, {}}, 0);
    run->advance(infinity);
    ranks.add(study.truth, run->output());
  }
  return ranks.p_values();
}

void calibrate_all(std::size_t replications, bool report) {
  for (const Likelihood* likelihood : likelihoods) {
    for (const bool with_people : {false, true}) {
      CAPTURE(likelihood->name, with_people);
      for (const double p : calibrate(*likelihood, with_people, replications)) {
        if (report)
          std::cout << "regression, " << likelihood->name << (with_people ? ", participants" : "") << ": p = " << p
                    << '\n';
        CHECK(p > least_p_value);
      }
    }
  }
}

}  // namespace

TEST_CASE("the vector exponential and logarithm agree with the library's") {
  Numbers xs;
  for (int step = -7000; step <= 6900; ++step) xs.push_back(step * 0.0999);
  Numbers powers = xs;
  exponentiate(powers);
  Numbers logs(xs.size());
  add_log1p(powers, logs.data());
  for (std::size_t i = 0; i < xs.size(); ++i) {
    CHECK_THAT(powers[i], WithinRel(std::exp(xs[i]), 2e-15));
    CHECK_THAT(logs[i], WithinRel(std::log1p(powers[i]), 2e-15));
  }
  double sum = 3;
  add_log1p(std::array{0.0}, &sum);
  CHECK(sum == 3);
}

TEST_CASE("the products agree with Eigen's at every remainder of their lanes") {
  Stream stream(1, 0);
  const auto random = [&] { return stream.normal(); };
  for (Index rows = 1; rows < 37; ++rows) {
    const Index columns = 1 + rows % 8;
    const Matrix matrix = Matrix::NullaryExpr(rows, columns, random);
    const Column across = Column::NullaryExpr(columns, random);
    const Column down = Column::NullaryExpr(rows, random);
    CHECK(times(matrix, across).isApprox(matrix.lazyProduct(across), 1e-13));
    CHECK(transposed_times(matrix, down).isApprox(matrix.transpose().lazyProduct(down), 1e-13));
    Column sum(rows);
    multiply(matrix, across.data(), sum.data(), down.data());
    CHECK(sum.isApprox(down + matrix.lazyProduct(across), 1e-13));
  }
}

TEST_CASE("quantiles by selection are those of the sorted values") {
  Stream stream(2, 0);
  for (const std::size_t size : {1, 2, 3, 10, 101}) {
    for (const double probability : {1e-6, 0.5, 0.94}) {
      Numbers values(size);
      for (double& value : values) value = stream.normal();
      const auto [median, eti] = quantiles_of(values, probability);
      std::ranges::sort(values);
      CHECK_THAT(median, WithinAbs(sorted_quantile(values, 0.5), 1e-12));
      CHECK_THAT(eti[0], WithinAbs(sorted_quantile(values, (1 - probability) / 2), 1e-12));
      CHECK_THAT(eti[1], WithinAbs(sorted_quantile(values, (1 + probability) / 2), 1e-12));
    }
  }
}

TEST_CASE("a regression's gradient is that of its density") {
  Stream stream(3, 0);
  for (const Likelihood* likelihood : likelihoods) {
    for (int trial = 0; trial < 16; ++trial) {
      CAPTURE(likelihood->name, trial);
      Study study = simulate_study(*likelihood, trial % 2 == 1, stream);
      Numbers counts = present(study.data.table.counts);
      // Differences of a density in the millions are too coarse to check by. Every other pair of trials has a wall.
      for (std::size_t row = 0; row < counts.size(); ++row)
        counts[row] = trial % 4 >= 2 && row / visits % 2 == 1 ? 0 : std::min(counts[row], 200.0);
      study.data.table.counts = counts;
      const Fitted fitted(study.data, *likelihood);
      check_gradient(fitted.target, Column::NullaryExpr(fitted.target.size(), [&] { return stream.normal(); }));
    }
  }
}

TEST_CASE("a regression is calibrated under each likelihood, with and without participants") {
  calibrate_all(60, false);
}

TEST_CASE("calibration fails for a regression that ignores its participants", "[full-calibration]") {
  CHECK(std::ranges::min(calibrate(poisson, true, 150, true)) < least_p_value);
}

TEST_CASE("a regression's calibration holds over 2,000 replications", "[.][full-calibration]") {
  calibrate_all(2000, true);
}
