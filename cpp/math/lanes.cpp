// Each function goes over its values twice. In one long loop, the processor would wait on a few values at a time.
#include "math/lanes.hpp"

#include <numbers>

namespace poisson_lab {
namespace {

constexpr std::size_t batch = 128;

/// Hides constants from the compiler, which then prepares them before a loop. V8 builds a vector constant anew at
/// every use, which takes longer than the arithmetic.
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

constexpr std::uint64_t bits(double x) { return std::bit_cast<std::uint64_t>(x); }
constexpr double from_bits(std::uint64_t x) { return std::bit_cast<double>(x); }

/// Like `rounder`, but the last bits are then a double's exponent.
constexpr double biased_rounder = rounder + 1023;

}  // namespace

[[gnu::noinline]] void exponentiate(std::span<double> values) {
  constexpr double ln2_high = 0x1.62e42fee00000p-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  const Hoisted k;
  std::array<double, batch> rests;
  for (std::size_t first = 0; first < values.size(); first += batch) {
    const auto part = values.subspan(first, std::min(batch, values.size() - first));
    for (std::size_t i = 0; i < part.size(); ++i) {
      double x = part[i] < k(-exp_reach) ? k(-exp_reach) : part[i];
      x = k(exp_reach) < x ? k(exp_reach) : x;
      const double shifted = x * k(std::numbers::log2e) + k(biased_rounder);
      const double twos = shifted - k(biased_rounder);
      rests[i] = (x - twos * k(ln2_high)) - twos * k(ln2_low);
      part[i] = from_bits(bits(shifted) << 52);
    }
    for (std::size_t i = 0; i < part.size(); ++i) part[i] *= k(1.0) + near_expm1(rests[i], k);
  }
}

[[gnu::noinline]] void add_log1p(std::span<const double> values, double* __restrict sums) {
  const Hoisted k;
  std::array<double, batch> rests;
  for (std::size_t first = 0; first < values.size(); first += batch) {
    const auto part = values.subspan(first, std::min(batch, values.size() - first));
    for (std::size_t i = 0; i < part.size(); ++i) {
      const std::uint64_t exponent = bits((k(1.0) + part[i]) * k(std::numbers::sqrt2)) >> 52;
      const double power = from_bits(exponent << 52);
      sums[first + i] += (from_bits(exponent | bits(k(rounder))) - k(biased_rounder)) * k(std::numbers::ln2);
      rests[i] = (part[i] + (k(1.0) - power)) / (part[i] + (k(1.0) + power));
    }
    // log((1 + value) / power) = 2 atanh(t), by its series.
    for (std::size_t i = 0; i < part.size(); ++i) {
      const double t = rests[i];
      const double t2 = t * t;
      const double t4 = t2 * t2;
      const double even = k(1.0) + t4 * (k(1.0 / 5) + t4 * (k(1.0 / 9) + t4 * (k(1.0 / 13) + t4 * k(1.0 / 17))));
      const double odd = k(1.0 / 3) + t4 * (k(1.0 / 7) + t4 * (k(1.0 / 11) + t4 * k(1.0 / 15)));
      sums[first + i] += (t + t) * (even + t2 * odd);
    }
  }
}

}  // namespace poisson_lab
