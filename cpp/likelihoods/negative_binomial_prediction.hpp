// The next count, when it is negative binomial given lambda and phi.
#pragma once

#include "posterior/count_law.hpp"
#include "posterior/joint_posterior.hpp"
#include "posterior/quadrature.hpp"

namespace poisson_lab {

/// Both must outlive the result.
std::unique_ptr<CountLaw> predict_negative_binomial(const IntegratedLaw& lambda, const JointPosterior& joint,
                                                    double exposure);

}  // namespace poisson_lab
