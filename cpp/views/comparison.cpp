#include "views/comparison.hpp"

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

using Kind = ContrastLaw::Kind;

Group group_of(Analysis& analysis) { return {&analysis.posterior().rate(), &analysis.posterior().integrated()}; }

/// The density as differences of the distribution function, which stay finite where the density does not.
Panel contrast_panel(const ContrastLaw& law, double probability) {
  constexpr std::size_t cells = 40;
  const double outside = (1 - probability) / 2;
  const auto central = [&](double tail) {
    constexpr double pixel = 1e-3;
    return Interval{law.quantile(Tail::below, tail, pixel), law.quantile(Tail::above, tail, pixel)};
  };
  const Interval interval = central(outside);
  const Interval range = central(std::min(outside, 2e-3));
  const double step = std::max(width(range), 1e-300) / (cells - 1);
  Numbers heights;
  double before = law.tail_near(Tail::below, range[0] - step / 2);
  for (const double x : evenly_spaced(range, cells)) {
    const double after = law.tail_near(Tail::below, x + step / 2);
    heights.push_back((after - before) / step);
    before = after;
  }
  const auto height = [&](double x) {
    const double position = std::clamp((x - range[0]) / step, 0.0, cells - 1.001);
    return std::lerp(heights[whole(position)], heights[whole(position) + 1], position - std::floor(position));
  };
  const PriorShape anywhere{.support = {-infinity, infinity}};
  return PanelBuilder(range).add_part("interval", height, interval).add("posterior", height, range, anywhere).finish();
}

std::optional<Panel> exponentiate(Panel panel) {
  if (panel.range[0] < -300 || panel.range[1] > 300) return {};
  for (double& x : panel.range) x = std::exp(x);
  for (Curve& curve : panel.curves) {
    for (double& x : curve.x) x = std::exp(x);
  }
  return panel;
}

GroupFacts facts_of(Analysis& analysis) {
  return {analysis.counts().n(), analysis.counts().totals().sum, data_warnings(analysis)};
}

}  // namespace

Comparison compare(Analysis& a, Analysis& b) {
  const Group first = group_of(a);
  const Group second = group_of(b);
  const ContrastLaw ratio(first, second, Kind::log_ratio);
  const auto next_a = a.posterior().predict(1);
  const auto next_b = b.posterior().predict(1);
  return {answer(a),
          answer(b),
          ratio.tail(Tail::above, 0),
          probability_greater(*next_a, *next_b),
          0,
          std::max(next_a->resolution(), next_b->resolution()),
          ContrastLaw(first, second, Kind::difference).summary(a.probability()),
          ratio.summary(a.probability())};
}

ComparisonFigures comparison_figures(Analysis& a, Analysis& b) {
  const Group first = group_of(a);
  const Group second = group_of(b);
  PanelBuilder rates(enclose(visible_range(*first.law), visible_range(*second.law)));
  return {facts_of(a), facts_of(b), rates.add("groupA", *first.law).add("groupB", *second.law).finish(),
          contrast_panel({first, second, Kind::difference}, a.probability()),
          exponentiate(contrast_panel({first, second, Kind::log_ratio}, a.probability()))};
}

}  // namespace poisson_lab
