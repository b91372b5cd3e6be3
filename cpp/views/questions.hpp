// Questions put to the posterior: a threshold, the next count, and how it formed.
#pragma once

#include "views/chapter.hpp"

namespace poisson_lab {

/// The spec's question, put to one law.
struct Asked {
  /// A probability, or a quantile.
  double value;
  /// The values that it is the probability of. An end is empty where there is none.
  std::array<Maybe, 2> within;
};

struct Question {
  /// The spec's, or a round value in the posterior's upper tail.
  double threshold;
  double rate_above;
  double count_above;
  /// The other end of "between", and a quantile's level.
  double upper;
  double level;
  Asked of_rate;
  Asked of_count;
  Panel rate;
  std::optional<CountFigure> count;
};

/// A Poisson whose lambda is known.
struct KnownPoisson {
  double lambda;
  double threshold;
  double upper;
  double level;
  Asked asked;
  std::optional<CountFigure> count;
};

struct Sequence {
  double observations;
  double sum;
  Maybe latest;
  Answer answer;
  Panel panel;
};

Question question(Analysis& analysis);
KnownPoisson known_poisson(Analysis& analysis);
/// Under the Poisson likelihood. Empty without single observations.
std::optional<Sequence> sequence(Analysis& analysis);

}  // namespace poisson_lab
