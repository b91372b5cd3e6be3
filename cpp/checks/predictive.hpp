// Posterior predictive checks: the data against whole data sets drawn from the fitted model.
#pragma once

#include <span>
#include <string>

#include "math/bins.hpp"
#include "model/counts.hpp"
#include "random/stream.hpp"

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

/// Adds as many counts as `row` stands for, drawn at these values of a likelihood's parameters.
using Simulate = void (*)(const Numbers& parameters, const Row& row, Stream& stream, Numbers& counts);

/// How many data sets to draw. A large one varies little from one replicate to the next, and needs fewer.
std::size_t replicates_for(double observations);

/// One data set is drawn for each of `parameter_sets`. There are at least two observations. Where the rows' means do
/// not follow from lambda alone, `prepare` first writes those of a replicate into their exposures.
Fit check_fit(std::span<const Row> rows, double typical_rate, const std::vector<Numbers>& parameter_sets,
              Simulate simulate, const std::function<void(std::size_t)>& prepare = {});

}  // namespace poisson_lab
