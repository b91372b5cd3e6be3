// Questions put to the posterior: a threshold, the next count, and how it formed.
#pragma once

#include "views/chapter.hpp"

namespace poisson_lab {

struct Question {
  /// The spec's, or a round value in the posterior's upper tail.
  double threshold;
  double rate_above;
  double count_above;
  Panel rate;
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
/// Under the Poisson likelihood. Empty without single observations.
std::optional<Sequence> sequence(Analysis& analysis);

}  // namespace poisson_lab
