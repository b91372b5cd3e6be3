// The one place where a run is graded.
#pragma once

#include <span>

#include "checks/warning.hpp"
#include "diagnostics/summary.hpp"
#include "mcmc/run.hpp"
#include "posterior/rate_law.hpp"

namespace poisson_lab {

struct Finding {
  Warning warning;
  /// The limit that the warning's value has passed.
  Maybe limit{};
};

struct Verdict {
  /// "fine", "caution" or "failed".
  std::string grade;
  /// The fatal ones first.
  std::vector<Finding> findings;
  /// What would help, or why nothing would, as codes.
  std::vector<std::string> cures;
};

/// What of a run's settings can be the cause of its faults.
struct RunSettings {
  std::size_t warmup;
  bool fixed_start;
  /// A random walk's, which warm-up does not tune.
  bool fixed_proposal;
};

/// How far the draws' mean and sd are from the true ones, in Monte Carlo standard errors.
Moments standardised_errors(const Summary& draws, const Moments& truth);

/// There is one diagnosis for each parameter. The first is lambda's, whose true law is `truth`.
Verdict judge(const Output& output, std::span<const Diagnosis> diagnoses, const RateLaw& truth,
              const RunSettings& settings);

/// For a posterior whose true law is not known. `other_peak` holds the parameters at a second peak, or nothing.
Verdict judge(const Output& output, std::span<const Diagnosis> diagnoses, const Numbers& other_peak,
              const RunSettings& settings);

}  // namespace poisson_lab
