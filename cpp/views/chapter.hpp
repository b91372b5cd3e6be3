// The figures and numbers of the chapter's sections, from the sample to the posterior.
#pragma once

#include "views/report.hpp"

namespace poisson_lab {

struct Histogram {
  Bins bins;
  /// The share of the observations in each bin, and the share that a Poisson at `lambda` would put there.
  Numbers observed;
  Numbers expected;
  /// The same as numbers of observations, and how many a Poisson would put outside the bins.
  Numbers observed_number;
  Numbers expected_number;
  double expected_elsewhere;
  double lambda;
  bool simulated;
};

/// One Gamma in each of the ways that people state it.
struct GammaForms {
  double shape;
  double rate;
  double scale;
  double mean;
  double sd;
  double lower;
  double upper;
  double mass;
};

struct PriorFacts {
  std::optional<GammaForms> gamma;
  Inline<Moments> moments;
  double median;
  /// The central 90%.
  Interval likely;
};

/// A curve whose heights are in units of 10^exponent, since they can be far below the smallest double.
struct ScaledPanel {
  Panel panel;
  double exponent;
  double peak_at;
  double log_peak;
};

struct LikelihoodFigures {
  std::optional<ScaledPanel> likelihood;
  ScaledPanel unnormalised;
};

/// The posterior as the page reports it.
struct Answer {
  std::string source;
  Inline<Estimate> estimate;
  Interval interval;
};

struct Agreement {
  /// The largest gap between quadrature and the closed form, in posterior sd, and that between their constants.
  double largest_gap;
  double constant_gap;
  double prior_weight;
  double data_weight;
};

struct Frame {
  Interval range;
  double ceiling;
};

struct PosteriorFigures {
  Panel overall;
  /// The posterior close up and then, where there are several, each peak: one can be a hundred times as tall as
  /// another.
  std::vector<Frame> zooms;
  /// The integral at a few points, where there is a closed form to hold it against.
  Points quadrature;
  /// The likelihood has no valley between those peaks, so it is the prior that makes them.
  bool conflict;
  std::optional<Answer> pinned;
};

Answer answer_from(const RateLaw& law, const Analysis& analysis, const Maybe& threshold = {});

std::optional<Histogram> histogram(Analysis& analysis);
PriorFacts prior_facts(Analysis& analysis);
Answer prior_answer(Analysis& analysis);
Panel prior_figure(Analysis& analysis);
std::optional<CountFigure> prior_predictive(Analysis& analysis);
LikelihoodFigures likelihood_figures(Analysis& analysis);
Answer answer(Analysis& analysis);
/// What the chapter's likelihood would answer.
Answer chapter_answer(Analysis& analysis);
PosteriorFigures posterior_figures(Analysis& analysis);
/// Empty without a closed form.
std::optional<Agreement> agreement(Analysis& analysis);
/// Empty with fewer than two observations, or with totals alone.
std::optional<Fit> fit(Analysis& analysis);

}  // namespace poisson_lab
