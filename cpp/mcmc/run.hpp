// A run of several chains that can be paused, so that its caller can report progress or drop it.
#pragma once

#include <memory>

#include "math/numbers.hpp"

namespace poisson_lab {

/// Draws of one quantity: a list per chain, all of one length.
using Chains = std::vector<Numbers>;

/// What the chains have produced after warm-up.
struct Output {
  /// In the order of the model's parameters.
  std::vector<Chains> parameters;
  /// Whole positions, evenly spaced among all the draws, if the run's pace asks for any.
  std::vector<Numbers> snapshots;
  /// For each chain, the draws that ended a divergent trajectory.
  Chains divergent;
  /// For each chain, on the scale of the transform.
  Numbers step_sizes;
  double divergences = 0;
  double saturations = 0;
  double acceptance_sum = 0;
  int greatest_depth = 0;
  /// These two include warm-up.
  double gradients = 0;
  double seconds = 0;
};

inline constexpr double careful_acceptance = 0.99;

/// For a model that is large, slow or hard.
struct Pace {
  /// The transitions between two chances to pause.
  std::size_t turn = 500;
  std::size_t snapshots = 0;
  /// At the first divergence, all the chains start again with the short steps of `careful_acceptance`.
  bool second_try = false;
};

class Run {
 public:
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  /// Samples for about this long, or to the end. The draws do not depend on where it pauses.
  void advance(double seconds);
  [[nodiscard]] bool finished() const { return finished_chains_ == done_.size(); }
  /// Each chain's share of its work.
  [[nodiscard]] Numbers progress() const;
  [[nodiscard]] const Output& output() const { return output_; }

  /// Times `prepare` as part of the run that it returns.
  static std::unique_ptr<Run> timed(const std::function<std::unique_ptr<Run>()>& prepare);

 protected:
  Run(std::size_t parameters, std::size_t chains, std::size_t warmup, std::size_t draws, Pace pace);

  /// Where to keep the position of this draw, or null.
  Numbers* snapshot(std::size_t chain, std::size_t draw);

  /// Makes transitions [from, to) of one chain, counting from the start of warm-up.
  virtual void sample(std::size_t chain, std::size_t from, std::size_t to, Output& output) = 0;
  virtual void start_carefully() = 0;

 private:
  void try_again();

  std::size_t length_;
  std::size_t draws_;
  Pace pace_;
  std::vector<std::size_t> done_;
  std::size_t next_chain_ = 0;
  std::size_t finished_chains_ = 0;
  Output output_;
};

/// Thrown by whatever needs draws before the run has ended.
struct StillSampling : std::exception {};

/// Null if there is no run.
inline const Output* output_of(const Run* run) {
  if (run != nullptr && !run->finished()) throw StillSampling();
  return run != nullptr ? &run->output() : nullptr;
}

}  // namespace poisson_lab
