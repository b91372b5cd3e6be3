#include "views/regression_curves.hpp"

#include "math/calculus.hpp"
#include "math/lanes.hpp"
#include "random/poisson_variate.hpp"
#include "regression/predictions.hpp"

namespace poisson_lab {
namespace {

constexpr std::size_t most_points = 1500;
constexpr std::size_t most_series = 5;
constexpr std::size_t most_draws = 4000;
constexpr std::size_t points_along = 13;

std::size_t stride_for(std::size_t rows) { return rows / (most_points + 1) + 1; }

/// The one asked for, or else the first number, or else the first of all.
std::size_t focus_of(const Design& design, const std::string& name) {
  const auto& all = design.predictors;
  auto found = std::ranges::find(all, name, &Predictor::name);
  if (found == all.end()) found = std::ranges::find_if(all, &Predictor::is_numeric);
  return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin());
}

/// A partner in an interaction, or else the first other that has levels.
const Predictor* second_of(const Design& design, std::size_t focus) {
  const auto suits = [&](std::size_t place) {
    return place != focus && design.predictors[place].levels.size() <= most_series;
  };
  for (const auto& [a, b] : design.pairs) {
    if ((a == focus || b == focus) && suits(a + b - focus)) return &design.predictors[a + b - focus];
  }
  for (std::size_t place = 0; place < design.predictors.size(); ++place) {
    if (suits(place) && !design.predictors[place].is_numeric()) return &design.predictors[place];
  }
  return nullptr;
}

/// What each draw multiplies a mean by, for a new participant and a new count. One set serves the whole figure, which
/// keeps its bands smooth.
Numbers multipliers(const Design& design, const Matrix& draws, bool dispersed) {
  Stream stream(0, 1);
  Numbers each;
  for (Index draw = 0; draw < draws.rows(); ++draw) {
    const double phi = at_noise(1, draws(draw, draws.cols() - 1))[1];
    const double person =
        design.participants > 0 ? bounded_exp(draws(draw, std::ssize(design.terms)) * stream.normal()) : 1;
    each.push_back(person * (dispersed ? stream.gamma(phi) / phi : 1));
  }
  return each;
}

Curves curves_of(Analysis& analysis, const Matrix& draws) {
  const Design& design = *analysis.regression.design();
  const std::size_t place = focus_of(design, analysis.regression.focus());
  const Predictor* focus = design.predictors.empty() ? nullptr : &design.predictors[place];
  const Predictor* by = second_of(design, place);
  const std::size_t stride = stride_for(design.rows.size());
  Curves curves{{}, {}, {0}, {}, design.totals.exposure / design.observations, stride > 1};
  if (focus != nullptr) {
    curves.focus = real(place);
    curves.x = focus->is_numeric() ? evenly_spaced(focus->range, points_along) : stops_of(*focus);
  }
  if (by != nullptr) curves.by = static_cast<double>(by - design.predictors.data());

  const Numbers luck = multipliers(design, draws, analysis.likelihood()->is_dispersed());
  Stream stream(0, 2);
  const auto add = [](Band& band, const Interval& ends, const Function& height) {
    band.lower.push_back(height(ends[0]));
    band.upper.push_back(height(ends[1]));
  };
  Numbers factors = design.average();
  Numbers counts;
  for (const double at : by != nullptr ? stops_of(*by) : Numbers{0}) {
    Series& series = curves.series.emplace_back(at);
    if (by != nullptr) Design::set(factors, *by, at);
    for (const double x : curves.x) {
      if (focus != nullptr) Design::set(factors, *focus, x);
      Numbers log_rates = combine(draws, design.expand(factors));
      counts.clear();
      for (std::size_t draw = 0; draw < luck.size(); ++draw) {
        const double mean =
            std::fmin(curves.exposure * bounded_exp(log_rates[draw]) * luck[draw], limits::positive.max);
        counts.push_back(PoissonVariate(mean)(stream));
      }
      const auto [median, eti] = quantiles_of(log_rates, analysis.probability());
      series.median.push_back(bounded_exp(median));
      add(series.rate, eti, bounded_exp);
      add(series.count, quantiles_of(counts, analysis.probability()).eti,
          [&](double count) { return count / curves.exposure; });
    }
  }
  for (std::size_t i = 0; i < design.rows.size(); i += stride) {
    // Even strides would miss every other condition of a table that alternates them.
    const std::size_t row = std::min(i + whole(stream.uniform() * real(stride)), design.rows.size() - 1);
    const auto gap = [&](const Series& series) { return by != nullptr ? std::abs(series.at - by->values[row]) : 0; };
    Points& data = std::ranges::min_element(curves.series, {}, gap)->data;
    data.x.push_back(focus != nullptr ? focus->values[row] : 0);
    data.y.push_back(design.rows[row].count / design.rows[row].exposure);
  }
  return curves;
}

}  // namespace

std::optional<Curves> regression_curves(Analysis& analysis) {
  const Output* output = analysis.regression.output();
  if (output == nullptr) return {};
  return curves_of(analysis, thinned(*output, most_draws));
}

std::optional<Curves> regression_prior(Analysis& analysis) {
  Regression& regression = analysis.regression;
  if (regression.problem()) return {};
  return curves_of(analysis, prior_draws(*regression.design(), regression.priors(), most_draws / 4));
}

Points in_order(Analysis& analysis) {
  const Counts& counts = analysis.counts();
  const auto& values = counts.values();
  Points points;
  for (std::size_t i = 0; values && i < values->size(); i += stride_for(values->size())) {
    if (const Row row = counts.row(i); row.exposure > 0) {
      points.x.push_back(real(i + 1));
      points.y.push_back(row.count / row.exposure);
    }
  }
  return points;
}

}  // namespace poisson_lab
