#include "views/questions.hpp"

#include <algorithm>

namespace poisson_lab {
namespace {

double suggested_threshold(const RateLaw& law) {
  const auto [lower, decile] = law.eti(0.8);
  const double upper = std::max(decile, law.outline().order_at_zero < 0.1 ? law.moments().mean.value_or(0) : 0);
  // Rounding must not reach the end of a bounded support.
  const double room = std::min(upper - lower, (law.outline().support[1] - upper) / 2);
  const double decade = std::floor(std::log10(std::max(room, 1e-15)) + 0.5);
  const double power = std::pow(10.0, std::abs(decade));
  return decade < 0 ? std::round(upper * power) / power : std::round(upper / power) * power;
}

}  // namespace

Question question(Analysis& analysis) {
  const RateLaw& law = analysis.posterior().rate();
  const double threshold = analysis.threshold().value_or(std::min(suggested_threshold(law), limits::non_negative.max));
  const auto next = analysis.posterior().predict(analysis.future_exposure());

  Interval range = visible_range(law);
  const double reach = width(range);
  if (threshold > range[0] - reach && threshold < range[1] + reach) {
    range = enclose(range, {std::max(threshold - reach / 20, 0.0), threshold + reach / 20});
  }
  return {threshold, law.tail(Tail::above, threshold), next->exceedance(std::floor(threshold)),
          PanelBuilder(range).add("posterior", law, {threshold}).finish(),
          count_figure(*next, analysis.probability(), analysis.central_interval(), threshold)};
}

std::optional<Sequence> sequence(Analysis& analysis) {
  const Counts& counts = analysis.counts();
  if (!counts.values() || counts.n() == 0) return {};
  const double observations = std::min(analysis.first_observations().value_or(1), counts.n());
  const Totals now = counts.first(observations);
  const Totals before = counts.first(observations - 1);
  const auto current = law_after(analysis.prior(), now);
  const auto previous = law_after(analysis.prior(), before);
  const RateLaw& last = analysis.chapter_posterior().rate();

  // The step before is worth the room only if it does not squeeze this one into a spike, as a vague prior would.
  const Interval near = enclose(visible_range(*current), visible_range(last));
  const Interval wide = enclose(near, visible_range(*previous));
  PanelBuilder panel(width(wide) < 4 * width(near) ? wide : near);
  panel.add("current", *current);
  if (observations > 0) panel.add("previous", *previous);
  panel.hold_ceiling();
  panel.add("final", last);
  return Sequence{observations, now.sum, observations > 0 ? Maybe(now.sum - before.sum) : std::nullopt,
                  answer_from(*current, analysis), panel.finish()};
}

}  // namespace poisson_lab
