// What is reported of a regression. Each view is empty while the model has a problem, or there is no sampler.
#pragma once

#include "views/sampling.hpp"

namespace poisson_lab {

struct PredictorReport {
  std::string name;
  /// The reference first. Empty for a number.
  std::vector<std::string> levels;
  double mean;
};

struct TermReport {
  std::string name;
  /// The places of the two terms whose product it is. The intercept's stands for 1.
  std::array<double, 2> factors;
  /// Its default prior, which is centred.
  double mean;
  double sd;
  /// The origin of some numeric predictor changes what this coefficient means.
  bool shifts;
};

struct DesignReport {
  double n;
  double sum;
  double total_exposure;
  double participants;
  std::vector<PredictorReport> predictors;
  std::vector<std::array<double, 2>> interactions;
  std::vector<TermReport> terms;
};

struct RegressionModel {
  std::optional<Problem> problem;
  /// There may be one beside a problem with the priors or the sampler.
  std::optional<DesignReport> design;
};

struct Ratio {
  double median;
  Interval eti;
};

struct CoefficientReport {
  Inline<Summary> summary;
  double probability_positive;
  Ratio ratio;
};

/// The rate ratio of a level to its predictor's reference, or of a step in a number.
struct Effect {
  /// Places among the predictors. `within` is that of an interaction.
  double predictor;
  Maybe within;
  /// A level's place, or the step.
  double change;
  /// A level's place, or a value, of `within`.
  double at;
  /// The predictor has other interactions too, whose partners are at their averages.
  bool averaged;
  Ratio ratio;
  double probability_positive;
};

struct RegressionFit {
  /// The coefficients, and then the scales, whose ratios mean nothing.
  std::vector<std::string> names;
  std::vector<CoefficientReport> parameters;
  std::vector<Effect> effects;
  Inline<RunFacts> run;
  Verdict verdict;
  /// The data's, against the likelihood.
  std::vector<Warning> objections;
};

RegressionModel regression_model(Analysis& analysis);
std::optional<RegressionFit> regression_fit(Analysis& analysis);
/// These two are in the order of the fit's names.
std::vector<std::vector<std::span<const double>>> regression_draws(Analysis& analysis);
std::vector<ChainFigures> regression_chains(Analysis& analysis);
/// Empty with one observation, too.
std::optional<Fit> regression_check(Analysis& analysis);

}  // namespace poisson_lab
