#include "diagnostics/autocovariance.hpp"

#include <bit>
#include <complex>
#include <unsupported/Eigen/FFT>

namespace poisson_lab {

Autocovariance::Autocovariance(Draws draws) : centred_(std::move(draws)) {
  for (std::size_t chain = 0; chain < centred_.chains; ++chain) {
    const double centre = means_.emplace_back(mean(centred_.chain(chain)));
    for (double& value : std::span(centred_.values).subspan(chain * centred_.length, centred_.length)) value -= centre;
  }
}

double Autocovariance::at(std::size_t lag) {
  constexpr std::size_t cheaper_one_by_one = 160;
  if (lag >= cheaper_one_by_one && lag >= by_lag_.size()) transform();
  while (by_lag_.size() <= lag) {
    double products = 0;
    for (std::size_t chain = 0; chain < centred_.chains; ++chain) {
      products += dot(centred_.chain(chain), centred_.chain(chain).subspan(by_lag_.size()));
    }
    by_lag_.push_back(products / real(centred_.values.size()));
  }
  return by_lag_[lag];
}

void Autocovariance::transform() {
  const std::size_t padded = std::bit_ceil(2 * centred_.length);
  Eigen::FFT<double> fft;
  fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
  Numbers series(padded);
  std::vector<std::complex<double>> spectrum(padded / 2 + 1);
  std::vector<std::complex<double>> power(spectrum.size());
  for (std::size_t chain = 0; chain < centred_.chains; ++chain) {
    std::ranges::copy(centred_.chain(chain), series.begin());
    fft.fwd(spectrum.data(), series.data(), static_cast<Eigen::Index>(padded));
    for (std::size_t i = 0; i < power.size(); ++i) power[i] += std::norm(spectrum[i]) / real(centred_.values.size());
  }
  fft.inv(series.data(), power.data(), static_cast<Eigen::Index>(padded));
  series.resize(centred_.length);
  by_lag_ = std::move(series);
}

}  // namespace poisson_lab
