// The normal priors of a regression's coefficients.
#pragma once

#include "regression/design.hpp"

namespace poisson_lab {

/// They are centred, and scaled by the factors' units, so that no predictor's origin or unit changes a prediction.
std::vector<CoefficientPrior> default_priors(const Design& design);

/// One for each term. Throws an InputError for a name that is not a term's.
std::vector<CoefficientPrior> resolve_priors(const Design& design, const std::vector<CoefficientPrior>& given);

/// Under the priors, rows * coefficients + offsets is standard normal. The coefficients are those of standard rows, and
/// `rows` is upper triangular.
struct PriorScores {
  Matrix rows;
  Column offsets;

  [[nodiscard]] Column coefficients_at(Column scores) const;
};
PriorScores scores_of(const Design& design, const std::vector<CoefficientPrior>& priors);

}  // namespace poisson_lab
