#include "checks/drift.hpp"

#include "math/special.hpp"

namespace poisson_lab {
namespace {

/// Counts that really rise every time are large, and do not repeat.
bool were_sorted(const Numbers& counts) {
  return (std::ranges::is_sorted(counts) || std::ranges::is_sorted(counts, std::greater())) &&
         std::ranges::adjacent_find(counts) != counts.end();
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
