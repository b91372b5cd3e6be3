// A log density of several variables at one point, which is what models give and samplers take.
#pragma once

#include <array>
#include <cstddef>

namespace poisson_lab {

/// A dimension that is known only at run time. Its vectors are those of math/matrix.hpp.
inline constexpr std::size_t dynamic = 0;

template <std::size_t Dimension>
struct VectorOf {
  using Type = std::array<double, Dimension>;
};

template <std::size_t Dimension>
using Vector = VectorOf<Dimension>::Type;

template <std::size_t Dimension>
struct Density {
  double value;
  Vector<Dimension> gradient;
};

}  // namespace poisson_lab
