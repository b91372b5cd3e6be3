// A regression's rows and coefficients, named and coded as in R.
#pragma once

#include "math/matrix.hpp"
#include "model/counts.hpp"

namespace poisson_lab {

struct Predictor {
  std::string name;
  /// Those that occur, the reference first. Empty for a number.
  std::vector<std::string> levels;
  /// For each row, a number or a place among the levels.
  Numbers values;
  Interval range;
  double mean;
  double sd;
  /// The place of its first coefficient.
  std::size_t first;

  [[nodiscard]] bool is_numeric() const { return levels.empty(); }
  [[nodiscard]] std::size_t coefficients() const { return is_numeric() ? 1 : levels.size() - 1; }
};

/// A coefficient multiplies the product of two factors. Each factor is itself a term: the intercept, which stands for
/// 1, a number, or the indicator of a level.
struct Term {
  std::string name;
  std::array<std::size_t, 2> factors;
  /// As a factor: its mean over the observations, and the origin and unit that make it standard.
  double mean = 1;
  double centre = 0;
  double unit = 1;

  [[nodiscard]] double at(const Numbers& values) const { return values[factors[0]] * values[factors[1]]; }
};

class Design {
 public:
  /// `data` has passed check(). Throws an InputError that names whatever cannot be estimated.
  Design(const RegressionData& data, const NamePairs& interactions, const NamePairs& reference);

  /// Those that carry information.
  std::vector<Row> rows;
  Totals totals;
  double observations = 0;
  std::vector<Predictor> predictors;
  /// Places among the predictors.
  std::vector<std::array<std::size_t, 2>> pairs;
  std::vector<Term> terms;
  /// For each row, from 0. Empty without participants.
  std::vector<std::size_t> participant;
  std::size_t participants = 0;

  /// Each factor at its mean.
  [[nodiscard]] Numbers average() const;
  /// Gives one predictor a value, among `factors`.
  static void set(Numbers& factors, const Predictor& predictor, double value);
  /// What each coefficient multiplies there.
  [[nodiscard]] Column expand(const Numbers& factors) const;

  /// Some of the rows, and `more` of zeros below, with every factor standard. No origin or unit of a predictor changes
  /// them.
  [[nodiscard]] Matrix standard_rows(std::span<const std::size_t> places, Index more = 0) const;
  /// From the coefficients of those rows to the user's.
  [[nodiscard]] Matrix from_standard() const;

 private:
  void add_predictor(const PredictorSpec& given, std::span<const std::size_t> kept, const NamePairs& reference);
  void add_interaction(const std::array<std::string, 2>& names);
  void add_term(Term term);
  [[nodiscard]] std::size_t place_of(const std::string& name, const char* field) const;
  void check_estimable() const;
};

/// 0 to size - 1.
std::vector<std::size_t> places_up_to(std::size_t size);

}  // namespace poisson_lab
