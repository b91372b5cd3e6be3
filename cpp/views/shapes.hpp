// What figures are made of: curves and bars, ready to draw.
#pragma once

#include <string>

#include "math/bins.hpp"
#include "posterior/count_law.hpp"

namespace poisson_lab {

/// A member whose fields appear among its owner's, outside C++.
template <class T>
struct Inline {
  T fields;
};

/// Members, outside C++, whose names are known only at run time.
template <class T>
struct Named {
  std::vector<std::pair<const char*, T>> entries;
};

struct Points {
  Numbers x;
  Numbers y;
};

/// It goes on beyond its panel's range for as long as it can be seen, since the page may hold a wider frame.
struct Curve {
  /// What it stands for, such as "prior".
  std::string role;
  Numbers x;
  Numbers y;
  /// The frame that would suit it alone.
  Interval range;
  double ceiling;
};

/// The curves of one figure, and the frame that suits them together.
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

  /// A curve with its points mostly within `detail` and the panel, and at `extra`.
  PanelBuilder& add(const char* role, const Function& height, Interval detail, const PriorShape& outline = {},
                    const Numbers& extra = {});
  PanelBuilder& add(const char* role, const RateLaw& law, const Numbers& extra = {});
  /// Curves added after this do not raise the ceiling.
  void hold_ceiling() { held_ = true; }
  Panel finish();

 private:
  Panel panel_;
  bool held_ = false;
};

struct CountFigure {
  Bins bins;
  Numbers masses;
  Inline<Moments> moments;
  /// A far tail sets the sd, or leaves it infinite.
  bool long_tail;
  double median;
  Interval interval;
  /// At least the probability asked for, since counts are whole.
  double coverage;
};

/// Empty where the counts are too large for a double to tell apart.
std::optional<CountFigure> count_figure(const CountLaw& law, double probability, bool central, Maybe threshold = {});

}  // namespace poisson_lab
