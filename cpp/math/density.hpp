// A log density of several variables at one point, which is what models give and samplers take.
#pragma once

#include <array>
#include <cstddef>

namespace poisson_lab {

template <std::size_t Dimension>
using Vector = std::array<double, Dimension>;

template <std::size_t Dimension>
struct Density {
  double value;
  Vector<Dimension> gradient;
};

}  // namespace poisson_lab
