// The data, reduced once to what the models need.
#pragma once

#include <span>

#include "spec/spec.hpp"

namespace poisson_lab {

/// All that a Poisson likelihood depends on.
struct Totals {
  double sum = 0;
  double exposure = 0;
};

struct Row {
  double count;
  double exposure;
  double frequency;
};

/// With the number of observations.
std::pair<Totals, double> totals_of(std::span<const Row> rows);

class Counts {
 public:
  /// `data` has passed check().
  explicit Counts(DataSpec data);

  [[nodiscard]] bool come_from(const DataSpec& data) const {
    return data.simulate ? data.simulate == data_.simulate : data == data_;
  }
  /// As given or simulated; empty where there are only totals.
  [[nodiscard]] const std::optional<Numbers>& values() const { return data_.counts; }
  [[nodiscard]] Maybe simulated_lambda() const {
    return data_.simulate.transform([](auto s) { return s.lambda; });
  }
  /// The rows that carry information, with equal counts merged where that is cheap.
  [[nodiscard]] const std::vector<Row>& table() const { return table_; }
  [[nodiscard]] bool is_tabulated() const { return data_.frequency.has_value(); }
  [[nodiscard]] bool equal_exposures() const { return equal_exposures_; }
  [[nodiscard]] double n() const { return n_; }
  /// The observations that the table stands for: n, less those with no exposure.
  [[nodiscard]] double observed() const { return observed_; }
  [[nodiscard]] const Totals& totals() const { return totals_; }
  [[nodiscard]] Maybe mean() const { return if_finite(totals_.sum / n_); }
  /// The maximum-likelihood estimate of lambda.
  [[nodiscard]] Maybe rate() const { return if_finite(totals_.sum / totals_.exposure); }
  [[nodiscard]] Maybe variance() const;
  [[nodiscard]] Totals first(double observations) const;
  /// As it was given.
  [[nodiscard, gnu::always_inline]] Row row(std::size_t index) const {
    const auto cell = [index](const std::optional<Numbers>& column) { return column ? (*column)[index] : 1; };
    return {cell(data_.counts), cell(data_.exposure), cell(data_.frequency)};
  }

 private:
  void tabulate(const Numbers& counts);

  DataSpec data_;
  std::vector<Row> table_;
  bool equal_exposures_ = true;
  double n_ = 0;
  double observed_ = 0;
  Totals totals_;
};

}  // namespace poisson_lab
