#include "regression/regression.hpp"

#include "math/lanes.hpp"
#include "regression/target.hpp"
#include "spec/limits.hpp"

namespace poisson_lab {
namespace {

struct Fitting {
  Fitting(const Design& design, const Likelihood& likelihood, const std::vector<CoefficientPrior>& priors)
      : model(design, likelihood, priors), modes(find_modes(model)), target(model, modes.best) {}

  LinearModel model;
  Modes modes;
  RegressionTarget target;
};

struct Attempt {
  std::unique_ptr<Design> design;
  std::optional<Problem> problem;
};

/// The design's rows, with their means at `at` as their exposures.
void write_means(std::vector<Row>& rows, const Design& design, const Matrix& standard, const Mode& at) {
  const Column log_rates = times(standard, at.coefficients);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double effect = design.participants > 0 ? at.effects[index(design.participant[i])] : 0;
    rows[i].exposure =
        std::clamp(design.rows[i].exposure * bounded_exp(log_rates[index(i)] + effect), 1e-100, limits::positive.max);
  }
}

std::vector<Warning> objections_at(const Mode& mode, const Design& design, const Likelihood& likelihood) {
  std::vector<Row> rows = design.rows;
  write_means(rows, design, design.standard_rows(places_up_to(rows.size())), mode);
  DataSpec fitted{.counts = Numbers(), .exposure = Numbers(), .frequency = Numbers()};
  for (const Row& row : rows) {
    fitted.counts->push_back(row.count);
    fitted.exposure->push_back(row.exposure);
    fitted.frequency->push_back(row.frequency);
  }
  return likelihood.objections(Counts(std::move(fitted)), mode.fitted);
}

}  // namespace

struct Regression::Stages {
  Ledger& ledger;
  const Input<const Likelihood*>& likelihood;
  const Input<std::optional<SamplerSpec>>& sampler;
  Input<NamePairs> interactions{ledger};
  Input<NamePairs> reference{ledger};
  Input<std::vector<CoefficientPrior>> given_priors{ledger};

  Stage<Attempt> design{};
  Stage<std::optional<Problem>> problem{};
  Stage<std::vector<CoefficientPrior>> priors{};
  /// Made anew with each run, and read only through it.
  std::unique_ptr<Fitting> fitting{};
  Stage<std::unique_ptr<Run>> run{};
  Stage<std::vector<Diagnosis>> diagnoses{};
  Stage<Verdict> verdict{};
  Stage<std::vector<Warning>> objections{};
  Stage<PredictiveCheck> check{};

  const Attempt& attempt(const Input<RegressionData>& data) {
    return design.get(ledger, [&] {
      Attempt made;
      made.problem = refusal_of([&] {
        poisson_lab::check(data());
        made.design = std::make_unique<Design>(data(), interactions(), reference());
      });
      return made;
    });
  }
};

Regression::Regression(Ledger& ledger, const Input<const Likelihood*>& likelihood,
                       const Input<std::optional<SamplerSpec>>& sampler)
    : data(ledger), focus(ledger), stages_(new Stages{ledger, likelihood, sampler}) {}

Regression::~Regression() = default;

void Regression::update(const RegressionSpec& spec) {
  stages_->interactions.set(spec.interactions);
  stages_->reference.set(spec.reference);
  stages_->given_priors.set(spec.priors);
  focus.set(spec.focus);
}

const Design* Regression::design() { return stages_->attempt(data).design.get(); }

const std::optional<Problem>& Regression::problem() {
  return stages_->problem.get(stages_->ledger, [&] {
    if (design() == nullptr) return stages_->attempt(data).problem;
    return refusal_of([&] {
      priors();
      if (const auto& sampler = stages_->sampler()) {
        const double draws = sampler->chains * sampler->draws;
        check_total(draws, {0, std::floor(limits::kept_values.max / real(names().size()))}, "tooManyKept",
                    "sampler.draws");
      }
    });
  });
}

const std::vector<CoefficientPrior>& Regression::priors() {
  return stages_->priors.get(stages_->ledger, [&] { return resolve_priors(*design(), stages_->given_priors()); });
}

std::vector<std::string> Regression::names() {
  std::vector<std::string> all;
  for (const Term& term : design()->terms) all.push_back(term.name);
  if (design()->participants > 0) all.emplace_back("participantSd");
  if (stages_->likelihood()->is_dispersed()) all.emplace_back("inverseSqrtPhi");
  return all;
}

Run* Regression::run() {
  const auto launch = [&]() -> std::unique_ptr<Run> {
    auto& fitting = stages_->fitting;
    fitting.reset();
    const auto& sampler = stages_->sampler();
    if (problem() || !sampler) return nullptr;
    return Run::timed([&, &chosen = *sampler] {
      fitting = std::make_unique<Fitting>(*design(), *stages_->likelihood(), priors());
      return fitting->target.launch(chosen, replicates_for(design()->observations));
    });
  };
  return stages_->run.get(stages_->ledger, launch).get();
}

const Output* Regression::output() { return output_of(run()); }

const std::vector<Diagnosis>& Regression::diagnoses() {
  return stages_->diagnoses.get(stages_->ledger, [&] { return diagnose_each(output()->parameters); });
}

const Verdict& Regression::verdict() {
  return stages_->verdict.get(stages_->ledger, [&] {
    const std::vector<Diagnosis>& all = diagnoses();
    const SamplerSpec sampler = stages_->sampler().value_or(SamplerSpec());
    return judge(*output(), all, stages_->fitting->modes.other,
                 {whole(sampler.warmup), false, sampler.proposal_sd.has_value()});
  });
}

const std::vector<Warning>& Regression::objections() {
  return stages_->objections.get(stages_->ledger, [&] {
    run();
    const Design& given = *design();
    const Likelihood& likelihood = *stages_->likelihood();
    auto warnings = objections_at(stages_->fitting->modes.best, given, likelihood);
    if (warnings.empty() || stages_->given_priors().empty()) return warnings;
    // A prior that keeps the fit from the data is no fault of the likelihood.
    warnings = objections_at(find_modes({given, likelihood, default_priors(given)}).best, given, likelihood);
    if (warnings.empty()) warnings.push_back({"priorMisfit", false});
    return warnings;
  });
}

PredictiveCheck& Regression::check() {
  return stages_->check.get(stages_->ledger, [&] {
    const std::vector<Numbers>& snapshots = output()->snapshots;
    const Design& given = *design();
    const Fitting& fitting = *stages_->fitting;
    std::vector<Mode> draws;
    std::vector<Numbers> parameters;
    for (const Numbers& position : snapshots) {
      draws.push_back(fitting.target.unfold(Column::Map(position.data(), std::ssize(position))));
      parameters.push_back(at_noise(1, draws.back().scales.noise));
    }
    std::vector<Row> rows = given.rows;
    Matrix standard = given.standard_rows(places_up_to(rows.size()));
    write_means(rows, given, standard, fitting.modes.best);
    return PredictiveCheck(
        rows, 1, std::move(parameters), stages_->likelihood()->counts,
        [&given, standard = std::move(standard), draws = std::move(draws)](std::size_t draw, std::vector<Row>& means) {
          write_means(means, given, standard, draws[draw]);
        });
  });
}

}  // namespace poisson_lab
