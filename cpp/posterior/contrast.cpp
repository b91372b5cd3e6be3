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

/// Places in log count between which a sum over either law changes gently.
Numbers landmarks(const CountLaw& a, const CountLaw& b, double first) {
  Numbers marks{std::log(first)};
  for (const CountLaw* law : {&a, &b}) {
    const double centre = std::log(std::max(law->rough_quantile(0.5), first));
    const double spread = std::log((law->rough_quantile(0.99) + first) / (law->rough_quantile(0.5) + first)) / 2;
    for (const double sds : {0.0, 2.0, 5.0, 12.0, 40.0}) {
      const double reach = std::min(sds * std::max(spread, std::exp(-centre / 2)), 2 * sds);
      marks.push_back(std::max(centre - reach, marks[0]));
      marks.push_back(centre + reach);
    }
  }
  std::ranges::sort(marks);
  marks.erase(std::ranges::unique(marks).begin(), marks.end());
  return marks;
}

}  // namespace

ContrastLaw::ContrastLaw(const Group& a, const Group& b, Kind kind) : a_(a), b_(b), kind_(kind) {
  const auto spread = [&](const Group& group) {
    return own_quantile(group, Tail::above, 0.1) - own_quantile(group, Tail::below, 0.1);
  };
  a_is_narrower_ = spread(a) < spread(b);
}

double ContrastLaw::own_quantile(const Group& group, Tail tail, double probability) const {
  const double log_quantile = group.numeric->log_quantile(tail, probability);
  return kind_ == Kind::log_ratio ? log_quantile : std::exp(log_quantile);
}

double ContrastLaw::tail(Tail tail, double x) const {
  const auto shifted = [&](double log_lambda, double by) {
    if (kind_ == Kind::log_ratio || by == 0) return log_lambda + by;
    return std::log(std::max(std::exp(log_lambda) + by, 0.0));
  };
  // Over the narrower law the other's tail is smooth; the other way round it would be a step.
  if (a_is_narrower_) {
    return a_.numeric->average(
        [&](double log_a) { return b_.numeric->tail_at_log(opposite(tail), shifted(log_a, -x)); });
  }
  return b_.numeric->average([&](double log_b) { return a_.numeric->tail_at_log(tail, shifted(log_b, x)); });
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
    return sign * (normal_quantile(std::clamp(this->tail(tail, x), 1e-30, 1 - 1e-16)) - score);
  };
  const double tolerance = accuracy * width(bracket);
  const double root = find_root(excess, bracket, tolerance);
  // Between equal groups the median is 0, not the last digits of the search.
  return std::abs(root) < tolerance ? 0 : root;
}

Contrast ContrastLaw::summary(double probability) const {
  const bool ratio = kind_ == Kind::log_ratio;
  const auto [mean, sd] = ratio ? product_moments(a_.law->moments(), b_.law->inverse_moments())
                                : difference_moments(a_.law->moments(), b_.law->moments());
  const auto at = [&](Tail tail, double mass) {
    const double x = quantile(tail, mass);
    return if_finite(ratio ? std::exp(x) : x);
  };
  const double outside = (1 - probability) / 2;
  return {mean, sd, at(Tail::below, 0.5), {at(Tail::below, outside), at(Tail::above, outside)}};
}

double probability_greater(const CountLaw& a, const CountLaw& b) {
  double total = 0;
  if (const Numbers* counts = b.simulated()) {
    for (const double count : *counts) total += a.tail(Tail::above, count);
    return total / real(counts->size());
  }
  if (const Numbers* counts = a.simulated()) {
    for (const double count : *counts) total += b.tail(Tail::below, count - 1);
    return total / real(counts->size());
  }

  const auto term = [&](double count) {
    const double mass = b.mass(count);
    return mass > 0 ? mass * a.tail(Tail::above, count) : 0;
  };
  constexpr int summed = 100;
  double last = 0;
  for (int count = 0; count < summed; ++count) {
    const double previous = std::exchange(last, term(count));
    total += last;
    const bool fading = last < previous && last < 1e-12 * total;
    if (fading && a.tail(Tail::above, count) * b.tail(Tail::above, count) < 1e-12 * total) return total;
  }
  // Further on the terms change so slowly that Euler and Maclaurin's formula turns their sum into an integral.
  const double next = term(summed);
  const double third_difference = term(summed + 1) - 3 * next + 3 * last - term(summed - 2);
  const auto integrand = [&](double log_count) { return std::exp(log_count) * term(std::exp(log_count)); };
  total +=
      (next - last) / 24 - 17 * third_difference / 5760 + integrate(integrand, landmarks(a, b, summed - 0.5), 1e-6);
  return std::clamp(total, 0.0, 1.0);
}

}  // namespace poisson_lab
