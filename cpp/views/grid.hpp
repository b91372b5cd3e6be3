// The posterior on a grid: prior times likelihood at evenly spaced points, divided by their sum.
#pragma once

#include "views/chapter.hpp"

namespace poisson_lab {

struct Grid {
  Numbers lambda;
  /// The prior's density.
  Numbers prior;
  Numbers log_likelihood;
  /// Sums to 1.
  Numbers posterior;
  double mean;
  double sd;
  /// The true posterior's probability beyond the grid's ends.
  double cut_off;
};

/// Either the grid cannot be normalised, or it is found; neither, if the spec asks for none.
struct GridReport {
  std::optional<Problem> problem;
  std::optional<Grid> found;
  std::vector<Warning> warnings;
};

struct GridFigure {
  /// As used, with what the spec leaves out filled in.
  Interval range;
  double points;
  /// With only a few of the rows, evenly spaced, if there are many.
  GridReport table;
  Numbers log_prior;
  Numbers log_product;
  double log_total;
  /// Bars of area 1 in all, of one point each unless there are too many to see.
  Numbers edges;
  Numbers heights;
  Panel exact;
};

GridReport grid_report(Analysis& analysis);
GridFigure grid_figure(Analysis& analysis);

}  // namespace poisson_lab
