#include "random/numpy_generator.hpp"

#include <array>
#include <cstddef>

namespace poisson_lab {
namespace {

std::uint32_t fold(std::uint32_t word) { return word ^ (word >> 16); }

struct RunningHash {
  std::uint32_t constant;
  std::uint32_t factor;

  std::uint32_t operator()(std::uint32_t word) {
    word ^= constant;
    constant *= factor;
    return fold(word * constant);
  }
};

std::array<std::uint64_t, 4> seed_sequence(std::uint64_t seed) {
  RunningHash hash_in{0x43b0d7e5, 0x931e8875};
  std::array pool{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32), 0U, 0U};
  for (std::uint32_t& word : pool) word = hash_in(word);
  for (const std::uint32_t& source : pool) {
    for (std::uint32_t& destination : pool) {
      if (&source != &destination) destination = fold(0xca01f9dd * destination - 0x4973f715 * hash_in(source));
    }
  }
  RunningHash hash_out{0x8b51f9dd, 0x58f38ded};
  std::array<std::uint64_t, 4> words{};
  for (std::size_t i = 0; i < 8; ++i) words[i / 2] |= std::uint64_t{hash_out(pool[i % 4])} << (32 * (i % 2));
  return words;
}

}  // namespace

NumpyGenerator::NumpyGenerator(std::uint64_t seed) {
  const auto words = seed_sequence(seed);
  const Wide sequence{words[2], words[3]};
  increment_ = sequence + sequence + Wide{0, 1};
  step();
  state_ = state_ + Wide{words[0], words[1]};
  step();
}

}  // namespace poisson_lab
