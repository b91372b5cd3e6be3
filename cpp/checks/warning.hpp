#pragma once

#include <string>

#include "math/numbers.hpp"

namespace poisson_lab {

struct Warning {
  std::string code;
  /// The draws must not be used.
  bool fatal;
  Maybe value{};
};

}  // namespace poisson_lab
