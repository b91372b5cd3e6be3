#include "math/calculus.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>

namespace poisson_lab {
namespace {

Segment measure(const Function& f, double from, double to) {
  // Boost's error estimate is that of the rule on [-1, 1], so the change of variable is made here.
  const double middle = (from + to) / 2;
  const double half = (to - from) / 2;
  double error = 0;
  const double area = boost::math::quadrature::gauss_kronrod<double, 15>::integrate(
      [&](double x) { return f(middle + half * x); }, -1.0, 1.0, 0, 0.0, &error);
  return {from, to, half * area, std::abs(half) * error};
}

/// TOMS 748 interpolates, which an infinite value would turn into NaN.
double interpolable(double value) {
  if (std::isnan(value)) throw Imprecise();
  return std::clamp(value, -1e100, 1e100);
}

}  // namespace

double as_probability(double computed) {
  constexpr double slack = 1e-5;
  if (!(computed > -slack && computed < 1 + slack)) throw Imprecise();
  return std::clamp(computed, 0.0, 1.0);
}

double integrate_smooth(const Function& f, double from, double to) { return measure(f, from, to).area; }

std::vector<Segment> subdivide(const Function& f, std::span<const double> edges, Tolerances tolerances) {
  constexpr int most_halvings = 100;
  constexpr double underflow = 1e-300;
  std::vector<Segment> segments;
  for (std::size_t i = 1; i < edges.size(); ++i) segments.push_back(measure(f, edges[i - 1], edges[i]));
  for (int halvings = 0;; ++halvings) {
    double size = 0;
    double error = 0;
    for (const Segment& segment : segments) {
      size += std::abs(segment.area);
      error += segment.error;
    }
    if (error <= (halvings < most_halvings ? tolerances.sought : tolerances.accepted) * size + underflow)
      return segments;
    if (halvings == most_halvings || std::isnan(error)) throw Imprecise();
    Segment& worst = *std::ranges::max_element(segments, {}, &Segment::error);
    const double middle = (worst.from + worst.to) / 2;
    const Segment upper = measure(f, middle, worst.to);
    worst = measure(f, worst.from, middle);
    segments.push_back(upper);
  }
}

double integrate(const Function& f, std::span<const double> edges, Tolerances tolerances) {
  double area = 0;
  for (const Segment& segment : subdivide(f, edges, tolerances)) area += segment.area;
  return area;
}

double find_root(const Function& rising, Interval bracket, Interval values,
                 const std::function<bool(double, double)>& close_enough) {
  const auto [from, to] = bracket;
  if (interpolable(values[0]) >= 0 || !(from < to)) return from;
  if (interpolable(values[1]) <= 0) return to;
  const auto is_done = [&](double a, double b) {
    return b - a <= 4 * std::numeric_limits<double>::epsilon() * std::abs(a) || close_enough(a, b);
  };
  constexpr std::uintmax_t most_iterations = 500;
  std::uintmax_t iterations = most_iterations;
  const auto [a, b] =
      boost::math::tools::toms748_solve([&](double x) { return interpolable(rising(x)); }, from, to,
                                        interpolable(values[0]), interpolable(values[1]), is_done, iterations);
  if (iterations >= most_iterations) throw Imprecise();
  return (a + b) / 2;
}

double find_root(const Function& rising, Interval bracket, double tolerance) {
  return find_root(rising, bracket, {rising(bracket[0]), rising(bracket[1])},
                   [tolerance](double a, double b) { return b - a <= tolerance; });
}

double find_root_from(const Function& rising, double guess, double step, Interval bounds, double tolerance) {
  double near = std::clamp(guess, bounds[0], bounds[1]);
  const double direction = rising(near) < 0 ? 1 : -1;
  for (;; step *= 2) {
    const double far = std::clamp(near + direction * step, bounds[0], bounds[1]);
    if (far == bounds[0] || far == bounds[1] || !(direction * rising(far) < 0)) {
      return find_root(rising, {std::min(near, far), std::max(near, far)}, tolerance);
    }
    near = far;
  }
}

Numbers evenly_spaced(Interval range, std::size_t points) {
  Numbers xs(points);
  for (std::size_t i = 0; i < points; ++i) xs[i] = std::lerp(range[0], range[1], real(i) / real(points - 1));
  return xs;
}

Numbers distinct(Numbers values) {
  std::erase_if(values, [](double x) { return !std::isfinite(x); });
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

}  // namespace poisson_lab
