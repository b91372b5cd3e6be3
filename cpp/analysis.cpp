#include "analysis.hpp"

namespace poisson_lab {

void Analysis::update(const Settings& settings, std::optional<DataSpec> data) {
  if (data) check(*data);
  const Prior prior = Prior::from(settings.prior);
  check(settings);
  if (settings.pinned_prior) Prior::from(*settings.pinned_prior, "pinnedPrior");
  if (settings.sampler) check_sampler(*settings.sampler, prior);
  const Likelihood& chosen = find_likelihood(settings.likelihood);
  constexpr std::array<std::string_view, 2> intervals{"hdi", "eti"};
  const bool central = check_choice(settings.interval, intervals, "interval") == 1;
  const Counts* last = counts.peek();
  const bool only_totals = data ? !data->simulate && !data->counts : last != nullptr && !last->values();
  if (only_totals && !chosen.poisson) throw InputError({.code = "needsCounts", .field = "likelihood"});

  if (data && (last == nullptr || !last->come_from(*data))) counts.replace(Counts(std::move(*data)));
  prior_spec_.set(settings.prior);
  likelihood.set(&chosen);
  sampler.set(settings.sampler);
  probability.set(settings.probability);
  threshold.set(settings.threshold);
  central_interval.set(central);
  future_exposure.set(settings.future_exposure);
  first_observations.set(settings.first_observations);
  pinned_prior.set(settings.pinned_prior);
  walk.set(settings.walk);
}

const Prior& Analysis::prior() {
  return prior_.get(ledger_, [&] { return Prior::from(prior_spec_()); });
}

const RateLaw& Analysis::prior_law() {
  return *prior_law_.get(ledger_, [&] { return poisson_posterior(prior(), {}); });
}

const PoissonLikelihood& Analysis::poisson_likelihood() {
  return poisson_likelihood_.get(ledger_, [&] { return PoissonLikelihood(counts()); });
}

const std::optional<GammaLaw>& Analysis::exact() {
  return exact_.get(ledger_, [&] { return conjugate(prior(), poisson_likelihood()); });
}

const IntegratedLaw& Analysis::quadrature() {
  return quadrature_.get(ledger_, [&] { return IntegratedLaw(prior(), poisson_likelihood()); });
}

const RateLaw& Analysis::poisson_law() {
  if (const auto& law = exact()) return *law;
  return quadrature();
}

Run* Analysis::run() {
  const auto launch = [&]() -> std::unique_ptr<Run> {
    const auto& spec = sampler();
    if (!spec) return nullptr;
    return Run::timed([&, &chosen = *spec] { return likelihood()->launch(prior(), counts(), chosen); });
  };
  return run_.get(ledger_, launch).get();
}

bool Analysis::advance(double seconds) {
  Run* current = run();
  if (current != nullptr && !current->finished()) current->advance(seconds);
  return current == nullptr || current->finished();
}

Numbers Analysis::progress() { return run() != nullptr ? run()->progress() : Numbers(); }

const Output* Analysis::output() {
  if (run() == nullptr) return nullptr;
  if (!run()->finished()) throw StillSampling();
  return &run()->output();
}

const std::vector<Diagnosis>* Analysis::diagnoses() {
  if (output() == nullptr) return nullptr;
  return &diagnoses_.get(ledger_, [&] {
    std::vector<Diagnosis> all;
    for (const Chains& parameter : output()->parameters) all.push_back(diagnose(parameter));
    return all;
  });
}

const RateLaw* Analysis::posterior() { return likelihood()->poisson ? &poisson_law() : numeric_posterior(); }

const NumericLaw* Analysis::numeric_posterior() {
  if (likelihood()->poisson) return &quadrature();
  if (output() == nullptr) return nullptr;
  return &sampled_.get(
      ledger_, [&] { return SampledLaw(*output(), diagnoses()->front(), prior().outline(), counts().totals()); });
}

double Analysis::resolution() {
  return likelihood()->poisson || output() == nullptr ? 0 : 1 / real(diagnoses()->front().sorted.size());
}

Interval Analysis::interval(const RateLaw& law) const {
  return central_interval() ? law.eti(probability()) : law.hdi(probability());
}

}  // namespace poisson_lab
