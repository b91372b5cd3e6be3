// All that a sampler knows of a model: a log density on the real line, with its gradient.
#pragma once

#include <concepts>

#include "math/density.hpp"

namespace poisson_lab {

/// It has a `size()`, and writes into a density of that size, so that no transition allocates.
template <class T>
concept DynamicTarget = T::dimension == dynamic;

template <class T>
concept Target = DynamicTarget<T> || requires(const T& target, const Vector<T::dimension>& position) {
  { target(position) } -> std::same_as<Density<T::dimension>>;
};

template <Target Model>
Vector<Model::dimension> origin_of(const Model& model) {
  if constexpr (DynamicTarget<Model>) {
    return Vector<Model::dimension>::Zero(model.size());
  } else {
    return {};
  }
}

template <Target Model>
void evaluate(const Model& model, const Vector<Model::dimension>& position, Density<Model::dimension>& density) {
  if constexpr (DynamicTarget<Model>) {
    model(position, density);
  } else {
    density = model(position);
  }
}

template <Target Model>
Density<Model::dimension> density_at(const Model& model, const Vector<Model::dimension>& position) {
  Density<Model::dimension> density{0, position};
  evaluate(model, position, density);
  return density;
}

/// The type that counts a vector's coordinates, which Eigen has signed.
template <class Vec>
using Place = decltype(Vec().size());

}  // namespace poisson_lab
