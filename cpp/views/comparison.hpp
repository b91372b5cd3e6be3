// Two posteriors side by side.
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
  double total_exposure;
  /// The posterior, where it has a closed form.
  std::optional<GammaPrior> gamma;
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

struct GroupComparison {
  Comparison result;
  ComparisonFigures figures;
};

struct GroupView {
  /// Either the groups' data are wrong, or there is a comparison.
  std::optional<Problem> problem;
  std::optional<GroupComparison> found;
};

/// The contrasts' intervals and regions are the first analysis's.
Comparison compare(Analysis& a, Analysis& b);
/// Of the spec's two groups.
GroupView comparison(Analysis& analysis);

}  // namespace poisson_lab
