#include "math/sums.hpp"

#include <cstring>

namespace poisson_lab {
namespace {

/// Sums term(i) in separate lanes, which the compiler turns into SIMD without changing the result.
double sum_in_lanes(std::size_t size, const auto& term) {
  constexpr std::size_t lanes = 8;
  std::array<double, lanes> partial{};
  std::size_t i = 0;
  for (; i + lanes <= size; i += lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) partial[lane] += term(i + lane);
  }
  double total = 0;
  for (; i < size; ++i) total += term(i);
  for (const double part : partial) total += part;
  return total;
}

/// The products of `2 * Pairs` rows from `first`.
template <std::size_t Pairs>
void multiply_rows(Columns matrix, std::size_t first, const double* vector, double* result, const double* start) {
  std::array<TwoLanes, Pairs> totals{};
  if (start != nullptr) {
    for (std::size_t i = 0; i < Pairs; ++i) totals[i] = pair_at(start + first + 2 * i);
  }
  const double* column = matrix.values + first;
  for (std::size_t k = 0; k < matrix.count; ++k, column += matrix.length) {
    for (std::size_t i = 0; i < Pairs; ++i) totals[i] += vector[k] * pair_at(column + 2 * i);
  }
  std::memcpy(result + first, totals.data(), sizeof totals);
}

/// The products of `Count` columns from `first`, which share each reading of the vector.
template <std::size_t Count>
void multiply_columns(Columns matrix, std::size_t first, const double* vector, double* result) {
  std::array<TwoLanes, Count> even{};
  std::array<TwoLanes, Count> odd{};
  const double* columns = matrix.values + first * matrix.length;
  std::size_t row = 0;
  for (; row + 4 <= matrix.length; row += 4) {
    for (std::size_t k = 0; k < Count; ++k) {
      even[k] += pair_at(vector + row) * pair_at(columns + k * matrix.length + row);
      odd[k] += pair_at(vector + row + 2) * pair_at(columns + k * matrix.length + row + 2);
    }
  }
  for (std::size_t k = 0; k < Count; ++k) result[first + k] = (even[k] + odd[k])[0] + (even[k] + odd[k])[1];
  for (; row < matrix.length; ++row) {
    for (std::size_t k = 0; k < Count; ++k) result[first + k] += vector[row] * columns[k * matrix.length + row];
  }
}

}  // namespace

[[gnu::noinline]] double sum(std::span<const double> values) {
  return sum_in_lanes(values.size(), [&](std::size_t i) { return values[i]; });
}

[[gnu::noinline]] double dot(std::span<const double> a, std::span<const double> b) {
  return sum_in_lanes(std::min(a.size(), b.size()), [&](std::size_t i) { return a[i] * b[i]; });
}

[[gnu::noinline]] double variance(std::span<const double> values) {
  const double centre = mean(values);
  return sum_in_lanes(values.size(), [&](std::size_t i) { return square(values[i] - centre); }) /
         real(values.size() - 1);
}

[[gnu::noinline]] void multiply(Columns matrix, const double* vector, double* result, const double* start) {
  std::size_t row = 0;
  for (; row + 16 <= matrix.length; row += 16) multiply_rows<8>(matrix, row, vector, result, start);
  for (; row + 2 <= matrix.length; row += 2) multiply_rows<1>(matrix, row, vector, result, start);
  if (row == matrix.length) return;
  double last = start != nullptr ? start[row] : 0;
  for (std::size_t k = 0; k < matrix.count; ++k) last += vector[k] * matrix.values[k * matrix.length + row];
  result[row] = last;
}

[[gnu::noinline]] void multiply_transposed(Columns matrix, const double* vector, double* result) {
  std::size_t k = 0;
  for (; k + 4 <= matrix.count; k += 4) multiply_columns<4>(matrix, k, vector, result);
  for (; k + 2 <= matrix.count; k += 2) multiply_columns<2>(matrix, k, vector, result);
  if (k < matrix.count) multiply_columns<1>(matrix, k, vector, result);
}

}  // namespace poisson_lab
