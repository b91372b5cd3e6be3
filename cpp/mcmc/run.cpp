#include "mcmc/run.hpp"

#include <algorithm>
#include <chrono>

namespace poisson_lab {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

}  // namespace

Run::Run(std::size_t parameters, std::size_t chains, std::size_t warmup, std::size_t draws)
    : length_(warmup + draws), done_(chains) {
  output_.parameters.resize(parameters, Chains(chains));
  for (Chains& parameter : output_.parameters) {
    for (Numbers& chain : parameter) chain.resize(draws);
  }
  output_.divergent.resize(chains);
  output_.step_sizes.resize(chains);
}

std::unique_ptr<Run> Run::timed(const std::function<std::unique_ptr<Run>()>& prepare) {
  const auto start = Clock::now();
  auto run = prepare();
  run->output_.seconds = seconds_since(start);
  return run;
}

void Run::advance(double seconds) {
  constexpr std::size_t turn = 500;
  const auto start = Clock::now();
  while (!finished()) {
    std::size_t& done = done_[next_chain_];
    const std::size_t until = std::min(done + turn, length_);
    sample(next_chain_, done, until, output_);
    done = until;
    if (done == length_) ++finished_chains_;
    next_chain_ = (next_chain_ + 1) % done_.size();
    if (seconds_since(start) >= seconds) break;
  }
  output_.seconds += seconds_since(start);
}

Numbers Run::progress() const {
  Numbers shares;
  for (const std::size_t done : done_) shares.push_back(real(done) / real(length_));
  return shares;
}

}  // namespace poisson_lab
