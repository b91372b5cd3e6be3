// What draws of a regression's parameters say at chosen values of its predictors.
#pragma once

#include "regression/linear_model.hpp"

namespace poisson_lab {

/// A row for each draw, and a column for each parameter.
Matrix thinned(const Output& output, std::size_t most);
/// The same from the priors, with both scales whether the model has them or not.
Matrix prior_draws(const Design& design, const std::vector<CoefficientPrior>& priors, Index size);

/// Each draw's sum of coefficient times weight.
Numbers combine(const Matrix& draws, const Column& weights);

/// The values at which a predictor is shown: each level, both values of a number that has two, or else round ones at
/// the mean and an sd to each side.
Numbers stops_of(const Predictor& predictor);

struct Spreading {
  double median;
  Interval eti;
};
/// Reorders the values.
Spreading quantiles_of(Numbers& values, double probability);

}  // namespace poisson_lab
