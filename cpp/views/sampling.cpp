#include "views/sampling.hpp"

#include <algorithm>

#include "diagnostics/autocovariance.hpp"
#include "diagnostics/kde.hpp"

namespace poisson_lab {
namespace {

constexpr std::size_t columns = 250;

Points column_extremes(std::span<const double> chain) {
  const std::size_t stride = (chain.size() + columns - 1) / columns;
  Points points;
  for (std::size_t from = 0; from < chain.size(); from += stride) {
    const auto column = chain.subspan(from, std::min(stride, chain.size() - from));
    // Draws repeat, and each extreme is drawn where the chain first reaches it.
    const auto lowest = std::ranges::min_element(column);
    const auto highest = std::ranges::max_element(column);
    for (const auto extreme : {std::min(lowest, highest), std::max(lowest, highest)}) {
      points.x.push_back(real(from + 1) + static_cast<double>(extreme - column.begin()));
      points.y.push_back(*extreme);
      if (lowest == highest) break;
    }
  }
  return points;
}

/// At most one for each column.
Numbers divergence_ticks(const Chains& divergent, double length) {
  Numbers by_column(columns);
  for (const Numbers& chain : divergent) {
    for (const double draw : chain) by_column[whole(draw / length * columns)] = draw + 1;
  }
  std::erase(by_column, 0);
  return by_column;
}

JointDraws joint_draws(const Output& output, std::size_t parameter, const char* name) {
  constexpr std::size_t most = 600;
  JointDraws joint{name, {}, {}};
  const auto add = [&](Points& points, std::size_t chain, std::size_t draw) {
    points.x.push_back(output.parameters[0][chain][draw]);
    points.y.push_back(output.parameters[parameter][chain][draw]);
  };
  const std::size_t length = output.parameters[0][0].size();
  const std::size_t total = output.parameters[0].size() * length;
  for (std::size_t place = 0; place < total; place += (total + most - 1) / most)
    add(joint.ordinary, place / length, place % length);
  for (std::size_t chain = 0; chain < output.divergent.size(); ++chain) {
    for (const double draw : output.divergent[chain]) {
      if (joint.divergent.x.size() < most) add(joint.divergent, chain, whole(draw));
    }
  }
  return joint;
}

Panel density_panel(const Numbers& sorted, const RateLaw& truth) {
  const Interval support = truth.outline().support;
  const DensityEstimate density(sorted, support);
  const Interval bulk{sorted_quantile(sorted, 0.05), sorted_quantile(sorted, 0.95)};
  PanelBuilder panel(enclose(visible_range(truth), bulk));
  panel.add("truth", truth);
  // Draws piled at an infinite density would otherwise set the height.
  if (truth.outline().order_at_zero < 1) panel.hold_ceiling();
  return panel.add("draws", std::cref(density), density.range(), {.support = support}).finish();
}

}  // namespace

ChainFigures chain_figures(const Output& output, std::size_t parameter, const Diagnosis& diagnosis) {
  const Chains& chains = output.parameters[parameter];
  const double length = real(chains[0].size());
  Trace trace{
      {}, divergence_ticks(output.divergent, length), length, {diagnosis.sorted.front(), diagnosis.sorted.back()}};
  for (const Numbers& chain : chains) trace.chains.push_back(column_extremes(chain));

  const auto& counts = diagnosis.summary.rank_counts;
  const double bins = real(counts[0].size());
  RankFigure ranks{{}, counts, length / bins, real(diagnosis.sorted.size())};
  for (std::size_t bin = 0; bin < counts[0].size(); ++bin)
    ranks.centres.push_back((real(bin) + 0.5) * ranks.total / bins);
  return {std::move(trace), std::move(ranks)};
}

Numbers autocorrelation(const Chains& chains, std::size_t lags) {
  Autocovariance autocovariance(Draws::from(chains));
  Numbers correlations;
  for (std::size_t lag = 0; lag <= lags && lag < chains[0].size(); ++lag) {
    // A chain that never moves repeats itself perfectly.
    correlations.push_back(if_finite(autocovariance.at(lag) / autocovariance.at(0)).value_or(1));
  }
  return correlations;
}

std::optional<DrawFigures> draw_figures(Analysis& analysis) {
  const Output* output = analysis.output();
  if (output == nullptr) return {};
  const std::vector<Diagnosis>& diagnoses = *analysis.diagnoses();
  const Likelihood& likelihood = *analysis.likelihood();
  DrawFigures figures{
      analysis.posterior().rate().source(),
      density_panel(diagnoses[0].sorted, analysis.posterior().rate()),
      by_parameter<ChainFigures>(likelihood, [&](std::size_t i) { return chain_figures(*output, i, diagnoses[i]); }),
      {}};
  for (std::size_t i = 1; i < diagnoses.size(); ++i)
    figures.joint.push_back(joint_draws(*output, i, likelihood.parameters[i].name));
  return figures;
}

std::optional<Moments> draw_errors(Analysis& analysis) {
  if (analysis.output() == nullptr) return {};
  return standardised_errors(analysis.diagnoses()->front().summary, analysis.posterior().rate().moments());
}

}  // namespace poisson_lab
