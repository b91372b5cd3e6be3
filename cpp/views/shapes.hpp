// What figures are made of: curves and bars, ready to draw.
#pragma once

#include <string>

#include "posterior/law.hpp"

namespace poisson_lab {

/// A member whose fields appear among its owner's, outside C++.
template <class T>
struct Inline {
  T fields;
};

struct Curve {
  /// What it stands for, such as "prior".
  std::string role;
  Numbers x;
  Numbers y;
};

struct Panel {
  Interval range;
  double ceiling;
  /// Some density is infinite at 0, and is cut off at the ceiling.
  bool clipped;
  std::vector<Curve> curves;
};

/// The stretch of lambda worth showing: nearly all the mass, but not the whole of a heavy tail.
Interval visible_range(const RateLaw& law);

class PanelBuilder {
 public:
  explicit PanelBuilder(Interval range) : panel_{range, 0, false, {}} {}

  /// A curve across the panel, with more points within `detail`.
  PanelBuilder& add(const char* role, const Function& height, Interval detail, const PriorShape& outline = {});
  PanelBuilder& add(const char* role, const RateLaw& law);
  /// The density at a few points within `stretch`, to be shaded or dotted.
  PanelBuilder& add_part(const char* role, const Function& height, Interval stretch, std::size_t points = 80);
  PanelBuilder& add_part(const char* role, const RateLaw& law, Interval stretch, std::size_t points = 80);
  /// Curves added after this do not raise the ceiling.
  void hold_ceiling() { held_ = true; }
  Panel finish();

 private:
  [[nodiscard]] Interval visible_part(const Interval& stretch) const;
  const Curve& trace(const char* role, const Function& height, Numbers xs);

  Panel panel_;
  bool held_ = false;
};

/// Runs of whole numbers: bin i holds `width` of them, from `first + i * width`.
struct Bins {
  double first;
  double width;
  double size;

  /// One per integer, or a round width that makes at most `most`. If it can, one starts at `boundary`.
  static Bins covering(Interval counts, double most, double boundary = 0);
  [[nodiscard]] double last_of(double bin) const { return first + (bin + 1) * width - 1; }
  /// May be outside [0, size).
  [[nodiscard]] double of(double count) const { return std::floor((count - first) / width); }
  /// Each bin's probability, from P(Y <= count).
  [[nodiscard]] Numbers masses(const Function& at_most) const;
};

struct CountFigure {
  Bins bins;
  Numbers masses;
  Inline<Moments> moments;
  Interval interval;
  /// At least the probability asked for, since counts are whole.
  double coverage;
};

/// Empty where the counts are too large for a double to tell apart.
std::optional<CountFigure> count_figure(const CountLaw& law, double probability, bool central, Maybe threshold = {});

}  // namespace poisson_lab
