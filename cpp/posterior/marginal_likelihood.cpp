#include "posterior/marginal_likelihood.hpp"

#include "math/calculus.hpp"
#include "math/survey.hpp"

namespace poisson_lab {
namespace {

TabulatedLogDensity tabulate(const std::shared_ptr<const JointLikelihood>& joint) {
  const JointLikelihood::Outline outline = joint->outline();
  const Numbers grid = evenly_spaced(outline.peaks_given_lambda, whole(width(outline.peaks_given_lambda)) + 2);
  const auto log_integral = [joint, grid](double log_lambda) {
    const LogDensity given_lambda = [&](double position) {
      const auto [value, gradient] = (*joint)(log_lambda, position);
      return Tangent{value, gradient[1]};
    };
    return lay_nodes(given_lambda, find_summits(given_lambda, grid)).log_area;
  };
  return {log_integral, outline.rate.peak, [noise = outline.noise](double highest, double /*length*/) {
            return 1e-6 + noise + 1e-13 * std::abs(highest);
          }};
}

}  // namespace

MarginalLikelihood::MarginalLikelihood(const std::shared_ptr<const JointLikelihood>& joint)
    : outline_(joint->outline().rate), table_(tabulate(joint)) {}

Tangent MarginalLikelihood::at_log(double log_lambda) const {
  // With no data the integral is that of a prior.
  if (outline_.tamed_power == 0) return {};
  // From here down every expected count is next to 0, and the likelihood is a plain power of lambda.
  constexpr double tiny = -150;
  if (log_lambda >= tiny) return table_(log_lambda);
  return {table_(tiny).value + outline_.order_at_zero * (log_lambda - tiny), outline_.order_at_zero};
}

}  // namespace poisson_lab
