// Integrals and roots of functions of one variable, by Boost.Math.
#pragma once

#include <exception>
#include <span>

#include "math/numbers.hpp"

namespace poisson_lab {

/// An integral or a root could not be found. No number is better than a plausible one.
struct Imprecise : std::exception {};

/// Takes off the last digits by which a computed probability passes 0 or 1. Throws Imprecise if it is further out.
double as_probability(double computed);

/// One 15-point Gauss-Kronrod rule, for a stretch on which `f` is smooth.
double integrate_smooth(const Function& f, double from, double to);

struct Segment {
  double from;
  double to;
  double area;
  double error;
};

/// Errors as shares of the whole.
struct Tolerances {
  double sought = 1e-9;
  /// The function's own rounding can keep the last digits from settling.
  double accepted = 1e-4;
};

/// The segments between `edges`, in no order, with the worst halved until the error is small enough. Throws Imprecise
/// if it cannot be.
std::vector<Segment> subdivide(const Function& f, std::span<const double> edges, Tolerances tolerances);
double integrate(const Function& f, std::span<const double> edges, Tolerances tolerances = {});

/// The root of a function that rises across `bracket`, or the nearer end if there is none. Throws Imprecise at a NaN.
double find_root(const Function& rising, Interval bracket, double tolerance);

/// The same, stopping once `close_enough` holds of the bracket.
double find_root(const Function& rising, Interval bracket, Interval values,
                 const std::function<bool(double, double)>& close_enough);

/// The same, searching outwards from `guess` in doubling steps, at most as far as `bounds`.
double find_root_from(const Function& rising, double guess, double step, Interval bounds, double tolerance);

Numbers evenly_spaced(Interval range, std::size_t points);

/// In rising order, each once, without those that are not finite.
Numbers distinct(Numbers values);

}  // namespace poisson_lab
