#include "diagnostics/summary.hpp"

#include <algorithm>
#include <bit>

#include "diagnostics/convergence.hpp"

namespace poisson_lab {
namespace {

std::vector<std::vector<int>> count_ranks(const Draws& draws, const Ordering& ordering) {
  // ceil(2 log2(length)) + 1
  const auto bins = static_cast<std::size_t>(std::bit_width(std::uint64_t{draws.length} * draws.length - 1)) + 1;
  const double bin_width = real(draws.values.size()) / real(bins);
  std::vector counts(draws.chains, std::vector<int>(bins));
  std::size_t bin = 0;
  for_each_rank(ordering, [&](std::size_t place, double rank) {
    while (bin + 1 < bins && rank >= real(bin + 1) * bin_width) ++bin;
    ++counts[place / draws.length][bin];
  });
  return counts;
}

void add_rank_diagnostics(Summary& summary, const Draws& draws, const Ordering& ordering) {
  RankNormaliser normalise(2 * draws.chains, draws.length / 2);
  Draws bulk = normalise(split(ordering, draws.length));
  if (draws.chains > 1) {
    summary.r_hat = if_finite(std::fmax(r_hat(bulk), r_hat(normalise(split(fold(ordering), draws.length)))));
  }
  summary.ess_bulk = if_finite(effective_size(std::move(bulk)));
  const auto tail_size = [&](double probability) {
    const double quantile = sorted_quantile(ordering.values, probability);
    return effective_size(split(draws.map([=](double x) { return x <= quantile ? 1.0 : 0.0; })));
  };
  summary.ess_tail = if_finite(std::min(tail_size(0.05), tail_size(0.95)));
}

/// `deviations` are from the mean, in multiples of `unit`.
void add_errors(Summary& summary, Draws deviations, double sd, double unit) {
  Draws squares = deviations.map(square);
  const double size = real(squares.values.size());
  const double second = mean(squares.values);
  const double of_squares = variance(squares.values) * (size - 1) / size;
  summary.mcse_mean = if_finite(sd / std::sqrt(effective_size(split(std::move(deviations)))));
  summary.mcse_sd = if_finite(unit * std::sqrt(of_squares / (4 * effective_size(split(std::move(squares))) * second)));
}

bool never_moves(const Numbers& chain) {
  return chain.size() > 1 && std::ranges::adjacent_find(chain, std::not_equal_to()) == chain.end();
}

}  // namespace

Diagnosis diagnose(const std::vector<Numbers>& chains) {
  const Draws draws = Draws::from(chains);
  Ordering ordering = order(draws);
  Summary summary{};
  summary.rank_counts = count_ranks(draws, ordering);
  const double range = ordering.values.back() - ordering.values.front();
  summary.mean = range > 0 ? mean(draws.values) : ordering.values.front();
  summary.median = sorted_quantile(ordering.values, 0.5);

  // A power of two as the unit costs no accuracy, and keeps the fourth powers of tiny or huge draws finite.
  const double unit = range > 0 ? std::ldexp(1.0, std::max(std::ilogb(range), -1000)) : 1;
  Draws deviations =
      draws.map([centre = summary.mean, inverse = 1 / unit](double x) { return (x - centre) * inverse; });
  const double sd = unit * std::sqrt(variance(deviations.values));
  summary.sd = if_finite(sd);
  if (draws.length >= 4 && range > 0) {
    add_errors(summary, std::move(deviations), sd, unit);
    add_rank_diagnostics(summary, draws, ordering);
  }
  return {std::move(summary), std::move(ordering.values), std::ranges::any_of(chains, never_moves)};
}

std::vector<Diagnosis> diagnose_each(const std::vector<std::vector<Numbers>>& parameters) {
  std::vector<Diagnosis> all;
  all.reserve(parameters.size());
  for (const auto& chains : parameters) all.push_back(diagnose(chains));
  return all;
}

Summary Diagnosis::at(double probability) const {
  Summary complete = summary;
  complete.eti = {sorted_quantile(sorted, (1 - probability) / 2), sorted_quantile(sorted, (1 + probability) / 2)};
  complete.hdi = sorted_hdi(sorted, probability);
  return complete;
}

}  // namespace poisson_lab
