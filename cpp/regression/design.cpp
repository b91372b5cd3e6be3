#include "regression/design.hpp"

#include "spec/limits.hpp"

namespace poisson_lab {
namespace {

[[noreturn]] void refuse(const char* code, std::string field, std::vector<std::string> choices = {}) {
  throw InputError({.code = code, .field = std::move(field), .choices = std::move(choices)});
}

/// The codes that occur in the rows kept, in rising order.
std::vector<std::size_t> codes_in(const Numbers& codes, std::span<const std::size_t> kept) {
  std::vector<char> occurs(whole(std::ranges::max(codes)) + 1);
  for (const std::size_t row : kept) occurs[whole(codes[row])] = 1;
  std::vector<std::size_t> found;
  for (std::size_t code = 0; code < occurs.size(); ++code) {
    if (occurs[code] != 0) found.push_back(code);
  }
  return found;
}

/// For each row kept, the place of its code in `order`.
std::vector<std::size_t> recode(const Numbers& codes, std::span<const std::size_t> kept,
                                const std::vector<std::size_t>& order) {
  std::vector<std::size_t> places(std::ranges::max(order) + 1);
  for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;
  std::vector<std::size_t> recoded;
  for (const std::size_t row : kept) recoded.push_back(places[whole(codes[row])]);
  return recoded;
}

}  // namespace

std::vector<std::size_t> places_up_to(std::size_t size) {
  std::vector<std::size_t> places(size);
  for (std::size_t i = 0; i < size; ++i) places[i] = i;
  return places;
}

Design::Design(const RegressionData& data, const NamePairs& interactions, const NamePairs& reference)
    : terms{{"Intercept", {0, 0}}} {
  const Counts counts(data.table);
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; data.table.counts && i < data.table.counts->size(); ++i) {
    if (const Row row = counts.row(i); row.frequency > 0 && row.exposure > 0) {
      rows.push_back(row);
      kept.push_back(i);
    }
  }
  if (rows.empty()) refuse("noRows", "data.counts");
  std::tie(totals, observations) = totals_of(rows);

  for (const PredictorSpec& given : data.predictors) add_predictor(given, kept, reference);
  for (const auto& [name, level] : reference) {
    if (predictors[place_of(name, "reference")].is_numeric()) refuse("numericReference", "reference." + name);
  }
  for (const auto& names : interactions) add_interaction(names);
  check_total(real(terms.size()), limits::coefficients, "tooManyCoefficients", "data.predictors");
  if (data.participant) {
    const auto people = codes_in(*data.participant, kept);
    participants = people.size();
    if (participants < 2) refuse("oneParticipant", "data.participant");
    check_total(real(participants), limits::participants, "tooManyParticipants", "data.participant");
    participant = recode(*data.participant, kept, people);
  }
  check_estimable();
}

void Design::add_predictor(const PredictorSpec& given, std::span<const std::size_t> kept, const NamePairs& reference) {
  const std::string field = "data.predictors." + given.name;
  Predictor predictor{given.name, {}, {}, {}, 0, 0, terms.size()};
  if (given.levels) {
    auto order = codes_in(given.values, kept);
    if (order.size() > 2 && real(order.size()) == observations) refuse("levelForEveryRow", field);
    check_total(real(order.size()), limits::coefficients, "tooManyLevels", field.c_str());
    for (const std::size_t code : order) predictor.levels.push_back((*given.levels)[code]);
    for (const auto& [name, level] : reference) {
      if (name != given.name) continue;
      const auto place = std::ranges::find(predictor.levels, level) - predictor.levels.begin();
      if (place == std::ssize(order)) refuse("unknownChoice", "reference." + name, predictor.levels);
      for (auto i = static_cast<std::size_t>(place); i > 0; --i) {
        std::swap(order[i], order[i - 1]);
        std::swap(predictor.levels[i], predictor.levels[i - 1]);
      }
    }
    for (const std::size_t level : recode(given.values, kept, order)) predictor.values.push_back(real(level));
  } else {
    for (const std::size_t row : kept) predictor.values.push_back(given.values[row]);
  }
  const auto average_of = [&](const Function& f) {
    AccurateSum total;
    for (std::size_t i = 0; i < rows.size(); ++i) total.add(rows[i].frequency * f(predictor.values[i]));
    return total.value() / observations;
  };
  predictor.range = {std::ranges::min(predictor.values), std::ranges::max(predictor.values)};
  predictor.mean = average_of([](double x) { return x; });
  predictor.sd =
      std::sqrt(average_of([&](double x) { return square(x - predictor.mean); }) * observations / (observations - 1));
  if (!(predictor.sd > std::max(1e-12 * std::abs(predictor.mean), 1e-100))) refuse("constant", field);

  // Two sd of a number are to it about what its two values are to an indicator.
  if (predictor.is_numeric())
    add_term({given.name, {terms.size(), 0}, predictor.mean, predictor.mean, 2 * predictor.sd});
  for (std::size_t level = 1; level < predictor.levels.size(); ++level) {
    const double share = average_of([=](double x) { return x == real(level) ? 1 : 0; });
    add_term({given.name + predictor.levels[level], {terms.size(), 0}, share});
  }
  predictors.push_back(std::move(predictor));
}

std::size_t Design::place_of(const std::string& name, const char* field) const {
  std::vector<std::string> names;
  for (const Predictor& predictor : predictors) {
    if (predictor.name == name) return names.size();
    names.push_back(predictor.name);
  }
  refuse("unknownPredictor", field + ("." + name), names);
}

void Design::add_interaction(const std::array<std::string, 2>& names) {
  const std::array pair{place_of(names[0], "interactions"), place_of(names[1], "interactions")};
  if (pair[0] == pair[1]) refuse("withItself", "interactions." + names[0]);
  if (std::ranges::any_of(pairs,
                          [&](const auto& known) { return known == pair || known == std::array{pair[1], pair[0]}; }))
    return;
  check_total(real(terms.size()), limits::coefficients, "tooManyCoefficients", "data.predictors");
  pairs.push_back(pair);
  const Predictor& a = predictors[pair[0]];
  const Predictor& b = predictors[pair[1]];
  for (std::size_t second = b.first; second < b.first + b.coefficients(); ++second) {
    for (std::size_t first = a.first; first < a.first + a.coefficients(); ++first)
      add_term({terms[first].name + ":" + terms[second].name, {first, second}});
  }
}

void Design::add_term(Term term) {
  const bool taken = term.name == "participantSd" || term.name == "inverseSqrtPhi" ||
                     std::ranges::find(terms, term.name, &Term::name) != terms.end();
  if (taken) refuse("sameName", "coefficients." + term.name);
  terms.push_back(std::move(term));
}

void Design::check_estimable() const {
  Basis basis(gram(standard_rows(places_up_to(rows.size())), Column::Ones(index(rows.size()))));
  for (std::size_t k = 0; k < terms.size(); ++k) {
    const std::string field = "coefficients." + terms[k].name;
    if (!(basis.product(index(k), index(k)) > 1e-20)) refuse("emptyCell", field);
    if (basis.add_axis() > 1e-10) continue;
    // What was left of this axis is the combination of columns that vanishes.
    const Column combination = column_of(basis.axes, index(k));
    std::vector<std::string> others;
    for (std::size_t other = 0; other < k; ++other) {
      if (std::abs(combination[index(other)]) > 1e-4 * combination[index(k)]) others.push_back(terms[other].name);
    }
    refuse("collinear", field, others);
  }
}

Numbers Design::average() const {
  Numbers factors;
  for (const Term& term : terms) factors.push_back(term.mean);
  return factors;
}

void Design::set(Numbers& factors, const Predictor& predictor, double value) {
  if (predictor.is_numeric()) factors[predictor.first] = value;
  for (std::size_t level = 1; level < predictor.levels.size(); ++level)
    factors[predictor.first + level - 1] = value == real(level) ? 1 : 0;
}

Column Design::expand(const Numbers& factors) const {
  Column row(terms.size());
  for (std::size_t k = 0; k < terms.size(); ++k) row[index(k)] = terms[k].at(factors);
  return row;
}

Matrix Design::standard_rows(std::span<const std::size_t> places, Index more) const {
  Matrix matrix = Matrix::Zero(std::ssize(places) + more, std::ssize(terms));
  Numbers factors(terms.size(), 1);
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (const Predictor& predictor : predictors) {
      const Term& term = terms[predictor.first];
      set(factors, predictor, (predictor.values[places[i]] - term.centre) / term.unit);
    }
    for (std::size_t k = 0; k < terms.size(); ++k) matrix(index(i), index(k)) = terms[k].at(factors);
  }
  return matrix;
}

Matrix Design::from_standard() const {
  Matrix matrix = Matrix::Zero(std::ssize(terms), std::ssize(terms));
  for (std::size_t k = 0; k < terms.size(); ++k) {
    // (x - a) (y - b) = x y - b x - a y + a b
    const auto [x, y] = terms[k].factors;
    const double unit = terms[x].unit * terms[y].unit;
    matrix(index(k), index(k)) += 1 / unit;
    matrix(index(x), index(k)) -= terms[y].centre / unit;
    matrix(index(y), index(k)) -= terms[x].centre / unit;
    matrix(0, index(k)) += terms[x].centre * terms[y].centre / unit;
  }
  return matrix;
}

}  // namespace poisson_lab
