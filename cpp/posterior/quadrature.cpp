#include "posterior/quadrature.hpp"

#include <algorithm>
#include <numeric>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

/// e^-36 is a double's rounding error.
constexpr double negligible_depth = 36;

class PoissonMixture final : public CountLaw {
 public:
  PoissonMixture(const IntegratedLaw& lambda, double exposure) : lambda_(&lambda), exposure_(exposure) {}

  [[nodiscard]] double tail(Tail tail, double count) const override {
    return lambda_->average(
        [&](double log_lambda) { return poisson_tail(tail, count, exposure_ * std::exp(log_lambda)); });
  }
  /// By Bayes' rule, from the posterior that the count would lead to: a narrow spike could slip between nodes.
  [[nodiscard]] double mass(double count) const override {
    const Prior& prior = lambda_->target().prior;
    const auto [sum, exposure] = lambda_->target().likelihood.totals();
    const IntegratedLaw after(prior, PoissonLikelihood({sum + count, exposure + exposure_}), negligible_depth);
    const double at = after.target().peak.transform.anchor();
    return std::exp(log_poisson(count, at * exposure_) + lambda_->log_density(at) - after.log_density(at));
  }
  [[nodiscard]] Moments moments() const override { return count_moments(lambda_->moments(), exposure_); }
  [[nodiscard]] double rough_quantile(double probability) const override {
    return rough_count_quantile(*lambda_, exposure_, probability);
  }

 private:
  const IntegratedLaw* lambda_;
  double exposure_;
};

}  // namespace

IntegratedLaw::IntegratedLaw(const Prior& prior, const PoissonLikelihood& likelihood, double depth)
    : target_{prior, likelihood, find_peak(prior, likelihood)}, edges_(walk(-1, depth)) {
  std::ranges::reverse(edges_);
  edges_.push_back(0);
  for (const double edge : walk(1, depth)) edges_.push_back(edge);
  for (const double edge : edges_) log_heights_.push_back(log_height(edge));

  Numbers masses;
  for (std::size_t i = 1; i < edges_.size(); ++i) masses.push_back(mass_between(edges_[i - 1], edges_[i]));
  below_ = above_ = Numbers(edges_.size());
  std::partial_sum(masses.begin(), masses.end(), below_.begin() + 1);
  std::partial_sum(masses.rbegin(), masses.rend(), above_.rbegin() + 1);
}

double IntegratedLaw::log_height(double z) const {
  const double value = target_({z}).value;
  return std::isnan(value) ? -infinity : value;
}

double IntegratedLaw::mass_between(double from, double to) const {
  return integrate_smooth([this](double z) { return height(z); }, from, to);
}

Numbers IntegratedLaw::walk(double direction, double depth) const {
  constexpr double steepest_fall = 12;
  constexpr double sharpest_bend = 0.75;
  Numbers edges;
  double z = 0;
  double level = 0;
  // A tiny shape makes the peak thousands of units of log lambda wide, with a wall a few units from its mode.
  double step = std::min(1.0, 1 / target_.scale()) / 2;
  while (level > -depth) {
    const double far = z + direction * 2 * step;
    const double next = log_height(far);
    const double bend = log_height(z + direction * step) - (level + next) / 2;
    const bool gentle = level - next < steepest_fall && std::abs(bend) < sharpest_bend;
    const bool long_step = step * target_.scale() > 1;
    if (gentle && !(long_step && direction > 0 && std::abs(bend) > 0.01)) {
      edges.push_back(z = far);
      level = next;
      if (std::abs(bend) < sharpest_bend / 4) step *= 1.5;
    } else if (step > 1e-12 * (1 + std::abs(z))) {
      step /= 2;
    } else {
      break;
    }
  }
  return edges;
}

std::span<const double> IntegratedLaw::edges_for(const Function& log_weight) const {
  Numbers weighted(edges_.size());
  std::ranges::transform(edges_, log_heights_, weighted.begin(), [&](double z, double h) { return h + log_weight(z); });
  const double floor = std::ranges::max(weighted) - negligible_depth;
  std::size_t first = 0;
  std::size_t last = edges_.size() - 1;
  while (first + 1 < last && weighted[first + 1] < floor) ++first;
  while (first + 1 < last && weighted[last - 1] < floor) --last;
  return std::span(edges_).subspan(first, last - first + 1);
}

double IntegratedLaw::log_evidence() const {
  const double anchor = target_.peak.transform.anchor();
  return target_.likelihood.log_value(anchor) + (target_.prior.log_density(anchor) - log_density(anchor));
}

PriorShape IntegratedLaw::outline() const {
  PriorShape shape = target_.prior.outline();
  shape.order_at_zero += target_.likelihood.totals().sum;
  shape.has_moments = shape.has_moments || target_.likelihood.totals().exposure > 0;
  return shape;
}

double IntegratedLaw::log_density(double lambda) const {
  const auto [lower, upper] = target_.prior.outline().support;
  if (lambda < lower || lambda > upper) return -infinity;
  const RateTransform& transform = target_.peak.transform;
  return target_.log_ratio(transform.point_at(lambda)).value - transform.log_jacobian_at_anchor() -
         std::log(target_.scale() * area());
}

double IntegratedLaw::tail_at_log(Tail tail, double log_lambda) const {
  const double z = target_.peak.transform.offset_of(log_lambda) / target_.scale();
  if (!(z > edges_.front() && z < edges_.back())) return (z > 0) == (tail == Tail::below) ? 1 : 0;
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(edges_, z) - edges_.begin());
  const double mass = tail == Tail::below ? below_[next - 1] + mass_between(edges_[next - 1], z)
                                          : above_[next] + mass_between(z, edges_[next]);
  return std::min(mass / area(), 1.0);
}

double IntegratedLaw::position_of_quantile(Tail tail, double probability) const {
  const double mass = probability * area();
  const bool below = tail == Tail::below;
  const auto found = below ? std::ranges::lower_bound(below_, mass) - below_.begin()
                           : std::ranges::lower_bound(above_, mass, std::greater()) - above_.begin();
  const std::size_t next = std::clamp<std::size_t>(static_cast<std::size_t>(found), 1, edges_.size() - 1);
  const Interval panel{edges_[next - 1], edges_[next]};
  const auto excess = [&](double z) {
    return below ? below_[next - 1] + mass_between(panel[0], z) - mass
                 : mass - above_[next] - mass_between(z, panel[1]);
  };
  return find_root(excess, panel, 1e-13 * width(panel));
}

double IntegratedLaw::log_quantile(Tail tail, double probability) const {
  const RatePoint at = target_.image(position_of_quantile(tail, probability)).rate;
  return at.log_anchor + at.log_ratio;
}

double IntegratedLaw::quantile(Tail tail, double probability) const {
  if (probability <= 0) return outline().support[tail == Tail::below ? 0 : 1];
  return target_.image(position_of_quantile(tail, probability)).rate.value;
}

double IntegratedLaw::average(const Function& probability) const {
  const auto integrand = [&](double z) {
    const RatePoint at = target_.image(z).rate;
    return density_at(z) * probability(at.log_anchor + at.log_ratio);
  };
  const double from_bulk = integrate(integrand, edges_for([](double) { return 0.0; }), 1e-8);
  // A tiny mean can come wholly from far out in a tail.
  return std::min(from_bulk > 1e-6 ? from_bulk : integrate(integrand, edges_, 1e-8), 1.0);
}

double IntegratedLaw::mode() const {
  const auto [lower, upper] = outline().support;
  const auto descent = [&](double z) { return -target_.log_ratio(target_.image(z).rate).slope; };
  if (outline().order_at_zero <= 1 || descent(edges_.front()) >= 0) return lower;
  if (descent(edges_.back()) <= 0) return upper;
  return target_.image(find_root_from(descent, 0, 1, {edges_.front(), edges_.back()}, 1e-12)).rate.value;
}

Moments IntegratedLaw::power_moments(double power) const {
  const auto log_power = [&](double z) { return power * target_.image(z).rate.log_ratio; };
  const auto edges = edges_for([&](double z) { return 2 * std::max(log_power(z), 0.0); });
  // Differences from the anchor keep the variance of a narrow posterior; square roots keep a heavy tail finite.
  const auto moment = [&](double centre, bool second) {
    const auto integrand = [&](double z) {
      const double root = std::exp(log_height(z) / 2);
      const double deviation = root * (std::expm1(log_power(z)) - centre);
      return deviation * (second ? deviation : root);
    };
    return integrate(integrand, edges) / area();
  };
  const double unit = std::pow(target_.peak.transform.anchor(), power);
  const double excess = moment(0, false);
  return {if_finite(unit * (1 + excess)), if_finite(unit * std::sqrt(moment(excess, true)))};
}

Moments IntegratedLaw::moments() const { return outline().has_moments ? power_moments(1) : Moments{}; }

Moments IntegratedLaw::inverse_moments() const {
  const double order = outline().order_at_zero;
  if (order <= 1) return {};
  const auto [mean, sd] = power_moments(-1);
  return {mean, order > 2 ? sd : std::nullopt};
}

std::unique_ptr<CountLaw> IntegratedLaw::predict(double exposure) const {
  return std::make_unique<PoissonMixture>(*this, exposure);
}

}  // namespace poisson_lab
