#include "math/matrix.hpp"

namespace poisson_lab {

Column zeros(Index size) { return Column::Zero(size); }

Column column_of(const Matrix& matrix, Index place) { return matrix.col(place); }

Column row_of(const Matrix& matrix, Index place) { return matrix.row(place); }

void set_column(Matrix& matrix, Index place, double factor, const Column& values) {
  matrix.col(place) = factor * values;
}

void add_multiple(Column& sum, double factor, const Column& term) { sum += factor * term; }

double dot(const Column& a, const Column& b) { return a.dot(b); }

Column times(const Matrix& matrix, const Column& vector) {
  Column result(matrix.rows());
  multiply(matrix, vector.data(), result.data());
  return result;
}

Column transposed_times(const Matrix& matrix, const Column& vector) {
  Column result(matrix.cols());
  multiply_transposed(matrix, vector.data(), result.data());
  return result;
}

Matrix times_each(const Matrix& matrix, const Matrix& vectors) {
  Matrix result(matrix.rows(), vectors.cols());
  for (Index k = 0; k < vectors.cols(); ++k) multiply(matrix, &vectors(0, k), &result(0, k));
  return result;
}

Matrix gram(const Matrix& rows, const Column& weights) {
  Matrix result(rows.cols(), rows.cols());
  Column weighted(rows.rows());
  for (Index k = 0; k < rows.cols(); ++k) {
    weighted = weights.cwiseProduct(rows.col(k));
    Columns up_to_diagonal = columns_of(rows);
    up_to_diagonal.count = static_cast<std::size_t>(k + 1);
    multiply_transposed(up_to_diagonal, weighted.data(), &result(0, k));
    for (Index earlier = 0; earlier < k; ++earlier) result(k, earlier) = result(earlier, k);
  }
  return result;
}

Basis::Basis(Matrix inner_product)
    : product(std::move(inner_product)), axes(Matrix::Zero(product.rows(), product.rows())) {}

Basis Basis::of_axes(Matrix inner_product) {
  Basis basis(std::move(inner_product));
  for (Index k = 0; k < basis.axes.rows(); ++k) basis.add_axis();
  return basis;
}

Column Basis::remainder(Column direction) const {
  // The second pass takes out what rounding left of the first.
  for (int pass = 0; pass < 2; ++pass) add_multiple(direction, -1, solve(times(product, direction)));
  return direction;
}

double Basis::squared_length(const Column& direction) const { return dot(direction, times(product, direction)); }

double Basis::add_axis() {
  Column axis = zeros(axes.rows());
  axis[size] = 1;
  return add(axis);
}

double Basis::add(const Column& direction) {
  const Column rest = remainder(direction);
  const double whole = squared_length(direction);
  // Below this there is only rounding, which may be negative.
  const double left = std::max(squared_length(rest), 1e-15 * whole);
  set_column(axes, size++, 1 / std::sqrt(left), rest);
  log_determinant += std::log(left);
  return left / whole;
}

}  // namespace poisson_lab
