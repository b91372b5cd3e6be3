#include "checks/drift.hpp"

#include "math/special.hpp"

namespace poisson_lab {
namespace {

/// Counts that really rise at every step are far apart, and seldom repeat.
bool were_sorted(const Numbers& counts) {
  if (!std::ranges::is_sorted(counts) && !std::ranges::is_sorted(counts, std::greater())) return false;
  std::size_t repeats = 0;
  for (std::size_t i = 1; i < counts.size(); ++i) repeats += counts[i] == counts[i - 1] ? 1 : 0;
  return 3 * repeats >= counts.size();
}

}  // namespace

Maybe find_drift(const Counts& counts) {
  constexpr double fewest = 5;
  const auto& values = counts.values();
  const double rate = counts.rate().value_or(0);
  if (!values || counts.simulated_lambda() || counts.is_tabulated() || counts.observed() < fewest || rate == 0 ||
      were_sorted(*values))
    return {};
  double centre = 0;
  for (std::size_t i = 0; i < values->size(); ++i)
    centre += real(i) * counts.row(i).exposure / counts.totals().exposure;
  double score = 0;
  double information = 0;
  double pearson = 0;
  for (std::size_t i = 0; i < values->size(); ++i) {
    const Row row = counts.row(i);
    const double mean = rate * row.exposure;
    score += (real(i) - centre) * (row.count - mean);
    information += square(real(i) - centre) * mean;
    pearson += mean > 0 ? square(row.count - mean) / mean : 0;
  }
  // The score test, against the variance that the trend leaves, or a Poisson's if that is larger.
  const double explained = square(score) / information;
  const double freedom = counts.observed() - 2;
  const double t_squared = explained / std::max((pearson - explained) / freedom, 1.0);
  const double change = score / information * real(values->size() - 1);
  return student_tails(freedom, t_squared) < 0.005 && std::abs(change) > 0.05 ? Maybe(change) : std::nullopt;
}

}  // namespace poisson_lab
