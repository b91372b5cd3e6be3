#include "spec/limits.hpp"

#include <algorithm>

namespace poisson_lab {
namespace {

void check_if_given(const Maybe& value, const Range& range, const char* field) {
  if (value) check(*value, range, field);
}

[[gnu::cold]] void check_length(const std::optional<Numbers>& column, std::size_t rows, const char* field) {
  if (column && column->size() != rows) {
    throw InputError({.code = "wrongLength", .field = field, .value = real(column->size()), .max = real(rows)});
  }
}

void check_rows(const Numbers& counts, const DataSpec& data) {
  check_size(real(counts.size()), "counts");
  check_length(data.exposure, counts.size(), "data.exposure");
  check_length(data.frequency, counts.size(), "data.frequency");
  double observations = 0;
  double sum = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double row = real(i + 1);
    const double frequency = data.frequency ? (*data.frequency)[i] : 1;
    const double exposure = data.exposure ? (*data.exposure)[i] : 1;
    check(counts[i], limits::count, "data.counts", row);
    check(frequency, limits::observations, "data.frequency", row);
    if (exposure != 0) {
      check(exposure, limits::positive, "data.exposure", row);
    } else if (counts[i] > 0) {
      throw InputError({.code = "eventsWithoutExposure", .field = "data.exposure", .row = row, .value = counts[i]});
    }
    observations += frequency;
    sum += frequency * counts[i];
  }
  check_total(observations, limits::observations, "tooManyObservations", "data.frequency");
  check_total(sum, limits::count, "sumTooLarge", "data.counts");
}

void check_totals(const DataSpec& data) {
  const double sum = data.sum.value_or(std::nan(""));
  const char* field = data.total_exposure ? "data.totalExposure" : "data.n";
  const double size = data.total_exposure.value_or(data.n.value_or(std::nan("")));
  if (size != 0) check(size, data.total_exposure ? limits::positive : limits::observations, field);
  check(sum, limits::count, "data.sum");
  if (size > 0 || sum == 0) return;
  const char* code = data.total_exposure ? "eventsWithoutExposure" : "eventsWithoutObservations";
  throw InputError({.code = code, .field = field, .value = sum});
}

void check_sampler(const SamplerSpec& sampler) {
  check(sampler.chains, limits::chains, "sampler.chains");
  check(sampler.warmup, limits::transitions, "sampler.warmup");
  check(sampler.draws, {1, limits::transitions.max, true}, "sampler.draws");
  check(sampler.seed, limits::seed, "sampler.seed");
  check_total(sampler.chains * (sampler.warmup + sampler.draws), limits::transitions, "tooManyDraws", "sampler.draws");
  check_if_given(sampler.init, limits::positive, "sampler.init");
  check_if_given(sampler.target_accept, limits::target_accept, "sampler.targetAccept");
  check_if_given(sampler.proposal_sd, limits::proposal_sd, "sampler.proposalSd");
}

void check_grid(const GridSpec& grid) {
  check_if_given(grid.from, limits::non_negative, "grid.from");
  check_if_given(grid.to, limits::positive, "grid.to");
  check_if_given(grid.points, limits::grid_points, "grid.points");
  if (grid.from && grid.to) check_ordered(*grid.from, *grid.to, "grid.to");
}

void check_region(const RegionSpec& region, const Range& range, const char* field) {
  if (!region) return;
  const auto& [lower, upper] = *region;
  check_if_given(lower, range, field);
  check_if_given(upper, range, field);
  if (lower && upper && *upper < *lower)
    throw InputError({.code = "notAbove", .field = field, .value = upper, .min = lower});
}

[[noreturn, gnu::cold]] void refuse(double value, const Range& range, std::string_view field, Maybe row) {
  const char* code = "outOfRange";
  if (!std::isfinite(value)) {
    code = "notANumber";
  } else if (range.whole && value != std::floor(value)) {
    code = "notWhole";
  }
  throw InputError({code, std::string(field), row, value, range.min, range.max});
}

}  // namespace

void check(double value, const Range& range, std::string_view field, Maybe row) {
  if (!range.holds(value)) refuse(value, range, field, row);
}

void check_total(double total, const Range& range, const char* code, const char* field) {
  if (total > range.max) throw InputError({.code = code, .field = field, .value = total, .max = range.max});
}

void check_ordered(double lower, double upper, const std::string& upper_field) {
  if (upper > lower * (1 + limits::least_relative_width)) return;
  const char* code = upper > lower ? "tooNarrow" : "notAbove";
  throw InputError({.code = code, .field = upper_field, .value = upper, .min = lower});
}

std::size_t check_choice(const std::string& value, std::span<const std::string_view> choices, std::string_view field) {
  const auto found = std::ranges::find(choices, value);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw InputError({.code = "unknownChoice", .field = std::string(field), .choices = {choices.begin(), choices.end()}});
}

QuestionKind kind_of(const QuestionSpec& question) {
  constexpr std::array<std::string_view, 6> kinds{"exactly", "atMost", "atLeast", "moreThan", "between", "quantile"};
  return static_cast<QuestionKind>(check_choice(question.kind, kinds, "question.kind"));
}

void check_size(double rows, const std::string& column) {
  check_total(rows, limits::observations, "tooManyObservations", ("data." + column).c_str());
}

void check(const DataSpec& data) {
  if (data.simulate) {
    const auto& [n, lambda, seed] = *data.simulate;
    check(n, limits::observations, "data.simulate.n");
    check(lambda, limits::simulated_lambda, "data.simulate.lambda");
    check(seed, limits::seed, "data.simulate.seed");
    check_total(n * lambda, limits::count, "sumTooLarge", "data.simulate.lambda");
  } else if (data.counts) {
    check_rows(*data.counts, data);
  } else {
    check_totals(data);
  }
}

void check(const RegressionData& data) {
  const std::size_t rows = data.table.counts ? data.table.counts->size() : 0;
  check_total(real(rows), limits::regression_rows, "tooManyRows", "data.counts");
  check(data.table);
  for (const auto& [name, values, levels] : data.predictors) {
    const std::string field = "data.predictors." + name;
    check_length(values, rows, field.c_str());
    for (std::size_t i = 0; i < rows; ++i) check(values[i], limits::any_sign, field, real(i + 1));
  }
  check_length(data.participant, rows, "data.participant");
}

void check(const Settings& settings) {
  for (const CoefficientPrior& prior : settings.regression.priors) {
    check(prior.mean, limits::any_sign, "priors." + prior.name + ".mean");
    check(prior.sd, limits::positive, "priors." + prior.name + ".sd");
  }
  if (settings.sampler) check_sampler(*settings.sampler);
  check(settings.probability, limits::probability, "probability");
  check_if_given(settings.threshold, limits::non_negative, "threshold");
  check(settings.future_exposure, limits::positive, "futureExposure");
  check_if_given(settings.first_observations, limits::observations, "firstObservations");
  check(settings.walk.width, limits::walk_width, "walk.width");
  check_if_given(settings.walk.start, limits::walk_start, "walk.start");
  check(settings.walk.warmup, limits::walk_warmup, "walk.warmup");
  check(settings.walk.seed, limits::seed, "walk.seed");
  if (settings.grid) check_grid(*settings.grid);
  if (const auto& question = settings.question) {
    kind_of(*question);
    check_if_given(question->upper, limits::non_negative, "question.upper");
    check_if_given(question->level, limits::probability, "question.level");
  }
  check_if_given(settings.known_lambda, limits::simulated_lambda, "knownLambda");
  if (const auto& regions = settings.regions) {
    check_region(regions->difference, limits::any_sign, "regions.difference");
    check_region(regions->ratio, limits::non_negative, "regions.ratio");
  }
}

void check(const std::vector<Numbers>& chains) {
  if (chains.empty() || chains[0].empty()) throw InputError({.code = "noDraws", .field = "chains"});
  check_total(real(chains.size()) * real(chains[0].size()), limits::transitions, "tooManyDraws", "chains");
  for (std::size_t chain = 0; chain < chains.size(); ++chain) {
    const double row = real(chain + 1);
    if (chains[chain].size() != chains[0].size())
      throw InputError({.code = "unevenChains", .field = "chains", .row = row});
    for (const double draw : chains[chain]) check(draw, {-1e300, 1e300}, "chains", row);
  }
}

}  // namespace poisson_lab
