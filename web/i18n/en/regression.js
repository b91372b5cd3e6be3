/** @type {typeof import("../it/regression.js").regression} */
export const regression = {
  intro:
    "So far one λ has served for all the counts. If the rate changes over time or between conditions, each count has its own, which depends on a predictor x. The line is drawn on the logarithm of the rate, which keeps the rate positive:",
  reading:
    "Adding β₁ to the logarithm multiplies the rate by exp(β₁), the rate ratio: at 1, x has no effect. The coefficients have normal priors, which are not conjugate: here MCMC is no longer a check, but the way to the answer.",
  tryIt:
    "Shrink the prior standard deviation of the slope: the data hold out for a long while, and then the curve flattens. The dark band says where the rate is; the wider, light one, where a new count will fall.",
  useExample: "Use the example of yearly counts",
  toAnalysis: "Go on in the analysis",
  rises:
    "The counts rise with their order: one rate does not describe them, and the trend can pass for overdispersion.",
  falls:
    "The counts fall with their order: one rate does not describe them, and the trend can pass for overdispersion.",
  toTrend: "Estimate the trend",
  repeats:
    "The column “{column}” has {people} identifiers in {rows} rows. If they are the same people, the rows are not independent, as this result assumes.",
  sameRows:
    "The two columns have the same identifiers (“{column}”). If they are the same people, the groups are not independent, as this result assumes.",
  toPaired: "Use the paired model",
  condition: "condition",
  order: "order",
  byOrder: "The predictor is the order of the counts. To use others, give a column of the table the role of predictor.",
  interactions: "Interactions",
  coefficient: "Coefficient",
  parameter: "Parameter",
  focus: "On the horizontal axis",
  normalPrior: "Normal, on the scale of the log rate.",
  centredPrior: "It refers to {centres}.",
  isDefault: "This is the weakly informative default.",
  toDefault: "Back to the default",
  starred: "* The coefficient at {centres}, so that its prior does not depend on the predictors' origin.",
  inBrms: "In brms:",
  fields: {
    priors: "Prior of “{name}”",
    mean: "Prior mean of {name}",
    sd: "Prior sd of {name}",
    "data.predictors": "Predictor “{name}”",
    coefficients: "Coefficient “{name}”",
    reference: "Reference of “{name}”",
    interactions: "Interaction with “{name}”",
  },
  eachTime: "Each {name} multiplies the rate by {median}",
  eachObservation: "Each further observation multiplies the rate by {median}",
  eachStep: "Each rise of {step} in “{name}” multiplies the rate by {median}",
  level: "Going from “{reference}” to “{this}” ({name}) multiplies the rate by {median}",
  ratio: "({level} interval: {interval}; P(ratio {side} 1): {chance}).",
  within: "With {setting},",
  averaged: " and the other predictors at their averages",
  onlyRate: "The rate is {median} ({level} interval: {interval}).",
  scales: {
    participantSd:
      "Between participants the log rate has a standard deviation of {median} ({level} interval: {interval}).",
    inverseSqrtPhi: "The dispersion 1/√φ is {median} ({level} interval: {interval}); 0 is the Poisson's.",
  },
  overdispersion:
    "Overdispersion: about the model the counts vary {value} times as much as a Poisson allows, so the intervals are too narrow.",
  fitted: "The data and the fitted rate",
  beforeData: "What the priors predict",
  priorHelp:
    "The scale is logarithmic, with zeros at its foot. The bands should cover every plausible value, and few absurd ones.",
  inOrder: "The counts in their order",
  description: "The rate goes from {from} to {to}.",
  rate: "rate",
  data: "data",
  rateBand: "rate ({level})",
  countBand: "new count ({level})",
  othersAveraged: "The other predictors are at their averages.",
  typicalPerson: "The rate is a typical participant's, and the new count a new one's.",
  meanExposure: "Counts are divided by their exposure; the new one has the mean exposure.",
  thinned: "Only a part of the data is drawn.",
  table: "The coefficients, on the scale of the log rate",
  report: "The counts were analysed by Bayesian regression with a {likelihood} likelihood and a log link ({formula}).",
  people:
    "The {participants} participants had a normal varying intercept, with an Exponential(1) prior on its standard deviation.",
  skipped: "Rows left out for missing or wrong values: {count}.",
  priorsAre: "The coefficients had normal priors (mean, SD): {priors}.",
  sampled:
    "The posterior was sampled with {method} (chains: {chains}; in each, {warmup} warm-up steps and {draws} draws; seed {seed}): largest R-hat {rHat}, smallest ESS {bulk} in the bulk and {tail} in the tails, divergent transitions: {divergences}. Medians and equal-tailed credible intervals are reported.",
};
