// A regression as sums over cells: the rows that share their predictors and participant are one.
#pragma once

#include "likelihoods/likelihood.hpp"
#include "regression/priors.hpp"

namespace poisson_lab {

/// The two scales of a model, each with the prior Exponential(1). One that the model lacks is 0.
struct Scales {
  /// The sd of the participants' effects.
  double participant = 0;
  /// The square root of the dispersion: 1 / sqrt(phi).
  double noise = 0;
};

/// What a likelihood simulates from, at this rate and noise.
inline Numbers at_noise(double rate, double noise) { return {rate, 1 / (square(noise) + 1e-12)}; }

struct LinearModel {
  LinearModel(const Design& design, const Likelihood& chosen, const std::vector<CoefficientPrior>& priors);

  Cells cells;
  std::unique_ptr<LogLinear> likelihood;
  bool dispersed;
  /// Of each cell.
  std::vector<std::size_t> participant;
  Index size;
  Index participants;
  Index coefficients;
  /// Three blocks, so that one product serves all: the cells' standard rows; room for each participant's mean row; and
  /// the priors' scores. To their products are added the log exposures, zeros, and what centres the scores.
  Matrix rows;
  Column offsets;
  PriorScores prior;
  Matrix from_standard;
  /// Where the search for the mode starts.
  double log_rate;

  [[nodiscard]] Index person(Index cell) const { return index(participant[static_cast<std::size_t>(cell)]); }
  /// With their offsets.
  [[nodiscard]] Column products(const Column& standard) const;
  /// The user's coefficients, and then each scale that the model has.
  [[nodiscard]] Numbers parameters(const Column& standard, const Scales& scales) const;
};

}  // namespace poisson_lab
