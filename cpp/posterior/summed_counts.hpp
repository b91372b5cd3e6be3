// The law of a count whose masses are costly: the first few are added up, and the rest interpolated and integrated.
#pragma once

#include "math/chebyshev.hpp"
#include "math/line_density.hpp"
#include "posterior/count_law.hpp"

namespace poisson_lab {

class SummedCounts : public CountLaw {
 public:
  SummedCounts() = default;
  SummedCounts(const SummedCounts&) = delete;
  SummedCounts& operator=(const SummedCounts&) = delete;
  ~SummedCounts() override = default;

  [[nodiscard]] double tail(Tail tail, double count) const override;
  [[nodiscard]] double mass(double count) const override;
  [[nodiscard]] double resolution() const override { return 1e-5; }
  [[nodiscard]] double rough_quantile(double probability) const override;
  [[nodiscard]] Numbers landmarks() const override;
  [[nodiscard]] Interval hdi(double probability) const override;

 protected:
  /// Smooth in the count, which need not be whole, and with an error under a billionth of the whole probability.
  [[nodiscard]] virtual double exact_mass(double count) const = 0;
  /// In log counts: where the law has its peaks, and at least how wide each is. The likeliest comes first.
  [[nodiscard]] virtual std::vector<Stretch> peaks() const = 0;

 private:
  static constexpr std::size_t head_size = 24;
  static constexpr double boundary = head_size - 0.5;

  /// The counts from `head_size` on, as a distribution of log(count - boundary).
  struct Rest {
    Rest(const SummedCounts& law, const std::vector<Stretch>& peaks, double share);
    [[nodiscard]] LogDensity log_density() const;
    /// The sum of the masses above a point half-way between two counts, as a share of their integral.
    [[nodiscard]] double above(double point) const;

    /// Of the log count.
    TabulatedLogDensity table;
    LineDensity line;
    double total;
  };

  /// P(Y <= count) within the head.
  [[nodiscard]] double head_sum(std::size_t count) const;
  /// Null if the head leaves nothing to speak of.
  [[nodiscard]] const Rest* rest() const;

  mutable Numbers head_sums_;
  mutable std::optional<Rest> rest_;
};

}  // namespace poisson_lab
