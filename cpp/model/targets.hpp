// Posteriors as a sampler sees them: on the real line, and close to standard normal.
#pragma once

#include <memory>

#include "model/prior.hpp"
#include "model/rate_likelihood.hpp"
#include "model/transform.hpp"
#include "model/warp.hpp"

namespace poisson_lab {

/// Lambda alone.
template <std::derived_from<RateLikelihood> Likelihood>
struct RateTarget {
  static constexpr std::size_t dimension = 1;
  Prior prior;
  Likelihood likelihood;
  Anchor anchor;
  /// The offsets from the anchor at a warp's scores. Without them the offset is proportional to z.
  Numbers warp{};

  [[nodiscard]] CurvePoint offset(double z) const {
    return warp.empty() ? CurvePoint{anchor.scale * z, anchor.scale, 0} : SplineWeights(z).blend(warp);
  }
  [[nodiscard, gnu::always_inline]] Tangent at_offset(double x) const {
    const auto at = anchor.transform(x);
    return at.pull_back(prior.log_ratio(at.rate) + likelihood.log_ratio(at.rate));
  }
  /// The usual case stays small enough to lie inside a sampler's loop.
  [[nodiscard]] Density<1> operator()(const Vector<1>& z) const {
    if (!warp.empty()) return warped(z[0]);
    const auto [value, slope] = at_offset(anchor.scale * z[0]);
    return {value, {slope * anchor.scale}};
  }
  [[nodiscard, gnu::noinline]] Density<1> warped(double z) const {
    const CurvePoint x = offset(z);
    const auto [value, slope] = at_offset(x.value);
    return {value + std::log(x.slope), {slope * x.slope + x.curvature / x.slope}};
  }
  [[nodiscard]] Vector<1> parameters(const Vector<1>& z) const {
    return {anchor.transform(offset(z[0]).value).rate.value};
  }
  [[nodiscard]] Vector<1> with_lambda(const Vector<1>& /*z*/, double lambda) const {
    return {score_of([this](double z) { return offset(z).value; }, anchor.transform.offset_of(std::log(lambda)))};
  }
  [[nodiscard]] double scale() const { return offset(0).slope; }
};

/// Lambda and one more parameter. The second coordinate follows that parameter's quantiles, and the first those of
/// lambda given it: with few counts lambda's width changes a thousandfold, a funnel in which NUTS would diverge.
class JointTarget {
 public:
  static constexpr std::size_t dimension = 2;

  struct Warp {
    /// The parameter's position at each score, and at each of these, lambda's offset at each score.
    Numbers positions;
    Numbers offsets;
  };

  JointTarget(const Prior& prior, std::shared_ptr<const JointLikelihood> likelihood, const RateTransform& transform,
              Warp warp)
      : prior_(prior),
        likelihood_(std::move(likelihood)),
        transform_(transform),
        warp_(std::make_shared<const Warp>(std::move(warp))) {}

  [[nodiscard]] Density<2> operator()(const Vector<2>& z) const;
  [[nodiscard]] Vector<2> parameters(const Vector<2>& z) const;
  [[nodiscard]] Vector<2> with_lambda(const Vector<2>& z, double lambda) const;
  [[nodiscard]] double scale() const { return located({0, 0}).offset.slope; }

 private:
  struct Place {
    CurvePoint position;
    /// Along the first coordinate, and the rate at which each of those changes with the second.
    CurvePoint offset;
    Tangent offset_change;
  };
  [[nodiscard]] Place place(const Vector<2>& z) const;
  /// The same as a call, where size matters more than speed.
  [[nodiscard]] Place located(const Vector<2>& z) const;

  Prior prior_;
  std::shared_ptr<const JointLikelihood> likelihood_;
  RateTransform transform_;
  std::shared_ptr<const Warp> warp_;
};

}  // namespace poisson_lab
