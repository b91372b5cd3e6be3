// The next count, when it is Poisson given lambda.
#pragma once

#include "posterior/conjugate.hpp"
#include "posterior/count_law.hpp"
#include "posterior/quadrature.hpp"

namespace poisson_lab {

std::unique_ptr<CountLaw> predict_poisson(const GammaLaw& lambda, double exposure);
/// `lambda` is the posterior after `totals`, and must outlive the result.
std::unique_ptr<CountLaw> predict_poisson(const IntegratedLaw& lambda, const Totals& totals, double exposure);

}  // namespace poisson_lab
