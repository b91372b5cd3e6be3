#include "posterior/contrast.hpp"

#include <algorithm>
#include <utility>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

Moments difference_moments(const Moments& a, const Moments& b) {
  return {a.mean && b.mean ? Maybe(*a.mean - *b.mean) : std::nullopt,
          a.sd && b.sd ? Maybe(std::hypot(*a.sd, *b.sd)) : std::nullopt};
}

Moments product_moments(const Moments& a, const Moments& b) {
  if (!a.mean || !b.mean) return {};
  return {if_finite(*a.mean * *b.mean),
          a.sd && b.sd ? if_finite(std::hypot(*a.sd * *b.sd, *a.sd * *b.mean, *a.mean * *b.sd)) : std::nullopt};
}

/// Log counts from `first` on, between which a sum over either law changes gently.
Numbers log_landmarks(const CountLaw& a, const CountLaw& b, double first) {
  Numbers marks{std::log(first)};
  for (const CountLaw* law : {&a, &b}) {
    for (const double count : law->landmarks()) marks.push_back(std::log(std::max(count, first)));
  }
  marks.push_back(std::ranges::max(marks) + 1);
  return distinct(std::move(marks));
}

}  // namespace

ContrastLaw::ContrastLaw(const Group& a, const Group& b, Kind kind) : a_(a), b_(b), kind_(kind) {
  const auto central_width = [&](const Group& group) {
    return own_quantile(group, Tail::above, 0.1) - own_quantile(group, Tail::below, 0.1);
  };
  a_is_narrower_ = central_width(a) < central_width(b);
}

double ContrastLaw::own_quantile(const Group& group, Tail tail, double probability) const {
  const double log_quantile = group.integrated->log_quantile(tail, probability);
  return kind_ == Kind::log_ratio ? log_quantile : std::exp(log_quantile);
}

double ContrastLaw::tail_within(Tail tail, double x, Tolerances tolerances) const {
  const auto shifted = [&](double log_lambda, double by) {
    if (kind_ == Kind::log_ratio || by == 0) return log_lambda + by;
    return std::log(std::max(std::exp(log_lambda) + by, 0.0));
  };
  // Over the narrower law the other's tail is smooth; the other way round it would be a step.
  const IntegratedLaw& over = *(a_is_narrower_ ? a_ : b_).integrated;
  const IntegratedLaw& other = *(a_is_narrower_ ? b_ : a_).integrated;
  const double by = a_is_narrower_ ? -x : x;
  const Tail side = a_is_narrower_ ? opposite(tail) : tail;
  // Even the wider law can have a narrow peak, and its tail has a corner where its support ends.
  Numbers marks = other.log_landmarks();
  for (const double end : other.outline().support) marks.push_back(std::log(end));
  for (double& mark : marks) mark = shifted(mark, -by);
  return over.average([&](double log_lambda) { return other.tail_at_log(side, shifted(log_lambda, by)); }, marks,
                      tolerances);
}

double ContrastLaw::quantile(Tail tail, double probability, double accuracy) const {
  // A contrast passes one of these only if A or B passes its own quantile, which bounds the root on both sides.
  const auto bound = [&](Tail side, double mass) {
    return own_quantile(a_, side, mass / 2) - own_quantile(b_, opposite(side), mass / 2);
  };
  const double below = tail == Tail::below ? probability : 1 - probability;
  const Interval bracket{bound(Tail::below, below), bound(Tail::above, 1 - below)};
  // In normal scores the distribution function is nearly straight, and the root takes half the steps.
  const double sign = tail == Tail::below ? 1 : -1;
  const double score = normal_quantile(probability);
  const auto excess = [&](double x) {
    return sign * (normal_quantile(std::clamp(tail_near(tail, x), 1e-30, 1 - 1e-16)) - score);
  };
  const double tolerance = accuracy * width(bracket);
  const double root = find_root(excess, bracket, tolerance);
  // Between equal groups the median is 0, not the last digits of the search.
  return std::abs(root) < tolerance ? 0 : root;
}

Region ContrastLaw::split_by(const std::array<Maybe, 2>& ends) const {
  const auto beyond = [&](Tail side, const Maybe& end, Tail open) {
    const bool at_zero = end == 0.0 && kind_ == Kind::log_ratio;
    if (!end || at_zero) return side == (at_zero ? Tail::below : open) ? 0.0 : 1.0;
    return tail(side, kind_ == Kind::log_ratio ? std::log(*end) : *end);
  };
  const double below = beyond(Tail::below, ends[0], Tail::below);
  const double above = beyond(Tail::above, ends[1], Tail::above);
  // From the smaller tails, so that a region far out is not lost to rounding.
  const double inside = below < above ? beyond(Tail::below, ends[1], Tail::above) - below
                                      : beyond(Tail::above, ends[0], Tail::below) - above;
  return {below, std::max(inside, 0.0), above};
}

Contrast ContrastLaw::summary(double probability, const RegionSpec& region) const {
  const bool ratio = kind_ == Kind::log_ratio;
  const auto [mean, sd] = ratio ? product_moments(a_.law->moments(), b_.law->inverse_moments())
                                : difference_moments(a_.law->moments(), b_.law->moments());
  const auto at = [&](Tail tail, double mass) {
    const double x = quantile(tail, mass);
    return if_finite(ratio ? std::exp(x) : x);
  };
  const double outside = (1 - probability) / 2;
  return {mean,
          sd,
          at(Tail::below, 0.5),
          {at(Tail::below, outside), at(Tail::above, outside)},
          region.transform([&](const auto& ends) { return split_by(ends); })};
}

double probability_greater(const CountLaw& a, const CountLaw& b) {
  double total = 0;
  const auto term = [&](double count) {
    const double mass = b.mass(count);
    return mass == 0 ? 0 : mass * a.tail(Tail::above, count);
  };
  constexpr int summed = 100;
  double last = 0;
  for (int count = 0; count < summed; ++count) {
    const double previous = std::exchange(last, term(count));
    total += last;
    const bool fading = last < previous && last < 1e-12 * total;
    if (fading && a.tail(Tail::above, count) * b.tail(Tail::above, count) < 1e-12 * total) return as_probability(total);
  }
  // Further on the terms change so slowly that Euler and Maclaurin's formula turns their sum into an integral.
  const double next = term(summed);
  const double third_difference = term(summed + 1) - 3 * next + 3 * last - term(summed - 2);
  const auto integrand = [&](double log_count) { return std::exp(log_count) * term(std::exp(log_count)); };
  total += (next - last) / 24 - 17 * third_difference / 5760 +
           integrate(integrand, log_landmarks(a, b, summed - 0.5), {1e-6});
  return as_probability(total);
}

}  // namespace poisson_lab
