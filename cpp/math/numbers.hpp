// The small vocabulary that the whole core shares.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace poisson_lab {

using Numbers = std::vector<double>;
using Interval = std::array<double, 2>;
using Function = std::function<double(double)>;
/// Two numbers that one vector instruction works on.
using TwoLanes [[gnu::vector_size(16)]] = double;
/// Empty where a quantity does not exist or is not defined.
using Maybe = std::optional<double>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double square(double x) { return x * x; }
constexpr double width(const Interval& interval) { return interval[1] - interval[0]; }
constexpr Interval enclose(const Interval& a, const Interval& b) {
  return {std::min(a[0], b[0]), std::max(a[1], b[1])};
}
constexpr double real(std::size_t count) { return static_cast<double>(count); }
constexpr std::size_t whole(double number) { return static_cast<std::size_t>(number); }
inline TwoLanes pair_at(const double* place) {
  TwoLanes pair;
  std::memcpy(&pair, place, sizeof pair);
  return pair;
}
inline Maybe if_finite(double x) { return std::isfinite(x) ? Maybe(x) : std::nullopt; }

/// A function's value and derivative at one point.
struct Tangent {
  double value = 0;
  double slope = 0;

  friend Tangent operator+(const Tangent& a, const Tangent& b) { return {a.value + b.value, a.slope + b.slope}; }
};

struct Moments {
  Maybe mean;
  Maybe sd;
};

/// Kahan's summation: two million terms keep the accuracy of one.
class AccurateSum {
 public:
  void add(double term) {
    const double corrected = term - lost_;
    const double next = sum_ + corrected;
    lost_ = (next - sum_) - corrected;
    sum_ = next;
  }
  [[nodiscard]] double value() const { return sum_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

}  // namespace poisson_lab
