#include "diagnostics/kde.hpp"

#include <algorithm>

#include "diagnostics/draws.hpp"

namespace poisson_lab {
namespace {

/// Silverman's rule of thumb. Draws that never move get a narrow spike.
double bandwidth(std::span<const double> sorted) {
  const double sd = std::sqrt(variance(sorted));
  const double robust = (sorted_quantile(sorted, 0.75) - sorted_quantile(sorted, 0.25)) / 1.34;
  const double scale = robust > 0 ? std::fmin(sd, robust) : sd;
  const double middle = std::abs(sorted[sorted.size() / 2]);
  return std::fmax(0.9 * scale * std::pow(real(sorted.size()), -0.2), std::max(1e-13 * middle, 1e-200));
}

}  // namespace

DensityEstimate::DensityEstimate(std::span<const double> sorted, Interval support) {
  const double smoothing = bandwidth(sorted);
  // A few draws far out in a heavy tail must not stretch the grid.
  const double low = sorted_quantile(sorted, 0.05);
  const double high = sorted_quantile(sorted, 0.95);
  range_ = {std::max(support[0], std::max(sorted.front(), low - 3 * (high - low)) - 3 * smoothing),
            std::min(support[1], std::min(sorted.back(), high + 3 * (high - low)) + 3 * smoothing)};

  constexpr std::size_t last = points - 1;
  constexpr std::size_t margin = last / 2;
  Numbers masses(points + 2 * margin);
  const double per_unit = 1 / spacing();
  for (const double draw : sorted) {
    if (draw < range_[0] || draw > range_[1]) continue;
    const double position = (draw - range_[0]) * per_unit;
    const std::size_t cell = std::min(whole(position), last - 1);
    masses[margin + cell] += real(cell + 1) - position;
    masses[margin + cell + 1] += position - real(cell);
  }
  for (std::size_t i = 0; i <= margin; ++i) {
    if (range_[0] == support[0]) masses[margin - i] += masses[margin + i];
    if (range_[1] == support[1]) masses[margin + last + i] += masses[margin + last - i];
  }

  const double cells = smoothing * per_unit;
  const std::size_t reach = whole(std::min(std::ceil(4 * cells), real(margin)));
  Numbers kernel(2 * reach + 1);
  for (std::size_t i = 0; i < kernel.size(); ++i) kernel[i] = std::exp(-square((real(i) - real(reach)) / cells) / 2);
  const double area = sum(kernel) * real(sorted.size()) * spacing();
  for (std::size_t i = 0; i < points; ++i)
    heights_[i] = dot(kernel, std::span(masses).subspan(margin + i - reach)) / area;
}

double DensityEstimate::operator()(double x) const {
  if (!(x >= range_[0] && x <= range_[1])) return 0;
  const double position = (x - range_[0]) / spacing();
  const std::size_t cell = std::min(whole(position), points - 2);
  return std::lerp(heights_[cell], heights_[cell + 1], position - real(cell));
}

}  // namespace poisson_lab
