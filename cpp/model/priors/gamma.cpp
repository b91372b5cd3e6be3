#include "model/priors/gamma.hpp"

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

/// The ratio of two quantiles depends on the shape alone and falls as it grows; the rate then sets their size.
GammaPrior from_interval(double lower, double upper, double mass) {
  // From 0 there is one quantile to go by. The exponential assumes least, and that is its highest-density interval.
  if (lower == 0) return {1, -std::log1p(-mass) / upper};
  const double tail = (1 - mass) / 2;
  const auto narrowness = [&](double log_shape) {
    const double shape = std::exp(log_shape);
    const double low = gamma_quantile(Tail::below, shape, tail);
    return low > 0 ? std::log(upper / lower) - std::log(gamma_quantile(Tail::above, shape, tail) / low) : -infinity;
  };
  const Interval beyond_limits{std::log(limits::shape.min) - 1, std::log(limits::shape.max) + 1};
  const double shape = std::exp(find_root_from(narrowness, 1, 1, beyond_limits, 1e-13));
  return {shape, gamma_quantile(Tail::above, shape, tail) / upper};
}

GammaPrior within_limits(const GammaPrior& prior, const std::string& field) {
  if (!limits::shape.holds(prior.shape)) {
    throw InputError({"impliedShape", field, {}, prior.shape, limits::shape.min, limits::shape.max});
  }
  if (!limits::positive.holds(prior.rate)) {
    throw InputError({"impliedRate", field, {}, prior.rate, limits::positive.min, limits::positive.max});
  }
  return prior;
}

}  // namespace

GammaPrior GammaPrior::from(Parameters& given) {
  if (given.has("mean") && given.has("shape") && !given.has("sd")) {
    const double mean = given.take("mean", limits::positive);
    const double shape = given.take("shape", limits::shape);
    return within_limits({shape, shape / mean}, given.field("mean"));
  }
  if (given.has("mean") || given.has("sd")) {
    const double mean = given.take("mean", limits::positive);
    const double sd = given.take("sd", limits::positive);
    return within_limits({square(mean / sd), mean / square(sd)}, given.field("sd"));
  }
  if (given.has("lower") || given.has("upper")) {
    const double lower = given.take("lower", limits::non_negative);
    const double upper = given.take("upper", limits::positive);
    check_ordered(lower, upper, given.field("upper"));
    return within_limits(from_interval(lower, upper, given.take("mass", limits::probability)), given.field("upper"));
  }
  const double shape = given.take("shape", limits::shape);
  return {shape, given.has("scale") ? 1 / given.take("scale", limits::positive) : given.take("rate", limits::positive)};
}

}  // namespace poisson_lab
