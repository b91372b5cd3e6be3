// Posterior predictive checks: the data against whole data sets drawn from the fitted model.
#pragma once

#include "checks/fit.hpp"
#include "checks/replicates.hpp"

namespace poisson_lab {

/// How many data sets to draw. A large one varies little from one replicate to the next, and needs fewer.
std::size_t replicates_for(double observations);

/// Thrown by a check that has used up its time.
struct StillChecking : std::exception {
  explicit StillChecking(double done) : share(done) {}
  double share;
};

/// A check that can be paused, so that its caller can report progress or drop it.
class PredictiveCheck {
 public:
  /// Where the rows' means do not follow from lambda alone, this writes those of a replicate into their exposures.
  using Prepare = std::function<void(std::size_t replicate, std::vector<Row>& rows)>;

  /// One data set is drawn for each of `parameter_sets`. There are at least two observations.
  PredictiveCheck(const std::vector<Row>& rows, double typical_rate, std::vector<Numbers> parameter_sets,
                  const CountFamily& family, Prepare prepare = {});

  /// Goes on for about this long, and throws StillChecking unless that was enough. Pauses do not change the result.
  Fit finish(double seconds);

 private:
  void replicate();

  std::vector<Numbers> parameter_sets_;
  const CountFamily* family_;
  Prepare prepare_;
  /// Kept only for `prepare_`.
  std::vector<Row> rows_;
  std::vector<Row> exposures_;
  /// Room for one replicate.
  std::vector<Row> drawn_;
  double rate_;
  Bins bins_;
  Tally data_;
  Stream stream_{0, 0};
  std::vector<Tally> replicates_;
  /// About a fit, the data vary less than its replicates. About each draw's own means they vary as much.
  Numbers dispersions_;
};

}  // namespace poisson_lab
