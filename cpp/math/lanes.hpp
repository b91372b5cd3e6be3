// The exponential and the logarithm without branches or tables, so that a loop over them becomes vector instructions.
// Eigen has no such code for WebAssembly. Both are within 2e-15 of the true value, relatively.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <numbers>

namespace poisson_lab {

/// Adding this rounds a small number to a whole one, which is then the sum's last bits.
inline constexpr double rounder = 0x1.8p52;

/// Of a whole number from 0 to 2^31. A cast has to look for every other case, which takes WebAssembly several branches.
inline std::size_t quick_whole(double number) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(number + rounder));
}

inline constexpr double lane_reach = 700;

/// Hides constants from the compiler, which then prepares them before a loop. V8 builds a vector constant anew at
/// every use, which takes longer than the arithmetic. Make one before the loop.
class Hoisted {
 public:
  Hoisted() {
    const volatile double unknown = 0;
    zero_ = unknown;
  }
  double operator()(double constant) const { return constant + zero_; }

 private:
  double zero_;
};

/// e^x - 1 for x within half of log 2, by the [5/5] Padé approximant.
template <class Constants = std::identity>
[[gnu::always_inline]] inline double near_expm1(double x, Constants k = {}) {
  const double xx = x * x;
  const double even = k(1.0) + xx * (k(1.0 / 9) + xx * k(1.0 / 1008));
  const double odd = x * (k(1.0 / 2) + xx * (k(1.0 / 72) + xx * k(1.0 / 30240)));
  return (odd + odd) / (even - odd);
}

/// Constant beyond its reach on either side.
template <class Constants = std::identity>
[[gnu::always_inline]] inline double lane_exp(double x, Constants k = {}) {
  constexpr double ln2_high = 0x1.62e42fee00000p-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  x = x < k(-lane_reach) ? k(-lane_reach) : x;
  x = k(lane_reach) < x ? k(lane_reach) : x;
  const double shifted = x * k(std::numbers::log2e) + k(rounder);
  const double twos = shifted - k(rounder);
  const double r = (x - twos * k(ln2_high)) - twos * k(ln2_low);
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(k(1.0) + near_expm1(r, k)) +
                               (std::bit_cast<std::uint64_t>(shifted) << 52));
}

/// log(1 + x), for x from 0 to 1e300.
template <class Constants = std::identity>
[[gnu::always_inline]] inline double lane_log1p(double x, Constants k = {}) {
  const std::uint64_t exponent = std::bit_cast<std::uint64_t>((k(1.0) + x) * k(std::numbers::sqrt2)) >> 52;
  const auto power = std::bit_cast<double>(exponent << 52);
  const double twos = std::bit_cast<double>(exponent | std::bit_cast<std::uint64_t>(k(rounder))) - k(rounder + 1023);
  // log((1 + x) / power) = 2 atanh(t), by its series.
  const double t = (x + (k(1.0) - power)) / (x + (k(1.0) + power));
  const double t2 = t * t;
  const double t4 = t2 * t2;
  const double even = k(1.0) + t4 * (k(1.0 / 5) + t4 * (k(1.0 / 9) + t4 * (k(1.0 / 13) + t4 * k(1.0 / 17))));
  const double odd = k(1.0 / 3) + t4 * (k(1.0 / 7) + t4 * (k(1.0 / 11) + t4 * k(1.0 / 15)));
  return twos * k(std::numbers::ln2) + (t + t) * (even + t2 * odd);
}

}  // namespace poisson_lab
