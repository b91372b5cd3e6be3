#pragma once

#include "diagnostics/draws.hpp"

namespace poisson_lab {

/// The autocovariance over n, averaged across chains. Chains that mix well need a few lags, which are cheapest one
/// by one; when many are asked for, an FFT gives them all.
class Autocovariance {
 public:
  explicit Autocovariance(Draws draws);

  double at(std::size_t lag);
  [[nodiscard]] const Numbers& chain_means() const { return means_; }

 private:
  void transform();

  Draws centred_;
  Numbers means_;
  Numbers by_lag_;
};

}  // namespace poisson_lab
