// Figures of a run's draws.
#pragma once

#include "views/report.hpp"

namespace poisson_lab {

struct Trace {
  /// Long chains keep the extremes of each of a few hundred columns, which is all that a screen can show.
  std::vector<Points> chains;
  Numbers divergent;
  double length;
  Interval range;
};

struct RankFigure {
  Numbers centres;
  std::vector<std::vector<int>> counts;
  /// What each count would be if the chains mixed perfectly.
  double level;
  double total;
};

struct ChainFigures {
  Trace trace;
  RankFigure ranks;
};

/// Lambda against another parameter.
struct JointDraws {
  std::string parameter;
  Points ordinary;
  Points divergent;
};

struct DrawFigures {
  /// How the curve behind the draws is known.
  std::string source;
  Panel density;
  ByParameter<ChainFigures> chains;
  std::vector<JointDraws> joint;
};

ChainFigures chain_figures(const Output& output, std::size_t parameter, const Diagnosis& diagnosis);
/// From lag 0, averaged over the chains.
Numbers autocorrelation(const Chains& chains, std::size_t lags);

std::optional<DrawFigures> draw_figures(Analysis& analysis);
/// The draws' errors in MCSE units.
std::optional<Moments> draw_errors(Analysis& analysis);

}  // namespace poisson_lab
