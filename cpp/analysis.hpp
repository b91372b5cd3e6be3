// One spec and the stages that follow from it, each computed when first asked for and kept until its inputs change.
#pragma once

#include "diagnostics/summary.hpp"
#include "mcmc/launch.hpp"
#include "posterior/conjugate.hpp"
#include "posterior/quadrature.hpp"
#include "posterior/sampled.hpp"
#include "stage.hpp"

namespace poisson_lab {

/// Thrown by whatever needs draws before the run has ended.
struct StillSampling : std::exception {};

class Analysis {
  Ledger ledger_;

 public:
  Analysis() = default;
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  ~Analysis() = default;

  /// Checks everything first: after an InputError nothing has changed. Without `data`, the last data stay.
  void update(const Settings& settings, std::optional<DataSpec> data);
  /// Samples for about this long. True once there is nothing left to sample.
  bool advance(double seconds);
  Numbers progress();

  Input<Counts> counts{ledger_};
  Input<const Likelihood*> likelihood{ledger_};
  Input<std::optional<SamplerSpec>> sampler{ledger_};
  Input<double> probability{ledger_};
  Input<Maybe> threshold{ledger_};
  Input<bool> central_interval{ledger_};
  Input<double> future_exposure{ledger_};
  Input<Maybe> first_observations{ledger_};
  Input<std::optional<PriorSpec>> pinned_prior{ledger_};
  Input<WalkSpec> walk{ledger_};

  Ledger& ledger() { return ledger_; }
  const Prior& prior();
  const RateLaw& prior_law();
  const PoissonLikelihood& poisson_likelihood();

  /// These three are under the Poisson likelihood, whichever the spec names.
  const std::optional<GammaLaw>& exact();
  const IntegratedLaw& quadrature();
  const RateLaw& poisson_law();

  /// These two are null without a sampler. There is one diagnosis for each parameter.
  const Output* output();
  const std::vector<Diagnosis>* diagnoses();

  /// Under the spec's likelihood: the closed form, else quadrature, else draws, else null.
  const RateLaw* posterior();
  const NumericLaw* numeric_posterior();
  /// The smallest probability that posterior() can tell from 0.
  double resolution();
  /// The kind of interval that the spec asks for.
  [[nodiscard]] Interval interval(const RateLaw& law) const;

 private:
  Run* run();

  Input<PriorSpec> prior_spec_{ledger_};
  Stage<Prior> prior_;
  Stage<std::unique_ptr<RateLaw>> prior_law_;
  Stage<PoissonLikelihood> poisson_likelihood_;
  Stage<std::optional<GammaLaw>> exact_;
  Stage<IntegratedLaw> quadrature_;
  Stage<std::unique_ptr<Run>> run_;
  Stage<std::vector<Diagnosis>> diagnoses_;
  Stage<SampledLaw> sampled_;
};

}  // namespace poisson_lab
