// ArviZ's summary of one quantity, and its rank histogram.
#pragma once

#include "diagnostics/draws.hpp"

namespace poisson_lab {

/// The diagnostics are empty with fewer than four draws a chain or draws that never change; R-hat also with one chain.
struct Summary {
  double mean;
  Maybe sd;
  double median;
  Interval eti;
  Interval hdi;
  Maybe mcse_mean;
  Maybe mcse_sd;
  Maybe ess_bulk;
  Maybe ess_tail;
  Maybe r_hat;
  /// Chain by bin.
  std::vector<std::vector<int>> rank_counts;
};

struct Diagnosis {
  /// All but the intervals, which alone depend on a probability.
  Summary summary;
  Numbers sorted;
  /// Some chain never left its first value.
  bool stuck;

  [[nodiscard]] Summary at(double probability) const;
};

Diagnosis diagnose(const std::vector<Numbers>& chains);
std::vector<Diagnosis> diagnose_each(const std::vector<std::vector<Numbers>>& parameters);

}  // namespace poisson_lab
