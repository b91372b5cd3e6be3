// The bit stream of NumPy's default_rng(seed): SeedSequence feeding PCG64 XSL-RR 128/64 (O'Neill 2014).
#pragma once

#include <bit>
#include <cstdint>

namespace poisson_lab {

class NumpyGenerator {
 public:
  explicit NumpyGenerator(std::uint64_t seed);

  double uniform() {
    step();
    const std::uint64_t bits = std::rotr(state_.high ^ state_.low, static_cast<int>(state_.high >> 58));
    return static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53;
  }

 private:
  // Two halves, because WebAssembly makes a library call of every 128-bit product.
  struct Wide {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    friend Wide operator+(Wide a, Wide b) {
      const std::uint64_t low = a.low + b.low;
      return {a.high + b.high + (low < a.low ? 1 : 0), low};
    }
    friend Wide operator*(Wide a, Wide b) {
      constexpr std::uint64_t half = 0xffffffff;
      const std::uint64_t first = (a.low >> 32) * (b.low & half) + (((a.low & half) * (b.low & half)) >> 32);
      const std::uint64_t second = (a.low & half) * (b.low >> 32) + (first & half);
      const std::uint64_t carry = (a.low >> 32) * (b.low >> 32) + (first >> 32) + (second >> 32);
      return {carry + a.high * b.low + a.low * b.high, a.low * b.low};
    }
  };

  void step() { state_ = state_ * Wide{0x2360ED051FC65DA4, 0x4385DF649FCCF645} + increment_; }

  Wide state_;
  Wide increment_;
};

}  // namespace poisson_lab
