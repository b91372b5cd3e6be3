#include "posterior/summed_counts.hpp"

#include <algorithm>

#include "math/calculus.hpp"

namespace poisson_lab {
namespace {

constexpr double negligible = 1e-8;
/// The rest is followed down to this density, whatever its own share.
constexpr double faintest = 3e-9;

}  // namespace

SummedCounts::Rest::Rest(const SummedCounts& law, const std::vector<Stretch>& peaks, double share)
    : table(
          [&law](double log_count) {
            // The floor, far below anything that counts, spares the table a plunge into underflow.
            const double count = std::exp(log_count);
            return std::log(count * law.exact_mass(count) + 1e-14 / count);
          },
          {std::max(peaks[0].centre, std::log(boundary)), 3 * peaks[0].width},
          [](double highest, double length) { return 1e-5 + std::min(1e-7 * std::exp(-highest), 0.03) / length; }),
      line([&] {
        Numbers grid{0, std::log(boundary)};
        for (const Stretch& peak : peaks) {
          for (const double widths : {-2.0, 0.0, 2.0})
            grid.push_back(std::log(std::exp(peak.centre + widths * peak.width) - boundary));
        }
        return LineDensity(log_density(), find_summits(log_density(), distinct(grid)), std::log(share / faintest));
      }()),
      total(above(boundary)) {}

LogDensity SummedCounts::Rest::log_density() const {
  return [this](double x) {
    const double beyond = std::exp(x);
    const double log_count = std::log(boundary + beyond);
    const auto [value, slope] = table(log_count);
    return Tangent{value - log_count + x, (slope - 1) * beyond / (boundary + beyond) + 1};
  };
}

double SummedCounts::Rest::above(double point) const {
  const double x = std::log(point - boundary);
  if (x >= line.edges().back()) return 0;
  // Euler and Maclaurin's formula: the sum is the integral plus a twenty-fourth of the masses' slope.
  const auto [value, slope] = table(std::log(point));
  const double correction = std::exp(value - line.log_area()) * (slope - 1) / (24 * square(point));
  return std::max(line.tail(Tail::above, x) + correction, 0.0);
}

double SummedCounts::head_sum(std::size_t count) const {
  while (head_sums_.size() <= count) {
    const double before = head_sums_.empty() ? 0 : head_sums_.back();
    head_sums_.push_back(before > 1 - negligible ? 1 : as_probability(before + exact_mass(real(head_sums_.size()))));
  }
  return head_sums_[count];
}

const SummedCounts::Rest* SummedCounts::rest() const {
  const double left = 1 - head_sum(head_size - 1);
  if (left < 10 * negligible) return nullptr;
  if (rest_) return &*rest_;
  const Rest& found = rest_.emplace(*this, peaks(), left);
  // The masses add up to 1 only if no part of the law was missed.
  if (std::abs(found.total * std::exp(found.line.log_area()) - left) < 1e-4) return &found;
  rest_.reset();
  throw Imprecise();
}

double SummedCounts::tail(Tail tail, double count) const {
  if (count < 0) return tail == Tail::above ? 1 : 0;
  double above = 1 - head_sum(whole(std::min(count, real(head_size - 1))));
  if (count >= head_size) above = rest() != nullptr ? above * rest()->above(count + 0.5) / rest()->total : 0;
  return as_probability(tail == Tail::above ? above : 1 - above);
}

double SummedCounts::mass(double count) const {
  if (count < head_size) return tail(Tail::below, count) - tail(Tail::below, count - 1);
  if (rest() == nullptr || std::log(count - boundary) >= rest()->line.edges().back()) return 0;
  return std::exp(rest()->table(std::log(count)).value) / count;
}

double SummedCounts::rough_quantile(double probability) const {
  for (std::size_t count = 0; count < head_size; ++count) {
    if (head_sum(count) >= probability) return real(count);
  }
  if (rest() == nullptr) return head_size;
  return boundary + std::exp(rest()->line.quantile(Tail::above, (1 - probability) / tail(Tail::above, head_size - 1)));
}

Numbers SummedCounts::landmarks() const {
  Numbers counts;
  if (rest() == nullptr) return counts;
  for (const double x : rest()->line.edges()) counts.push_back(boundary + std::exp(x));
  return counts;
}

Interval SummedCounts::hdi(double probability) const {
  if (peaks().size() == 1) return CountLaw::hdi(probability);
  const auto length = [&](double below) { return width(starting_at(below > 0 ? quantile(below) : 0, probability)); };
  return shortest_from(narrowest_stretch(length, 1 - probability), probability);
}

}  // namespace poisson_lab
