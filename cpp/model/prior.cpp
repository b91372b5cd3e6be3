#include "model/prior.hpp"

namespace poisson_lab {
namespace {

template <class... Families>
void read(std::variant<Families...>& prior, const std::string& name, Parameters& given) {
  check_choice(name, std::array{Families::family...}, given.field("family"));
  ((name == Families::family ? void(prior = Families::from(given)) : void()), ...);
}

}  // namespace

Prior Prior::from(const PriorSpec& spec, const std::string& field) {
  Parameters given(spec.parameters, field);
  Prior prior;
  read(prior.family, spec.family, given);
  given.finish();
  return prior;
}

PriorShape Prior::outline() const {
  return std::visit([](const auto& prior) { return prior.outline(); }, family);
}

double Prior::log_density(double lambda) const {
  return std::visit([=](const auto& prior) { return prior.log_density(lambda); }, family);
}

}  // namespace poisson_lab
