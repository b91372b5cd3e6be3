#include "math/chebyshev.hpp"

#include <algorithm>
#include <boost/math/special_functions/chebyshev.hpp>
#include <numbers>
#include <utility>

namespace poisson_lab {
namespace {

constexpr std::size_t nodes = TabulatedFunction::nodes;

/// T_degree at one of the Chebyshev nodes, which are themselves T_1.
double basis(std::size_t degree, std::size_t node) {
  return std::cos(std::numbers::pi * real(degree) * (real(node) + 0.5) / nodes);
}

/// Where a node lies in the unit piece that starts at `from`.
double node_position(double from, std::size_t node) { return from + (basis(1, node) + 1) / 2; }

}  // namespace

TabulatedFunction::Piece TabulatedFunction::fit(double from) const {
  // Interpolating differences from one value keeps a large constant out of the derivative's rounding error.
  const double level = f_(from + 0.5);
  Piece piece{};
  for (std::size_t node = 0; node < nodes; ++node) {
    const double value = f_(node_position(from, node)) - level;
    for (std::size_t degree = 0; degree < nodes; ++degree)
      piece[degree].value += 2 * value * basis(degree, node) / nodes;
  }
  piece[0].value += 2 * level;
  for (std::size_t degree = nodes - 1; degree > 0; --degree) {
    piece[degree - 1].slope =
        (degree + 1 < nodes ? piece[degree + 1].slope : 0) + 4 * real(degree) * piece[degree].value;
  }
  return piece;
}

Tangent TabulatedFunction::operator()(double x) const {
  if (!(std::abs(x) < reach - 1)) return {std::nan(""), std::nan("")};
  const double from = std::floor(x);
  std::size_t& place = places_[whole(from + reach)];
  if (place == 0) {
    pieces_.push_back(fit(from));
    place = pieces_.size();
  }
  // Clenshaw's recurrence, on the value and the derivative at once.
  const Piece& piece = pieces_[place - 1];
  const double y = 2 * (x - from) - 1;
  Tangent last;
  Tangent before;
  for (std::size_t degree = nodes - 1; degree > 0; --degree) {
    before = std::exchange(last, {piece[degree].value - before.value + 2 * y * last.value,
                                  piece[degree].slope - before.slope + 2 * y * last.slope});
  }
  return {piece[0].value / 2 - before.value + y * last.value, piece[0].slope / 2 - before.slope + y * last.slope};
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
