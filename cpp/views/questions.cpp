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

constexpr double usual_level = 0.5;
constexpr double usual_lambda = 2;

class PoissonLaw final : public CountLaw {
 public:
  explicit PoissonLaw(double mean) : mean_(mean) {}

  [[nodiscard]] double tail(Tail tail, double count) const override { return poisson_tail(tail, count, mean_); }
  [[nodiscard]] double mass(double count) const override { return std::exp(log_poisson(count, mean_)); }
  [[nodiscard]] Moments moments() const override { return {mean_, std::sqrt(mean_)}; }
  [[nodiscard]] double rough_quantile(double probability) const override {
    return std::max(mean_ + std::sqrt(mean_) * normal_quantile(probability), 0.0);
  }

 private:
  double mean_;
};

/// Of what lies above `lower` and up to `upper`, from the tail in which it does not cancel.
double between(const std::function<double(Tail, double)>& tail, double lower, double upper) {
  const double up_to = tail(Tail::below, upper);
  return std::max(up_to < 0.5 ? up_to - tail(Tail::below, lower) : tail(Tail::above, lower) - tail(Tail::above, upper),
                  0.0);
}

struct Terms {
  QuestionKind kind;
  double threshold;
  double upper;
  double level;
};

Terms terms_of(const QuestionSpec& spec, double threshold, double reach) {
  return {kind_of(spec), threshold, spec.upper.value_or(threshold + reach), spec.level.value_or(usual_level)};
}

Asked ask(const RateLaw& law, const Terms& terms) {
  const auto [kind, threshold, upper, level] = terms;
  if (kind == QuestionKind::exactly) return {0, {threshold, threshold}};
  if (kind == QuestionKind::at_most) return {law.tail(Tail::below, threshold), {std::nullopt, threshold}};
  if (kind == QuestionKind::quantile) {
    const double value = level < 0.5 ? law.quantile(Tail::below, level) : law.quantile(Tail::above, 1 - level);
    return {value, {std::nullopt, value}};
  }
  if (kind != QuestionKind::between) return {law.tail(Tail::above, threshold), {threshold, std::nullopt}};
  const auto [from, to] = std::minmax(threshold, upper);
  return {between([&](Tail tail, double x) { return law.tail(tail, x); }, from, to), {from, to}};
}

/// Both ends of `within` are counted in.
Asked ask(const CountLaw& law, const Terms& terms) {
  const auto [kind, threshold, upper, level] = terms;
  const auto tail = [&](Tail side, double count) {
    if (count < 0) return side == Tail::below ? 0.0 : 1.0;
    return side == Tail::below ? law.tail(side, count) : law.exceedance(count);
  };
  if (kind == QuestionKind::quantile || kind == QuestionKind::at_most) {
    const double last = kind == QuestionKind::quantile ? law.quantile(level) : std::floor(threshold);
    return {kind == QuestionKind::quantile ? last : tail(Tail::below, last), {std::nullopt, last}};
  }
  if (kind == QuestionKind::at_least || kind == QuestionKind::more_than) {
    const double first = kind == QuestionKind::at_least ? std::ceil(threshold) : std::floor(threshold) + 1;
    return {tail(Tail::above, first - 1), {first, std::nullopt}};
  }
  const double other = kind == QuestionKind::between ? upper : threshold;
  const double first = std::ceil(std::min(threshold, other));
  const double last = std::floor(std::max(threshold, other));
  return {first == last ? law.mass(first) : between(tail, first - 1, last), {first, last}};
}

/// The count after which a figure's bars must break.
double boundary_of(const Asked& asked) {
  const Maybe least = asked.within[0];
  return least ? *least - 1 : asked.within[1].value_or(0);
}

}  // namespace

Question question(Analysis& analysis) {
  const RateLaw& law = analysis.posterior().rate();
  const double threshold = analysis.threshold().value_or(std::min(suggested_threshold(law), limits::non_negative.max));
  const auto next = analysis.posterior().predict(analysis.future_exposure());

  Interval range = visible_range(law);
  const double reach = width(range);
  const Terms terms =
      terms_of(analysis.question(), threshold, std::pow(10.0, std::floor(std::log10(std::max(reach, 1e-15)))));
  const Asked of_rate = ask(law, terms);
  const Asked of_count = ask(*next, terms);
  Numbers ends;
  for (const Maybe& end : of_rate.within) {
    if (!end || *end <= range[0] - reach || *end >= range[1] + reach) continue;
    range = enclose(range, {std::max(*end - reach / 20, 0.0), *end + reach / 20});
    ends.push_back(*end);
  }
  return {threshold,
          law.tail(Tail::above, threshold),
          next->exceedance(std::floor(threshold)),
          terms.upper,
          terms.level,
          of_rate,
          of_count,
          PanelBuilder(range).add("posterior", law, ends).finish(),
          count_figure(*next, analysis.probability(), analysis.central_interval(), boundary_of(of_count))};
}

KnownPoisson known_poisson(Analysis& analysis) {
  const double lambda = analysis.known_lambda().value_or(usual_lambda);
  const PoissonLaw law(lambda);
  const Terms terms =
      terms_of(analysis.question(), analysis.threshold().value_or(std::round(lambda)), std::ceil(std::sqrt(lambda)));
  const Asked asked = ask(law, terms);
  return {lambda,      terms.threshold, terms.upper,
          terms.level, asked,           count_figure(law, analysis.probability(), true, boundary_of(asked))};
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
