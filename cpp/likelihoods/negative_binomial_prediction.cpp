#include "likelihoods/negative_binomial_prediction.hpp"

#include <algorithm>
#include <utility>

#include "math/calculus.hpp"
#include "model/negative_binomial.hpp"
#include "posterior/summed_counts.hpp"

namespace poisson_lab {
namespace {

/// log P(Y > count), and its slope in the log mean.
Tangent log_exceedance(double count, double log_mean, double phi) {
  const Tangent next = LogNegativeBinomial(count + 1, phi)(log_mean);
  const double odds = std::exp(log_mean) / phi;
  if (next.value < -600 && next.slope > 0) {
    // The tail would underflow. This far out its terms fall nearly as a geometric series.
    const double ratio = std::max((count + 1 + phi) / (count + 2), 1.0) * odds / (1 + odds);
    return {next.value - std::log1p(-std::min(ratio, 1 - 1e-15)), next.slope};
  }
  const double log_tail = std::log(negative_binomial_tail(Tail::above, count, std::min(odds, 1e280) * phi, phi));
  return {log_tail, (count + 1) * std::exp(next.value - log_tail)};
}

class NegativeBinomialMixture final : public SummedCounts {
 public:
  NegativeBinomialMixture(const IntegratedLaw& lambda, const JointPosterior& joint, double exposure)
      : lambda_(&lambda), joint_(&joint), exposure_(exposure), log_exposure_(std::log(exposure)) {}

  [[nodiscard]] Moments moments() const override {
    const Moments rate = lambda_->moments();
    if (!rate.mean || !rate.sd) return count_moments(rate, exposure_);
    if (const Maybe extra = extra_from_nodes(*rate.mean, *rate.sd)) return count_moments(rate, exposure_, *extra);
    const double log_extra = joint_->log_mean([&](double log_lambda, double position) {
      // mean^2 / phi
      return Tangent{2 * (log_lambda + log_exposure_) - std::log(phi_at(position)), 2};
    });
    return count_moments(rate, exposure_, std::exp(log_extra));
  }

  [[nodiscard]] double exceedance(double count) const override {
    double above = 0;
    for (const Component& component : components()) above += exceedance_from(component, count);
    if (above > 100 * resolution()) return as_probability(above);
    return as_probability(std::exp(joint_->log_mean(chance_above(count))));
  }

 private:
  /// A node of the posterior, as the parts of its term in the mixture that do not depend on the count.
  struct Term {
    double probability;
    double log_mean;
    /// The distance to its neighbours, in the log mean. 0 if it is too improbable for that to matter.
    double spacing;
    double per_event;
    double constant;
  };
  struct Component {
    const JointPosterior::Slice* slice;
    double phi;
    std::vector<Term> terms;
  };

  static double phi_at(double position) { return NegativeBinomialLikelihood::phi_at(position); }

  /// The mean of mean^2 / phi over the posterior's own nodes. Empty if they miss any of lambda's variance, for then
  /// they miss some of this too, far out in a tail.
  [[nodiscard]] Maybe extra_from_nodes(double mean, double sd) const {
    double variance = 0;
    double extra = 0;
    for (const JointPosterior::Slice& slice : joint_->slices()) {
      const double per_phi = slice.probability / phi_at(slice.position);
      for (const Node& node : slice.rates.nodes) {
        const double lambda = joint_->transform()(node.x).rate.value;
        variance += slice.probability * node.probability * square(lambda - mean);
        extra += per_phi * node.probability * square(lambda * exposure_);
      }
    }
    return std::abs(variance / square(sd) - 1) < 2e-6 ? Maybe(extra) : std::nullopt;
  }

  [[nodiscard]] const std::vector<Component>& components() const {
    if (!components_.empty()) return components_;
    for (const JointPosterior::Slice& slice : joint_->slices()) {
      Component component{&slice, phi_at(slice.position), {}};
      const double log_phi = std::log(component.phi);
      for (const Node& node : slice.rates.nodes) {
        const double probability = slice.probability * node.probability;
        if (probability < 1e-12) continue;
        const auto at = joint_->transform()(node.x);
        const double log_mean = at.rate.log_value() + log_exposure_;
        const double log_odds = log_mean - log_phi;
        // What softplus adds to its straight parts is the same on both sides.
        const double bend = softplus(-std::abs(log_odds));
        component.terms.push_back({probability, log_mean, probability > 1e-9 ? node.spacing * at.log_rate_slope : 0,
                                   std::min(log_odds, 0.0) - bend,
                                   std::log(probability) - component.phi * (std::max(log_odds, 0.0) + bend)});
      }
      if (!component.terms.empty()) components_.push_back(std::move(component));
    }
    return components_;
  }

  /// As a function of the log mean, a count's mass peaks at the count.
  struct Bump {
    Bump(double count, double phi)
        : peak(std::log(std::max(count, 0.5))),
          width(std::min(std::sqrt(1 / std::max(count, 0.5) + 1 / phi), 1.3)),
          // Under a small phi it rises well before.
          steep{peak + std::log(std::min(phi, 1.0)) - 3 * width, peak + 3 * width} {}

    /// Whether the node is too far from its neighbours to see it.
    [[nodiscard]] bool escapes(const Term& term) const {
      return term.spacing > 0.7 * width && term.log_mean + term.spacing > steep[0] &&
             term.log_mean - term.spacing < steep[1];
    }

    double peak;
    double width;
    Interval steep;
  };

  [[nodiscard]] JointPosterior::LogWeight chance_above(double count) const {
    return [=, this](double log_lambda, double position) {
      return log_exceedance(count, log_lambda + log_exposure_, phi_at(position));
    };
  }

  /// The component's part in the mean of e^weight, on nodes laid for that product.
  [[nodiscard]] double on_own_nodes(const Component& component, const JointPosterior::LogWeight& weight,
                                    const Bump& bump) const {
    const double start = if_finite(joint_->transform().offset_of(bump.peak - log_exposure_)).value_or(0);
    return component.slice->probability * std::exp(joint_->log_mean(*component.slice, weight, start, bump.width));
  }

  [[nodiscard]] double mass_from(const Component& component, double count) const {
    const Bump bump(count, component.phi);
    const LogNegativeBinomial given_mean(count, component.phi);
    double total = 0;
    for (const Term& term : component.terms) {
      if (bump.escapes(term)) {
        const auto log_mass = [&](double log_lambda, double /*position*/) {
          return given_mean(log_lambda + log_exposure_);
        };
        return on_own_nodes(component, log_mass, bump);
      }
      const double log_term = given_mean.log_multichoose() + count * term.per_event + term.constant;
      // The larger a count, the more neighbours it shares the probability with, and the smaller the masses that matter.
      if (log_term + bump.peak > -55) total += std::exp(log_term);
    }
    return total;
  }

  /// The slope of P(Y > count) in the log mean is the next count times its mass. So Hermite's rule carries that
  /// probability from a node to a near one, in a fraction of the time that it takes to compute.
  [[nodiscard]] double exceedance_from(const Component& component, double count) const {
    const double next = count + 1;
    const double phi = component.phi;
    const Bump bump(next, phi);
    const double arrangements = LogNegativeBinomial(next, phi).log_multichoose() + bump.peak;
    double total = 0;
    double above = 0;
    double from = -infinity;
    CurvePoint before{};
    for (const Term& term : component.terms) {
      if (bump.escapes(term)) return on_own_nodes(component, chance_above(count), bump);
      const double rise = std::exp(arrangements + next * term.per_event + term.constant) / term.probability;
      // mean / (mean + phi), and what it leaves of 1. Either can be too small to take from the other.
      const double share = std::exp(term.per_event);
      const double rest = -std::expm1(term.per_event);
      const double slope = next * rest - phi * share;
      const CurvePoint here{rise, rise * slope, rise * (square(slope) - (next + phi) * share * rest)};
      const double step = term.log_mean - std::exchange(from, term.log_mean);
      if (step < 0.35 * bump.width) {
        above += step * ((before.value + here.value) / 2 +
                         step * ((before.slope - here.slope) / 10 + step * (before.curvature + here.curvature) / 120));
      } else {
        above = std::exp(log_exceedance(count, term.log_mean, phi).value);
      }
      before = here;
      total += term.probability * above;
    }
    return total;
  }

  [[nodiscard]] double exact_mass(double count) const override {
    double total = 0;
    for (const Component& component : components()) total += mass_from(component, count);
    return total;
  }

  [[nodiscard]] std::vector<Stretch> peaks() const override {
    std::vector<Peak> of_rate = lambda_->peaks();
    std::ranges::partial_sort(of_rate, of_rate.end(), std::greater(), &Peak::probability);
    if (of_rate.empty()) of_rate.push_back({lambda_->median(), 1, {}, lambda_->eti(0.998)});
    std::vector<Stretch> found;
    for (const Peak& peak : of_rate) {
      const double mean = std::max(peak.lambda * exposure_, 1.0);
      const double width = std::hypot(1 / std::sqrt(mean), std::log(peak.bulk[1] / peak.bulk[0]) / 6);
      found.push_back({std::log(mean), std::fmin(width, 1)});
    }
    return found;
  }

  const IntegratedLaw* lambda_;
  const JointPosterior* joint_;
  double exposure_;
  double log_exposure_;
  mutable std::vector<Component> components_;
};

}  // namespace

std::unique_ptr<CountLaw> predict_negative_binomial(const IntegratedLaw& lambda, const JointPosterior& joint,
                                                    double exposure) {
  return std::make_unique<NegativeBinomialMixture>(lambda, joint, exposure);
}

}  // namespace poisson_lab
