// Two analyses side by side.
#pragma once

#include "posterior/contrast.hpp"
#include "views/chapter.hpp"

namespace poisson_lab {

struct Comparison {
  Answer a;
  Answer b;
  double probability_greater;
  double predictive_probability_greater;
  /// The smallest value of each of those two that the method can tell from 0.
  double resolution;
  double predictive_resolution;
  Contrast difference;
  Contrast ratio;
};

struct GroupFacts {
  double n;
  double sum;
  std::vector<Warning> warnings;
};

struct ComparisonFigures {
  GroupFacts a;
  GroupFacts b;
  Panel rates;
  Panel difference;
  /// The density of the log of the ratio, against the ratio. Empty if that is beyond what a double holds.
  std::optional<Panel> ratio;
};

/// The contrasts' intervals are at the first analysis's probability.
Comparison compare(Analysis& a, Analysis& b);
ComparisonFigures comparison_figures(Analysis& a, Analysis& b);

}  // namespace poisson_lab
