// All that a sampler knows of a model: a log density on the real line, with its gradient.
#pragma once

#include <concepts>

#include "math/density.hpp"

namespace poisson_lab {

template <class T>
concept Target = requires(const T& target, const Vector<T::dimension>& position) {
  { target(position) } -> std::same_as<Density<T::dimension>>;
};

}  // namespace poisson_lab
