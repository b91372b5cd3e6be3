// A regression's posterior as a sampler sees it. The coordinates' Jacobian is exact.
#pragma once

#include "regression/coordinates.hpp"

namespace poisson_lab {

/// Copies share their coordinates and their working room, and refer to the model.
class RegressionTarget {
 public:
  static constexpr std::size_t dimension = dynamic;

  RegressionTarget(const LinearModel& model, const Mode& mode);

  [[nodiscard]] Index size() const { return size_; }
  void operator()(const Column& z, Density<dynamic>& density) const;
  [[nodiscard]] Numbers parameters(const Column& z) const;
  /// The standard coefficients, the participants' effects and the scales at a position.
  [[nodiscard]] Mode unfold(const Column& z) const;
  [[nodiscard]] static double scale() { return 1; }

  [[nodiscard]] std::unique_ptr<Run> launch(const SamplerSpec& sampler, std::size_t snapshots) const;

 private:
  struct Shared;

  void place(const Column& z) const;
  void warp_walls();

  const LinearModel* model_;
  std::shared_ptr<Shared> shared_;
  Index size_;
};

}  // namespace poisson_lab
