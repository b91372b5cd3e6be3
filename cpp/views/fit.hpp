// Posterior predictive checks: the data against whole data sets drawn from the fitted model.
#pragma once

#include "views/chapter.hpp"

namespace poisson_lab {

/// On the square-root scale. Each bar hangs from the expected frequency and is as long as the observed one.
struct Rootogram {
  Bins bins;
  Numbers top;
  Numbers bottom;
  /// Where 95% of the replicates' bars end.
  Numbers band_lower;
  Numbers band_upper;
  /// How many bars end outside their band.
  int strays;
};

struct StatisticCheck {
  /// "dispersion", "zeros" or "maximum".
  std::string name;
  double observed;
  /// The central 95% of the replicates.
  Interval usual;
  double share_as_large;
  /// "low", "fine" or "high".
  std::string verdict;
  /// The replicates' histogram.
  Numbers edges;
  Numbers shares;
};

struct Fit {
  double replicates;
  Rootogram rootogram;
  std::vector<StatisticCheck> checks;
};

/// Empty with fewer than two observations, with totals alone, or without a posterior.
std::optional<Fit> fit(Analysis& analysis);
/// What the Poisson likelihood would answer, where the spec names another.
std::optional<Answer> poisson_answer(Analysis& analysis);

}  // namespace poisson_lab
