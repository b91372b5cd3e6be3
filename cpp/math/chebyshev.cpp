#include "math/chebyshev.hpp"

#include <algorithm>
#include <boost/math/special_functions/chebyshev.hpp>
#include <numbers>
#include <utility>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

constexpr std::size_t nodes = TabulatedFunction::nodes;
using Coefficients = std::array<double, nodes>;

/// T_degree at one of the Chebyshev nodes, which are themselves T_1.
double basis(std::size_t degree, std::size_t node) {
  static const auto cosines = [] {
    std::array<double, 4 * nodes> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::cos(std::numbers::pi * real(i) / (2 * nodes));
    return values;
  }();
  return cosines[degree * (2 * node + 1) % cosines.size()];
}

/// Where a node lies in the piece that starts at `from`.
double node_position(double from, std::size_t node, double length = 1) {
  return from + length * (basis(1, node) + 1) / 2;
}

/// Clenshaw's recurrence, run on polynomials. Powers lose nothing here, since the series falls so fast.
Coefficients as_powers(const Coefficients& series) {
  Coefficients last{};
  Coefficients before{};
  for (std::size_t degree = nodes; degree-- > 0;) {
    Coefficients next{series[degree] - before[0]};
    for (std::size_t power = 1; power < nodes; ++power)
      next[power] = (degree > 0 ? 2 : 1) * last[power - 1] - before[power];
    before = std::exchange(last, next);
  }
  return last;
}

}  // namespace

[[gnu::noinline]] std::size_t TabulatedFunction::fit(double from, double length) const {
  Coefficients values{};
  for (std::size_t node = 0; node < nodes; ++node) values[node] = f_(node_position(from, node, length));
  // Interpolating differences from one value keeps a large constant out of the derivative's rounding error.
  const double level = values[nodes / 2];
  Coefficients series{};
  for (std::size_t degree = 0; degree < nodes; ++degree) {
    for (std::size_t node = 0; node < nodes; ++node) series[degree] += (values[node] - level) * basis(degree, node);
    series[degree] *= (degree > 0 ? 2.0 : 1.0) / nodes;
  }
  const double error = std::abs(series[nodes - 1]) + std::abs(series[nodes - 2]);
  Piece piece{{}, !tolerance_ || error <= tolerance_(std::ranges::max(values), length), {}};
  constexpr double shortest = 1e-9;
  if (!piece.accurate && length < shortest) throw Imprecise();
  const Coefficients powers = as_powers(series);
  for (std::size_t power = 0; power < nodes; ++power) {
    piece.powers[power] =
        TwoLanes{powers[power], power + 1 < nodes ? real(power + 1) * powers[power + 1] * 2 / length : 0};
  }
  piece.powers[0][0] += level;
  pieces_.push_back(piece);
  return pieces_.size();
}

[[gnu::noinline]] Tangent TabulatedFunction::search(double x) const {
  if (!(std::abs(x) <= reach)) [[unlikely]] {
    const double end = std::copysign(reach, x);
    const auto [value, slope] = search(end);
    return {value + slope * (x - end), slope};
  }
  double from = std::floor(x);
  double length = 1;
  std::size_t& unit = places_[whole(from + reach)];
  if (unit == 0) unit = fit(from, length);
  std::size_t place = unit;
  while (!pieces_[place - 1].accurate) {
    length /= 2;
    const std::size_t half = x < from + length ? 0 : 1;
    from += real(half) * length;
    if (pieces_[place - 1].halves[half] == 0) {
      const std::size_t added = fit(from, length);
      pieces_[place - 1].halves[half] = added;
    }
    place = pieces_[place - 1].halves[half];
  }
  return evaluate(pieces_[place - 1].powers, 2 * (x - from) / length - 1);
}

Numbers Stretch::grid(Interval range, double step) const {
  const Interval stretched{from_line(range[0]), from_line(range[1])};
  Numbers xs = evenly_spaced(stretched, whole((stretched[1] - stretched[0]) / step) + 2);
  for (double& x : xs) x = to_line(x);
  return xs;
}

TabulatedLogDensity::TabulatedLogDensity(Function f, Stretch stretch, Tolerance tolerance)
    : stretch_(stretch),
      table_([f = std::move(f), stretch](double t) { return f(stretch.to_line(span * t)); }, std::move(tolerance)) {}

Tangent TabulatedLogDensity::operator()(double x) const {
  const auto [value, slope] = table_(stretch_.from_line(x) / span);
  return {value, slope / (span * std::sqrt(square(x - stretch_.centre) + square(stretch_.width)))};
}

std::vector<WeightedPoint> condense(std::span<const WeightedPoint> points) {
  if (points.empty()) return {};
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &WeightedPoint::x);
  const std::size_t pieces = whole(highest.x - lowest.x) + 1;
  if (points.size() <= pieces * nodes) return {points.begin(), points.end()};

  std::vector<std::array<AccurateSum, nodes>> moments(pieces);
  for (const auto& [x, weight] : points) {
    const std::size_t piece = whole(x - lowest.x);
    const double y = 2 * (x - lowest.x - real(piece)) - 1;
    double current = 1;
    double previous = y;
    for (AccurateSum& moment : moments[piece]) {
      moment.add(weight * current);
      previous = std::exchange(current, boost::math::chebyshev_next(y, current, previous));
    }
  }
  std::vector<WeightedPoint> condensed;
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    for (std::size_t node = 0; node < nodes; ++node) {
      double weight = moments[piece][0].value() / 2;
      for (std::size_t degree = 1; degree < nodes; ++degree)
        weight += moments[piece][degree].value() * basis(degree, node);
      if (weight != 0) condensed.push_back({node_position(lowest.x + real(piece), node), 2 * weight / nodes});
    }
  }
  return condensed;
}

}  // namespace poisson_lab
