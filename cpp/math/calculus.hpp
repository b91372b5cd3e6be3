// Integrals, roots and maxima of functions of one variable, by Boost.Math.
#pragma once

#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// One 15-point Gauss-Kronrod rule, for a stretch on which `f` is smooth.
double integrate_smooth(const Function& f, double from, double to);

/// Integrates over consecutive panels, halving the worst until the error is `tolerance` times the whole.
double integrate(const Function& f, std::span<const double> edges, double tolerance = 1e-9);

/// The root of a function that rises across `bracket`, or the nearer end if there is none.
double find_root(const Function& rising, Interval bracket, double tolerance);

/// The same, searching outwards from `guess` in doubling steps, at most as far as `bounds`.
double find_root_from(const Function& rising, double guess, double step, Interval bounds, double tolerance);

double find_maximum(const Function& f, Interval bracket);

Numbers evenly_spaced(Interval range, std::size_t points);

}  // namespace poisson_lab
