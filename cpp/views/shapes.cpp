#include "views/shapes.hpp"

#include <algorithm>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

/// A heavy tail is cut at four times the way from the median to the ninth decile.
double shown_tail(double median, double decile, double extreme) {
  return std::min(extreme, median + 4 * (decile - median));
}

Function density_of(const RateLaw& law) {
  return [&law](double lambda) { return std::exp(law.log_density(lambda)); };
}

/// Points across each peak that the even ones of a panel this wide would step over.
Numbers narrow_parts(const RateLaw& law, double panel_width) {
  std::vector<Interval> stretches;
  for (const Peak& peak : law.peaks()) stretches.push_back(peak.bulk);
  if (law.outline().order_at_zero > 1 && law.has_long_tail()) {
    const double start = law.quantile(Tail::below, 1e-4);
    stretches.push_back({start, start + 5 * std::abs(law.mode() - start)});
  }
  Numbers xs;
  for (const Interval& stretch : stretches) {
    if (width(stretch) > panel_width / 5) continue;
    for (const double x : evenly_spaced({stretch[0] - width(stretch) / 2, stretch[1] + width(stretch) / 2}, 60))
      xs.push_back(x);
  }
  return xs;
}

}  // namespace

Interval visible_range(const RateLaw& law) {
  constexpr double unseen = 2e-4;
  const PriorShape outline = law.outline();
  double lower = law.quantile(Tail::below, unseen);
  double upper = shown_tail(law.median(), law.quantile(Tail::above, 0.1), law.quantile(Tail::above, unseen));
  for (const Peak& peak : law.peaks()) upper = std::max(upper, peak.bulk[1]);
  if (outline.order_at_zero < 0.1) {
    // Nearly all the mass can sit so close to 0 that even the mean lies beyond these quantiles.
    const auto [mean, sd] = law.moments();
    upper = std::max(upper, mean.value_or(0) + 3 * sd.value_or(0));
  }
  upper = std::max({upper, lower * (1 + 1e-12), 1e-300});
  const double margin = 0.05 * (upper - lower);
  if (upper + margin > outline.support[1]) upper += margin;
  if (lower - margin < outline.support[0]) lower -= margin;
  return {lower < 0.12 * upper ? 0 : lower, upper};
}

PanelBuilder& PanelBuilder::add(const char* role, const Function& height, Interval detail, const PriorShape& outline,
                                const Numbers& extra) {
  constexpr double headroom = 1.06;
  const auto checked = [&](double x) {
    const double y = height(x);
    if (std::isnan(y)) throw Imprecise();
    return std::max(y, 0.0);
  };
  Numbers xs = evenly_spaced(panel_.range, 60);
  std::erase_if(xs, [&](double x) { return x >= detail[0] && x <= detail[1]; });
  for (const double x : evenly_spaced(detail, 140)) xs.push_back(x);
  xs.insert(xs.end(), extra.begin(), extra.end());

  const bool infinite_at_zero = outline.order_at_zero < 1 && detail[0] == 0;
  double top = 0;
  for (const double x : evenly_spaced({infinite_at_zero ? 0.02 * detail[1] : detail[0], detail[1]}, 12))
    top = std::max(top, checked(x));
  const Interval drawn = enclose(detail, panel_.range);
  for (const std::size_t side : {0U, 1U}) {
    double x = detail[side];
    for (double step = width(detail) / 70;
         step < 20 * width(detail) && x > outline.support[0] && x < outline.support[1] && checked(x) > 1e-4 * top;
         step *= 1.3) {
      xs.push_back(x = std::clamp(x + (side == 0 ? -step : step), outline.support[0], outline.support[1]));
    }
  }
  // A close view of a wide curve is most often one of its start.
  for (double x = detail[1] / 200; detail[0] == 0 && x > detail[1] * 1e-5; x /= 1.6) xs.push_back(x);
  for (const double edge : outline.support) {
    if (edge <= drawn[0] || edge >= drawn[1]) continue;
    for (const double x : {std::nextafter(edge, 0.0), edge, std::nextafter(edge, infinity)}) xs.push_back(x);
  }

  Curve& curve = panel_.curves.emplace_back(role, distinct(std::move(xs)), Numbers(), detail, 0);
  for (const double x : curve.x) {
    const double y = curve.y.emplace_back(checked(x));
    if (y < infinity && (!infinite_at_zero || x >= 0.02 * detail[1]))
      curve.ceiling = std::max(curve.ceiling, headroom * y);
  }
  if (held_) return *this;
  panel_.clipped = panel_.clipped || infinite_at_zero;
  panel_.ceiling = std::max(panel_.ceiling, curve.ceiling);
  return *this;
}

PanelBuilder& PanelBuilder::add(const char* role, const RateLaw& law, const Numbers& extra) {
  const Interval detail = visible_range(law);
  Numbers xs = narrow_parts(law, width(detail));
  xs.insert(xs.end(), extra.begin(), extra.end());
  std::erase_if(xs, [](double x) { return x < 0; });
  return add(role, density_of(law), detail, law.outline(), xs);
}

Panel PanelBuilder::finish() {
  if (!(panel_.ceiling > 0)) panel_.ceiling = 1;
  // Well above any frame, so that a clipped curve leaves it at its true angle.
  for (Curve& curve : panel_.curves) {
    for (double& y : curve.y) y = std::min(y, 100 * std::max(panel_.ceiling, curve.ceiling));
  }
  return std::move(panel_);
}

std::optional<CountFigure> count_figure(const CountLaw& law, double probability, bool central, Maybe threshold) {
  constexpr double unseen = 5e-4;
  if (!(law.rough_quantile(1 - std::min(unseen, (1 - probability) / 2)) < 1e14)) return {};
  const Interval interval = central ? law.eti(probability) : law.hdi(probability);
  const double coarse = width(interval) / 20;
  const double upper =
      shown_tail(law.quantile(0.5, coarse), law.quantile(0.9, coarse) + 1, law.quantile(1 - unseen, coarse));
  Interval shown = enclose({law.quantile(unseen, coarse), std::max(upper, 3.0)}, interval);
  const double boundary = threshold ? std::floor(*threshold) + 1 : 0;
  if (threshold && boundary < shown[1] + width(shown)) shown[1] = std::max(shown[1], boundary + 1);
  const Bins bins = Bins::covering(shown, 45, boundary);
  const auto at_most = [&](double count) { return law.tail(Tail::below, count); };
  const Moments moments = law.moments();
  // Each count stands for a unit of the line.
  const double usual_width =
      law.rough_quantile((1 + RateLaw::usual) / 2) - law.rough_quantile((1 - RateLaw::usual) / 2) + 1;
  return CountFigure{bins,
                     bins.masses(at_most),
                     {moments},
                     RateLaw::is_long_tailed(moments.sd, usual_width),
                     law.quantile(0.5),
                     interval,
                     at_most(interval[1]) - at_most(interval[0] - 1)};
}

}  // namespace poisson_lab
