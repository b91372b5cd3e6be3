// Every range and limit of a spec. Each check throws an InputError that names the field.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "spec/problem.hpp"
#include "spec/spec.hpp"

namespace poisson_lab {

struct Range {
  double min;
  double max;
  bool whole = false;

  [[nodiscard]] bool holds(double x) const { return x >= min && x <= max && (!whole || x == std::floor(x)); }
};

namespace limits {
inline constexpr Range observations{0, 2e6, true};
inline constexpr Range count{0, 1e11, true};
inline constexpr Range simulated_lambda{0, 1e9};
inline constexpr Range seed{0, 0x1p53 - 1, true};
/// Rates, scales and exposures.
inline constexpr Range positive{1e-15, 1e15};
inline constexpr Range non_negative{0, 1e15};
inline constexpr Range shape{1e-6, 1e11};
inline constexpr Range log_mean{-50, 50};
inline constexpr Range log_sd{1e-6, 10};
inline constexpr Range probability{1e-6, 0.999999};
inline constexpr Range chains{1, 16, true};
inline constexpr Range transitions{0, 4e6, true};
inline constexpr Range target_accept{0.05, 0.999};
inline constexpr Range proposal_sd{1e-12, 1e6};
inline constexpr Range walk_width{1e-3, 1e3};
inline constexpr Range walk_start{-50, 50};
inline constexpr Range walk_warmup{0, 1e4, true};
inline constexpr Range grid_points{2, 1e6, true};
/// Differences, predictors and coefficients.
inline constexpr Range any_sign{-1e15, 1e15};
inline constexpr Range regression_rows{0, 2e5, true};
inline constexpr Range coefficients{0, 40, true};
inline constexpr Range participants{0, 2000, true};
/// The draws of all a regression's parameters together.
inline constexpr Range kept_values{0, 16e6, true};
/// How much larger than its lower end the upper end of a range must be, for a double to resolve what lies between.
inline constexpr double least_relative_width = 1e-6;
}  // namespace limits

enum class QuestionKind : std::uint8_t { exactly, at_most, at_least, more_than, between, quantile };
QuestionKind kind_of(const QuestionSpec& question);

void check(double value, const Range& range, std::string_view field, Maybe row = {});
void check_total(double total, const Range& range, const char* code, const char* field);
void check_ordered(double lower, double upper, const std::string& upper_field);
/// The place of `value` among `choices`.
std::size_t check_choice(const std::string& value, std::span<const std::string_view> choices, std::string_view field);

/// The length of one of the data's lists.
void check_size(double rows, const std::string& column);
void check(const DataSpec& data);
void check(const RegressionData& data);
void check(const Settings& settings);
void check(const std::vector<Numbers>& chains);

}  // namespace poisson_lab
