// What a user asks for. Every number is a double, so that 1.9 or NaN reaches the checks in limits.cpp as it was typed.
#pragma once

#include <string>

#include "math/numbers.hpp"

namespace poisson_lab {

struct Simulation {
  double n;
  double lambda;
  double seed;

  bool operator==(const Simulation&) const = default;
};

/// One of: `simulate`; `counts`, with or without `exposure` and `frequency`; `sum`, with `n` or `total_exposure`.
struct DataSpec {
  std::optional<Simulation> simulate{};
  std::optional<Numbers> counts{};
  std::optional<Numbers> exposure{};
  std::optional<Numbers> frequency{};
  Maybe n{};
  Maybe sum{};
  Maybe total_exposure{};

  bool operator==(const DataSpec&) const = default;
};

struct GroupsSpec {
  DataSpec a;
  DataSpec b;
};

struct Parameter {
  std::string name;
  double value;

  bool operator==(const Parameter&) const = default;
};

struct PriorSpec {
  std::string family;
  std::vector<Parameter> parameters;

  bool operator==(const PriorSpec&) const = default;
};

struct SamplerSpec {
  std::string method;
  double chains;
  double warmup;
  double draws;
  double seed;
  Maybe init;
  Maybe target_accept;
  /// On the scale on which the sampler moves: log lambda, or its logit under a uniform prior.
  Maybe proposal_sd;

  bool operator==(const SamplerSpec&) const = default;
};

/// The Metropolis demonstration. `width` and `start` are in posterior sd, so that a preset suits any data.
struct WalkSpec {
  double width;
  Maybe start;
  double warmup;
  double seed;

  bool operator==(const WalkSpec&) const = default;
};

/// Whatever is left out is chosen to suit the posterior.
struct GridSpec {
  Maybe from;
  Maybe to;
  Maybe points;

  bool operator==(const GridSpec&) const = default;
};

/// What is asked about the threshold. `upper` is the other end of "between", and `level` a quantile's.
struct QuestionSpec {
  std::string kind = "moreThan";
  Maybe upper{};
  Maybe level{};

  bool operator==(const QuestionSpec&) const = default;
};

/// An end that is left out is open.
using RegionSpec = std::optional<std::array<Maybe, 2>>;

/// The contrasts that are as good as none.
struct RegionsSpec {
  RegionSpec difference;
  RegionSpec ratio;

  bool operator==(const RegionsSpec&) const = default;
};

/// With `levels`, each value is a place among them.
struct PredictorSpec {
  std::string name;
  Numbers values;
  std::optional<std::vector<std::string>> levels;
};

/// A row with a missing value has frequency 0. Participants are numbered from 0.
struct RegressionData {
  DataSpec table;
  std::vector<PredictorSpec> predictors;
  std::optional<Numbers> participant;
};

using NamePairs = std::vector<std::array<std::string, 2>>;

/// A normal prior. If `centred`, it is of the coefficient that there would be with each numeric predictor's mean as
/// its origin.
struct CoefficientPrior {
  std::string name;
  double mean;
  double sd;
  bool centred;

  bool operator==(const CoefficientPrior&) const = default;
};

struct RegressionSpec {
  NamePairs interactions;
  /// A predictor, and the level against which its others are coded.
  NamePairs reference;
  std::vector<CoefficientPrior> priors;
  /// The predictor on the figure's horizontal axis.
  std::string focus;
};

/// Everything but the data, which are large and change seldom.
struct Settings {
  PriorSpec prior;
  std::string likelihood;
  std::optional<SamplerSpec> sampler;
  double probability;
  Maybe threshold;
  std::string interval;
  double future_exposure;
  Maybe first_observations;
  std::optional<PriorSpec> pinned_prior;
  WalkSpec walk;
  std::optional<GridSpec> grid{};
  std::optional<QuestionSpec> question{};
  Maybe known_lambda{};
  std::optional<RegionsSpec> regions{};
  RegressionSpec regression{};
};

}  // namespace poisson_lab
