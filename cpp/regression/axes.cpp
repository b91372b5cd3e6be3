#include "regression/axes.hpp"

namespace poisson_lab {
namespace {

/// Adds the longest rows while they are walls, and much of one lies beyond the basis.
std::vector<Column> add_walls(Basis& basis, const Matrix& rows, const Column& squared_lengths) {
  Column left = squared_lengths;
  std::vector<Column> added;
  while (basis.size < rows.cols()) {
    Index best = -1;
    for (Index i = 0; i < left.size(); ++i) {
      if (left[i] > std::max({square(wall_sd), squared_lengths[i] / 10, best < 0 ? 0 : left[best]})) best = i;
    }
    if (best < 0) break;
    basis.add(added.emplace_back(row_of(rows, best)));
    const Column along = times(rows, column_of(basis.axes, basis.size - 1));
    for (Index i = 0; i < left.size(); ++i) left[i] -= square(along[i]);
  }
  return added;
}

void complete(Basis& basis) {
  while (basis.size < basis.axes.cols()) {
    Column longest = zeros(basis.axes.cols());
    for (Index k = 0; k < basis.axes.cols(); ++k) {
      if (Column rest = basis.remainder(column_of(basis.product, k)); dot(rest, rest) > dot(longest, longest))
        longest = rest;
    }
    basis.add(longest);
  }
}

/// Turns the axes from `first` on towards the directions that a larger participants' sd widens most, by orthogonal
/// iteration. `wider` is the precision there.
void align(Basis& basis, Index first, const Matrix& white, const Matrix& wider) {
  for (int round = 0; round < 8; ++round) {
    const Matrix before = basis.axes;
    basis.size = first;
    std::fill(basis.axes.data() + first * before.rows(), basis.axes.data() + before.size(), 0);
    for (Index k = first; k < before.cols(); ++k) {
      Column axis = transposed_times(white, times(wider, times(white, column_of(before, k))));
      add_multiple(axis, -1.01, column_of(before, k));
      basis.add(axis);
    }
  }
}

}  // namespace

Axes choose_axes(const LinearModel& model, const Mode& mode, const Curvature& curvature) {
  const Matrix white = Basis::of_axes(curvature.precision).axes;
  // How each log mean follows coordinates in which the posterior is standard normal. Its participant's effect takes
  // back some of what the coefficients do.
  Matrix cells = times_each(curvature.rows, white);
  Column variances = zeros(model.size);
  double loosest = 0;
  for (Index i = 0; i < model.size; ++i) {
    const Index j = model.participants > 0 ? model.person(i) : -1;
    for (Index k = 0; k < model.coefficients; ++k) {
      if (j >= 0) cells(i, k) -= curvature.kept[j] * cells(model.size + j, k);
      variances[i] += square(cells(i, k));
    }
    loosest = std::max(loosest, variances[i] + (j >= 0 ? curvature.kept[j] * curvature.noise[j] : 0));
  }

  Basis basis(Matrix::Identity(model.coefficients, model.coefficients));
  const std::vector<Column> walls = add_walls(basis, cells, variances);
  complete(basis);
  if (model.participants > 0) {
    const Curvature wider(model, mode.means, {4 * mode.scales.participant, mode.scales.noise});
    align(basis, std::ssize(walls), white, wider.precision);
  }

  Numbers lengths(walls.size());
  for (std::size_t k = walls.size(); k-- > 0;) {
    Column axis = column_of(basis.axes, index(k));
    for (std::size_t later = k + 1; later < walls.size(); ++later)
      add_multiple(axis, -dot(walls[later], axis) / lengths[later], column_of(basis.axes, index(later)));
    set_column(basis.axes, index(k), 1 / std::sqrt(dot(axis, axis)), axis);
    lengths[k] = dot(walls[k], column_of(basis.axes, index(k)));
  }
  return {times_each(white, basis.axes), std::move(lengths), std::sqrt(loosest)};
}

}  // namespace poisson_lab
