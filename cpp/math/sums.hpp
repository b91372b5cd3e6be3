// Sums over long lists, with vector instructions.
#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

double sum(std::span<const double> values);
double dot(std::span<const double> a, std::span<const double> b);
inline double mean(std::span<const double> values) { return sum(values) / real(values.size()); }
/// With n - 1.
double variance(std::span<const double> values);

/// A matrix, stored a column at a time.
struct Columns {
  const double* values;
  std::size_t length;
  std::size_t count;
};
/// The product, added to `start` if there is one.
void multiply(Columns matrix, const double* vector, double* result, const double* start = nullptr);
void multiply_transposed(Columns matrix, const double* vector, double* result);

}  // namespace poisson_lab
