// All that a sampler knows of a model: a log density on the real line, with its gradient.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>

namespace poisson_lab {

template <std::size_t Dimension>
using Vector = std::array<double, Dimension>;

template <std::size_t Dimension>
struct Density {
  double value;
  Vector<Dimension> gradient;
};

template <class T>
concept Target = requires(const T& target, const Vector<T::dimension>& position) {
  { target(position) } -> std::same_as<Density<T::dimension>>;
};

}  // namespace poisson_lab
