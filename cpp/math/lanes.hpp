// The exponential and the logarithm of long lists, in vector instructions. Eigen has no such code for WebAssembly.
// Both are within 2e-15 of the true value, relatively.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// Adding this rounds a small number to a whole one, which is then the sum's last bits.
inline constexpr double rounder = 0x1.8p52;

/// Of a whole number from 0 to 2^31. A cast has to look for every other case, which takes WebAssembly several branches.
inline std::size_t quick_whole(double number) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(number + rounder));
}

/// e^x - 1 for x within half of log 2, by the [5/5] Padé approximant.
template <class Constants = std::identity>
[[gnu::always_inline]] inline double near_expm1(double x, Constants k = {}) {
  const double xx = x * x;
  const double even = k(1.0) + xx * (k(1.0 / 9) + xx * k(1.0 / 1008));
  const double odd = x * (k(1.0 / 2) + xx * (k(1.0 / 72) + xx * k(1.0 / 30240)));
  return (odd + odd) / (even - odd);
}

inline constexpr double exp_reach = 700;

/// Constant beyond its reach on either side.
inline double bounded_exp(double x) { return std::exp(std::clamp(x, -exp_reach, exp_reach)); }

/// Replaces each value by its bounded exponential.
void exponentiate(std::span<double> values);

/// Adds log(1 + value) to each sum, for values from 0 to e^reach.
void add_log1p(std::span<const double> values, double* sums);

}  // namespace poisson_lab
