// Does the rate rise or fall along the order of the counts?
#pragma once

#include "model/counts.hpp"

namespace poisson_lab {

/// The straight trend's change from the first count to the last, over the mean rate, if it is both unlikely to be
/// chance and large enough to matter. Empty where the order means nothing: in simulated, tabulated or sorted counts.
Maybe find_drift(const Counts& counts);

}  // namespace poisson_lab
