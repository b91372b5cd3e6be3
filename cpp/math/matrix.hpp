// Eigen's vectors and matrices. Their products are those of sums.hpp: Eigen has no vector instructions for WebAssembly.
#pragma once

#include <Eigen/Core>

#include "math/density.hpp"
#include "math/sums.hpp"

namespace poisson_lab {

using Column = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Index = Eigen::Index;

template <>
struct VectorOf<dynamic> {
  using Type = Column;
};

constexpr Index index(std::size_t place) { return static_cast<Index>(place); }

inline Columns columns_of(const Matrix& matrix) {
  return {matrix.data(), static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols())};
}
inline void multiply(const Matrix& matrix, const double* vector, double* result, const double* start = nullptr) {
  multiply(columns_of(matrix), vector, result, start);
}
inline void multiply_transposed(const Matrix& matrix, const double* vector, double* result) {
  multiply_transposed(columns_of(matrix), vector, result);
}

// Each of Eigen's expressions is a template instance of its own. Outside the samplers, these few do for all.
Column zeros(Index size);
Column column_of(const Matrix& matrix, Index place);
Column row_of(const Matrix& matrix, Index place);
void set_column(Matrix& matrix, Index place, double factor, const Column& values);
void add_multiple(Column& sum, double factor, const Column& term);
double dot(const Column& a, const Column& b);

Column times(const Matrix& matrix, const Column& vector);
Column transposed_times(const Matrix& matrix, const Column& vector);
Matrix times_each(const Matrix& matrix, const Matrix& vectors);
/// The sum over the rows of weight * row' * row.
Matrix gram(const Matrix& rows, const Column& weights);

/// Directions that are orthonormal under an inner product, by Gram and Schmidt. Under a precision matrix they are the
/// axes of a standard normal, in an order that the caller chooses.
struct Basis {
  explicit Basis(Matrix inner_product);
  /// From the coordinate axes, in their order.
  static Basis of_axes(Matrix inner_product);

  /// What is left of a direction once the basis is taken out of it.
  [[nodiscard]] Column remainder(Column direction) const;
  [[nodiscard]] double squared_length(const Column& direction) const;
  /// Returns the share of its squared length that was new.
  double add(const Column& direction);
  /// The same for the next coordinate axis.
  double add_axis();
  /// Solves product * x = vector, once the basis is whole.
  [[nodiscard]] Column solve(const Column& vector) const { return times(axes, transposed_times(axes, vector)); }

  Matrix product;
  /// Those beyond `size` are 0.
  Matrix axes;
  Index size = 0;
  double log_determinant = 0;
};

}  // namespace poisson_lab
