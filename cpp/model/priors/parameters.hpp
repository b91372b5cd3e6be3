// Hands a prior its parameters, checked, and notices those that it never asked for.
#pragma once

#include <algorithm>

#include "spec/limits.hpp"

namespace poisson_lab {

class Parameters {
 public:
  Parameters(std::vector<Parameter> given, std::string field) : unread_(std::move(given)), field_(std::move(field)) {}

  [[nodiscard]] bool has(std::string_view name) const { return std::ranges::contains(unread_, name, &Parameter::name); }
  [[nodiscard]] std::string field(std::string_view name) const { return field_ + "." + std::string(name); }

  double take(std::string_view name, const Range& range) {
    const auto found = std::ranges::find(unread_, name, &Parameter::name);
    if (found == unread_.end()) {
      throw InputError({.code = "missing", .field = field(name)});
    }
    const double value = found->value;
    check(value, range, field(name));
    unread_.erase(found);
    return value;
  }

  void finish() const {
    if (!unread_.empty()) throw InputError({.code = "unknownKey", .field = field(unread_.front().name)});
  }

 private:
  std::vector<Parameter> unread_;
  std::string field_;
};

/// What holds of a prior apart from its density.
struct PriorShape {
  Interval support{0, infinity};
  /// Near 0 the density goes as lambda^(order - 1). Infinite if it vanishes faster than any power.
  double order_at_zero = 1;
  bool has_moments = true;
};

}  // namespace poisson_lab
