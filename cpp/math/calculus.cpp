#include "math/calculus.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>

namespace poisson_lab {
namespace {

struct Panel {
  double from;
  double to;
  double area;
  double error;
};

Panel measure(const Function& f, double from, double to) {
  // Boost's error estimate is that of the rule on [-1, 1], so the change of variable is made here.
  const double middle = (from + to) / 2;
  const double half = (to - from) / 2;
  double error = 0;
  const double area = boost::math::quadrature::gauss_kronrod<double, 15>::integrate(
      [&](double x) { return f(middle + half * x); }, -1.0, 1.0, 0, 0.0, &error);
  return {from, to, half * area, std::abs(half) * error};
}

}  // namespace

double integrate_smooth(const Function& f, double from, double to) { return measure(f, from, to).area; }

double integrate(const Function& f, std::span<const double> edges, double tolerance) {
  constexpr int most_halvings = 100;
  std::vector<Panel> panels;
  for (std::size_t i = 1; i < edges.size(); ++i) panels.push_back(measure(f, edges[i - 1], edges[i]));
  for (int halvings = 0;; ++halvings) {
    double area = 0;
    double size = 0;
    double error = 0;
    for (const Panel& panel : panels) {
      area += panel.area;
      size += std::abs(panel.area);
      error += panel.error;
    }
    if (!(error > tolerance * size) || halvings == most_halvings) return area;
    Panel& worst = *std::ranges::max_element(panels, {}, &Panel::error);
    const double middle = (worst.from + worst.to) / 2;
    const Panel upper = measure(f, middle, worst.to);
    worst = measure(f, worst.from, middle);
    panels.push_back(upper);
  }
}

double find_root(const Function& rising, Interval bracket, double tolerance) {
  // TOMS 748 interpolates, which an infinite value would turn into NaN.
  const auto f = [&](double x) { return std::clamp(rising(x), -1e100, 1e100); };
  const auto [from, to] = bracket;
  const double at_from = f(from);
  if (!(at_from < 0) || !(from < to)) return from;
  const double at_to = f(to);
  if (!(at_to > 0)) return to;
  const auto close_enough = [tolerance](double a, double b) {
    return std::abs(b - a) <= tolerance + 4 * std::numeric_limits<double>::epsilon() * std::abs(a);
  };
  std::uintmax_t iterations = 200;
  const auto [a, b] = boost::math::tools::toms748_solve(f, from, to, at_from, at_to, close_enough, iterations);
  return (a + b) / 2;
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

double find_maximum(const Function& f, Interval bracket) {
  constexpr int bits = 16;
  return boost::math::tools::brent_find_minima([&](double x) { return -f(x); }, bracket[0], bracket[1], bits).first;
}

Numbers evenly_spaced(Interval range, std::size_t points) {
  Numbers xs(points);
  for (std::size_t i = 0; i < points; ++i) xs[i] = std::lerp(range[0], range[1], real(i) / real(points - 1));
  return xs;
}

}  // namespace poisson_lab
