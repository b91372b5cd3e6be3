// The parts of what `analyze` returns.
#pragma once

#include "analysis.hpp"
#include "posterior/dispersion.hpp"
#include "views/shapes.hpp"

namespace poisson_lab {

struct SampleReport {
  std::optional<std::span<const double>> counts;
  double n;
  double sum;
  Maybe mean;
  Maybe variance;
  double total_exposure;
  Maybe rate;
};

struct Estimate {
  Maybe mean;
  Maybe sd;
  double median;
  double mode;
  Interval eti;
  Interval hdi;
  Maybe probability_above;
};

struct ExactReport {
  double shape;
  double rate;
  Inline<Estimate> estimate;
  double log_evidence;
};

struct QuadratureReport {
  Inline<Estimate> estimate;
  double log_evidence;
};

struct PredictiveReport {
  Inline<Moments> moments;
  Maybe probability_above;
};

struct Warning {
  std::string code;
  /// The draws must not be used.
  bool fatal;
  Maybe value{};
};

template <class T>
struct ByParameter {
  T lambda;
  std::optional<T> phi;
};

struct McmcReport {
  ByParameter<std::vector<std::span<const double>>> draws;
  ByParameter<Summary> summary;
  double divergences;
  double gradients;
  double seconds;
  double acceptance;
  Numbers step_sizes;
  int greatest_depth;
  bool failed;
};

Estimate estimate(const RateLaw& law, double probability, const Maybe& threshold);
/// How far the draws' mean and sd are from the true ones, in Monte Carlo standard errors.
Moments standardised_errors(const Summary& draws, const Moments& truth);

SampleReport sample_report(Analysis& analysis);
std::optional<ExactReport> exact_report(Analysis& analysis);
std::optional<QuadratureReport> quadrature_report(Analysis& analysis);
std::optional<PredictiveReport> predictive_report(Analysis& analysis);
std::optional<McmcReport> mcmc_report(Analysis& analysis);
std::vector<Warning> data_warnings(Analysis& analysis);
std::vector<Warning> sampler_warnings(Analysis& analysis);

/// What the draws alone show to be wrong with a run.
std::vector<Warning> judge(const Output& output, std::span<const Diagnosis> diagnoses);

}  // namespace poisson_lab
