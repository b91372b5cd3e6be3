#include "support.hpp"
#include "views/catalogue.hpp"

using namespace poisson_lab;

namespace {

void finish(Analysis& analysis) { analysis.run()->advance(infinity); }

/// The same counts along a number, from two people.
void regress(Analysis& analysis, const DataSpec& data) {
  Numbers x{1, 2, 4};
  Numbers people{0, 1, 1};
  for (Numbers* column : {&x, &people}) column->resize(present(data.counts).size());
  analysis.regression.data.replace({data, {{"x", x, {}}}, people});
  if (Run* run = analysis.regression.run()) run->advance(infinity);
}

}  // namespace

TEST_CASE("a stage is kept until an input that it read changes") {
  Analysis analysis;
  Settings settings = usual_settings();
  analysis.update(settings, listed({2, 1, 3}));
  finish(analysis);
  const auto of_data = analysis.ledger().record([&] { histogram(analysis); });
  const auto of_draws = analysis.ledger().record([&] { draw_figures(analysis); });

  settings.probability = 0.5;
  analysis.update(settings, listed({2, 1, 3}));
  CHECK(analysis.ledger().is_current(of_draws));
  CHECK(present(mcmc_report(analysis)).summary.lambda.hdi[0] > 1);

  settings.prior.parameters[0].value = 4;
  analysis.update(settings, {});
  CHECK(analysis.ledger().is_current(of_data));
  CHECK_FALSE(analysis.ledger().is_current(of_draws));
  CHECK_THROWS_AS(draw_figures(analysis), StillSampling);
}

TEST_CASE("a refused update changes nothing") {
  Analysis analysis;
  Settings settings = usual_settings();
  analysis.update(settings, listed({2, 1, 3}));
  settings.probability = 1;
  CHECK_THROWS_AS(analysis.update(settings, listed({9})), InputError);
  CHECK(present(exact_report(analysis)).shape == 9);
}

TEST_CASE("every view of hard data is computed without a fault that the sanitizers see") {
  std::vector<PriorSpec> priors = every_prior();
  priors.push_back({"gamma", {{"shape", 1e-3}, {"rate", 1e-3}}});
  priors.push_back({"gamma", {{"shape", 1e11}, {"rate", 1}}});
  const std::array samplers{SamplerSpec{"nuts", 2, 100, 51, 1, {}, {}, {}},
                            SamplerSpec{"metropolis", 1, 0, 1, 1, {}, {}, 1e6}};
  std::size_t turn = 0;
  for (const PriorSpec& prior : priors) {
    for (const DataSpec& data : {listed({}), listed({0, 0, 0}), listed({5e10, 0, 7}, Numbers{1e-6, 0, 3})}) {
      for (const Likelihood* likelihood : likelihoods) {
        CAPTURE(prior.family, likelihood->name, turn);
        Settings settings = usual_settings();
        settings.prior = prior;
        settings.likelihood = likelihood->name;
        settings.sampler = samplers[turn++ / 2 % 2];
        Analysis analysis;
        analysis.update(settings, data);
        analysis.groups.replace({data, listed({4, 1})});
        finish(analysis);
        regress(analysis, data);
        for_each_view([&]<auto Compute>(const char* /*name*/, View<Compute>) { Compute(analysis); });
        const PosteriorFigures figures = posterior_figures(analysis);
        for (const Curve& curve : figures.overall.curves) {
          CHECK(std::ranges::all_of(curve.y, [](double y) { return std::isfinite(y) && y >= 0; }));
        }
      }
    }
  }
}

TEST_CASE("the steps on show are the run's own, and their ratio is that of their heights") {
  Analysis analysis;
  analysis.update(usual_settings(), listed({2, 1, 3}));
  const Walk shown = walk(analysis);
  const WalkSteps& steps = shown.steps;
  const Points& trace = shown.chains.trace.chains[0];
  for (std::size_t i = 0; i < trace.x.size(); ++i) {
    if (whole(trace.x[i]) < steps.from.size()) CHECK(steps.from_lambda[whole(trace.x[i])] == trace.y[i]);
  }
  for (std::size_t i = 0; i < 50; ++i) {
    CHECK_THAT(steps.log_ratio[i], WithinAbs(steps.proposal_log_density[i] - steps.from_log_density[i], 1e-12));
    CHECK_THAT(steps.from_log_density[i],
               WithinAbs(gamma_log_density(9, 4, steps.from_lambda[i]) + steps.from[i], 1e-10));
    CHECK((steps.from[i + 1] == steps.proposal[i]) == (steps.uniform[i] < std::exp(steps.log_ratio[i])));
  }
}
