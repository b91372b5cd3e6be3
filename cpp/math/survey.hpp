// Finds where a density on the real line has its mass, however narrow, far apart or long-tailed its parts. It reads
// the logarithm, whose slope points to a peak from where the density itself has long been 0.
#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// Up to a constant. The variable is a logarithm or a logit, so that a change of slope takes about a unit.
using LogDensity = std::function<Tangent(double)>;

struct Probe {
  double x;
  double value;
  double slope;
};

/// A point within about one width of a local maximum.
struct Summit : Probe {
  double width;
};

/// Every local maximum along `grid`, and the nearest one beyond each end at which the density is still rising. The
/// search there starts with `step`.
std::vector<Summit> find_summits(const LogDensity& f, std::span<const double> grid, double step = 1);

/// Whether the far tails matter for their own sake, or only for what they add to the whole.
enum class Accuracy : bool { of_the_whole, in_every_tail };

/// The ends of segments over each of which the density changes gently, from every summit down to `depth` below the
/// highest. A valley deeper than that is one segment.
std::vector<Probe> lay_edges(const LogDensity& f, std::span<const Summit> summits, double depth, Accuracy accuracy);

struct Node {
  double x;
  /// The length of line that it stands for.
  double spacing;
  double log_density;
  /// Its share of the area.
  double probability;
};

struct NodeRule {
  double log_area;
  std::vector<Node> nodes;

  /// To about five digits, from the polynomial through the log densities of a segment's nodes.
  [[nodiscard]] double quantile(double probability) const;
  /// Far cheaper, at rising normal scores.
  [[nodiscard]] Numbers rough_quantiles(std::span<const double> scores) const;
};

/// Gauss-Legendre nodes that give the area to about eight digits. `value` is the log density's, where that is
/// cheaper without the slope.
NodeRule lay_nodes(const LogDensity& f, std::span<const Summit> summits, const Function& value = {});

/// The same log area, for a density with one peak. One that is nearly normal takes a quarter of the nodes.
double log_area_of_peak(const LogDensity& f, std::span<const Summit> summits);

}  // namespace poisson_lab
