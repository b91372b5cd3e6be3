// The data along one predictor, with what the model expects there.
#pragma once

#include "views/report.hpp"

namespace poisson_lab {

struct Band {
  Numbers lower;
  Numbers upper;
};

/// All heights are rates: counts over their exposure.
struct Series {
  /// A level's place, or a value, of the predictor that tells the series apart.
  double at;
  /// At most a few thousand, evenly spaced among the rows.
  Points data;
  /// Of a participant whose effect is 0.
  Numbers median;
  Band rate;
  /// Of one new count, of a new participant, over the mean exposure.
  Band count;
};

struct Curves {
  /// Places among the predictors. All the others are at their averages.
  Maybe focus;
  Maybe by;
  Numbers x;
  std::vector<Series> series;
  double exposure;
  bool thinned;
};

std::optional<Curves> regression_curves(Analysis& analysis);
/// The same under the priors alone.
std::optional<Curves> regression_prior(Analysis& analysis);

/// The one rate's counts over their exposures, against their places from 1.
Points in_order(Analysis& analysis);

}  // namespace poisson_lab
