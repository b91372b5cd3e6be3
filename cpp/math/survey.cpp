#include "math/survey.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss.hpp>
#include <numbers>

#include "math/calculus.hpp"
#include "math/special.hpp"

namespace poisson_lab {
namespace {

constexpr std::size_t nodes_per_segment = 10;
/// How far below its top a log density still gets nodes.
constexpr double node_depth = 19;
using Gauss = boost::math::quadrature::gauss<double, nodes_per_segment>;

/// A density that overflows is 0, and falls away from `inside`.
Probe probe(const LogDensity& f, double x, double inside) {
  const auto [value, slope] = f(x);
  if (value > -infinity && !std::isnan(slope)) return {x, value, slope};
  return {x, -infinity, x > inside ? -infinity : infinity};
}

/// `rising` and `falling` have a maximum between them.
Summit close_in(const LogDensity& f, Probe rising, Probe falling) {
  const auto turn = [&] { return (falling.x - rising.x) * (rising.slope - falling.slope); };
  const auto descent = [&](double x) {
    const Probe here = probe(f, x, rising.value > -infinity ? rising.x : falling.x);
    (here.slope > 0 ? rising : falling) = here;
    return -here.slope;
  };
  find_root(descent, {rising.x, falling.x}, {-rising.slope, -falling.slope},
            [&](double, double) { return turn() < 2; });
  return {rising.slope < -falling.slope ? rising : falling, (falling.x - rising.x) / std::sqrt(turn())};
}

void search(const LogDensity& f, const Probe& a, const Probe& b, int halvings, std::vector<Summit>& summits) {
  // If the cubic through both ends flattens half-way, a peak and a valley may hide between them.
  const double halfway = 1.5 * (b.value - a.value) / (b.x - a.x) - (a.slope + b.slope) / 4;
  const bool flattens = std::min(a.slope, b.slope) > std::max(2 * halfway, 0.0) ||
                        std::max(a.slope, b.slope) < std::min(2 * halfway, 0.0);
  if (flattens && halvings > 0 && std::abs(halfway) < infinity && std::max(a.slope / b.slope, b.slope / a.slope) < 20) {
    const Probe middle = probe(f, (a.x + b.x) / 2, a.x);
    search(f, a, middle, halvings - 1, summits);
    search(f, middle, b, halvings - 1, summits);
  } else if (a.slope > 0 && b.slope <= 0) {
    summits.push_back(close_in(f, a, b));
  }
}

/// Goes on from the last of `probes` until the density falls.
void climb(const LogDensity& f, std::vector<Probe>& probes, double step) {
  while ((probes.back().slope > 0) == (step > 0)) {
    if (!(std::abs(step) < 1e12)) throw Imprecise();
    probes.push_back(probe(f, probes.back().x + step, probes.back().x));
    step *= 2;
  }
}

/// How many times too long the segment from `a` to `b` is. `leeway` is 1 where it must be integrated in full.
double roughness(const Probe& a, const Probe& b, double leeway) {
  constexpr double steepest_fall = 12;
  const double length = std::abs(b.x - a.x);
  const double rounding = 1e-14 * std::abs(a.value);
  const double bend = std::abs(b.slope - a.slope) * length / 8;
  const double skew = std::abs(b.value - a.value - (b.x - a.x) * (a.slope + b.slope) / 2);
  // Over a long segment, a slight departure from a parabola can be the foot of a wall that the nodes would miss.
  const double for_skew = std::min(std::cbrt(skew / (0.004 * square(square(leeway)) + rounding)),
                                   std::max(length / 3, std::cbrt(skew / (0.5 * leeway + rounding))));
  return std::max({std::abs(b.value - a.value) / (steepest_fall * leeway + rounding),
                   std::sqrt(bend / (leeway + rounding)), for_skew});
}

struct Terrain {
  const LogDensity& f;
  double top;
  double depth;
  Accuracy accuracy;

  /// The edges beyond `summit`, down to the floor or up to `limit`.
  [[nodiscard]] std::vector<Probe> descend(const Summit& summit, double limit) const {
    constexpr int most_trials = 5000;
    constexpr double negligible_depth = 40;
    std::vector<Probe> edges;
    Probe last = summit;
    double step = std::copysign(std::fmin(2.4 * summit.width, 3), limit - summit.x);
    for (int trial = 0; top - last.value < depth && last.x != limit; ++trial) {
      const double x = step > 0 ? std::min(last.x + step, limit) : std::max(last.x + step, limit);
      if (x == last.x || trial == most_trials) {
        // A double tells no finer steps apart, which does no harm only where there is next to nothing to integrate.
        if (top - last.value < negligible_depth && std::abs(top) < 1e12) throw Imprecise();
        break;
      }
      const Probe next = probe(f, x, last.x);
      const double below_top = std::max(top - std::max(last.value, next.value), 0.0);
      const double leeway = accuracy == Accuracy::in_every_tail ? 1 : 1 + below_top / 4;
      const double excess = next.value > -infinity ? roughness(last, next, leeway) : infinity;
      if (excess <= 1) edges.push_back(last = next);
      step *= excess <= 1 ? std::min(std::sqrt(1 + (top - last.value) / 8 / leeway) * 0.85 / excess, 2.0)
                          : std::clamp(0.85 / excess, 0.2, 0.75);
    }
    return edges;
  }
};

/// By the trapezoid rule. A stretch that bends by q over a step, and lies d below the top, makes it err by about
/// e^-(d + 2 pi^2 / q). Empty if that is too much, or if a tail is long.
Maybe log_area_of_bell(const LogDensity& f, const Summit& summit) {
  constexpr int most_steps = 24;
  const double step = 0.85 / std::sqrt(1 / square(summit.width) + 3);
  double area = 1;
  for (const double stride : {-step, step}) {
    Probe last = summit;
    for (int taken = 1; summit.value - last.value < node_depth; ++taken) {
      const Probe next = probe(f, summit.x + taken * stride, last.x);
      const double depth = summit.value - std::max(last.value, next.value);
      const double bend = std::abs(next.slope - last.slope) * step;
      if (taken > most_steps || !(bend * (node_depth - depth) < 2 * square(std::numbers::pi))) return {};
      area += std::exp(next.value - summit.value);
      last = next;
    }
  }
  return if_finite(summit.value + std::log(area * step));
}

}  // namespace

std::vector<Summit> find_summits(const LogDensity& f, std::span<const double> grid, double step) {
  std::vector<Probe> probes{probe(f, grid.front(), grid[grid.size() / 2])};
  climb(f, probes, -step);
  std::ranges::reverse(probes);
  for (const double x : grid.subspan(1)) probes.push_back(probe(f, x, grid[grid.size() / 2]));
  climb(f, probes, step);
  std::vector<Summit> summits;
  for (std::size_t i = 1; i < probes.size(); ++i) search(f, probes[i - 1], probes[i], 4, summits);
  return summits;
}

std::vector<Probe> lay_edges(const LogDensity& f, std::span<const Summit> summits, double depth, Accuracy accuracy) {
  const Terrain terrain{f, std::ranges::max(summits, {}, &Summit::value).value, depth, accuracy};
  if (!std::isfinite(terrain.top)) throw Imprecise();
  std::vector<Probe> edges;
  for (const Summit& summit : summits) {
    const double covered = edges.empty() ? -infinity : edges.back().x;
    if (summit.x <= covered || terrain.top - summit.value >= depth) continue;
    const auto before = terrain.descend(summit, covered);
    std::copy_if(before.rbegin(), before.rend(), std::back_inserter(edges),
                 [&](auto& edge) { return edge.x > covered; });
    edges.push_back(summit);
    for (const Probe& edge : terrain.descend(summit, infinity)) edges.push_back(edge);
  }
  return edges;
}

NodeRule lay_nodes(const LogDensity& f, std::span<const Summit> summits, const Function& value) {
  constexpr std::size_t pairs = nodes_per_segment / 2;
  const auto edges = lay_edges(f, summits, node_depth, Accuracy::of_the_whole);
  NodeRule rule{-infinity, {}};
  rule.nodes.reserve(nodes_per_segment * edges.size());
  double top = -infinity;
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const double half = (edges[i].x - edges[i - 1].x) / 2;
    for (std::size_t point = 0; point < nodes_per_segment; ++point) {
      const std::size_t pair = point < pairs ? pairs - 1 - point : point - pairs;
      const double x = edges[i].x - half + (point < pairs ? -half : half) * Gauss::abscissa()[pair];
      const double log_height = value ? value(x) : f(x).value;
      rule.nodes.push_back({x, half * Gauss::weights()[pair], log_height, 0});
      top = std::max(top, log_height);
    }
  }
  double area = 0;
  for (Node& node : rule.nodes) area += node.probability = node.spacing * std::exp(node.log_density - top);
  if (!(area > 0)) throw Imprecise();
  rule.log_area = top + std::log(area);
  for (Node& node : rule.nodes) {
    node.probability *= 1 / area;
    node.log_density -= rule.log_area;
  }
  return rule;
}

double log_area_of_peak(const LogDensity& f, std::span<const Summit> summits) {
  // Beyond these, a bell is seldom found, or its values have too few digits.
  const bool is_promising = summits.size() == 1 && summits[0].width < 0.7 && std::abs(summits[0].value) < 1e6;
  const Maybe quick = is_promising ? log_area_of_bell(f, summits[0]) : std::nullopt;
  return quick ? *quick : lay_nodes(f, summits).log_area;
}

double NodeRule::quantile(double probability) const {
  std::span<const Node> segment;
  double half = 0;
  for (std::size_t first = 0; first < nodes.size(); first += nodes_per_segment) {
    segment = std::span(nodes).subspan(first, nodes_per_segment);
    half = segment[0].spacing / Gauss::weights().back();
    double mass = 0;
    for (const Node& node : segment) mass += node.probability;
    if (mass >= probability) break;
    probability -= mass;
  }
  const auto density = [&](double x) {
    double lagrange = 0;
    for (const Node& node : segment) {
      double term = node.log_density;
      for (const Node& other : segment) term *= &other == &node ? 1 : (x - other.x) / (node.x - other.x);
      lagrange += term;
    }
    return std::exp(lagrange);
  };
  const double from = (segment.front().x + segment.back().x) / 2 - half;
  return find_root([&](double x) { return integrate_smooth(density, from, x) - probability; }, {from, from + 2 * half},
                   1e-7 * half);
}

Numbers NodeRule::rough_quantiles(std::span<const double> scores) const {
  struct Point {
    double score;
    double x;
  };
  std::vector<Point> known;
  known.reserve(nodes.size());
  double below = 0;
  for (const Node& node : nodes) {
    // The share is shrunk a little, so that rounding cannot take it to 1.
    if (node.probability > 1e-13)
      known.push_back({normal_quantile((1 - 1e-12) * (below + node.probability / 2)), node.x});
    below += node.probability;
  }
  Numbers xs;
  std::size_t next = 1;
  for (const double score : scores) {
    while (next + 1 < known.size() && known[next].score <= score) ++next;
    const auto [from, to] = std::pair(known[next - 1], known[next]);
    xs.push_back(from.x + (to.x - from.x) * (score - from.score) / (to.score - from.score));
  }
  return xs;
}

}  // namespace poisson_lab
