// Between them these specs use every prior, likelihood, sampler and kind of data.

const table = {
  counts: [0, 1, 0, 4, 9, 2, 17, 30],
  exposure: [1, 0.5, 0, 2, 1.5, 1, 3, 1],
  frequency: [6, 4, 3, 5, 2, 7, 1, 0],
};

/** Run in every language. */
export const sampledCases = Object.entries({
  "the chapter's simulated sample": { threshold: 2 },
  "a log-normal prior, a table and a fixed Metropolis proposal": {
    data: table,
    prior: { family: "lognormal", mu: -0.5, sigma: 0.3 },
    sampler: {
      method: "metropolis",
      chains: 3,
      warmup: 500,
      draws: 4000,
      seed: 2 ** 53 - 1,
      init: 5,
      proposalSd: 0.25,
    },
    probability: 0.89,
    interval: "eti",
    threshold: 1.9,
    futureExposure: 2.5,
  },
  "a half-normal prior and a total past 2^31": {
    data: { n: 4, sum: 12_000_000_000 },
    prior: { family: "half-normal", sigma: 1e8 },
    sampler: { chains: 2, draws: 2000 },
    threshold: 3_000_010_000,
  },
  "a half-Cauchy prior, no observations and no sampler": {
    data: { counts: [] },
    prior: { family: "half-cauchy", scale: 2 },
    sampler: null,
    threshold: 3,
  },
  "a uniform prior and the negative binomial on a table": {
    data: table,
    prior: { family: "uniform", lower: 1.5, upper: 2.5 },
    likelihood: "negative-binomial",
    sampler: { chains: 2, draws: 3000, seed: 2 ** 40 + 1, init: 2, targetAccept: 0.9 },
    threshold: 2,
    futureExposure: 0.5,
  },
  "the negative binomial on counts past 2^31, by tuned Metropolis": {
    data: { counts: [2.5e9, 4.1e9, 3.3e9, 5.9e9, 1.8e9, 3.6e9, 2.9e9, 4.4e9] },
    prior: { family: "gamma", shape: 4, rate: 1e-9 },
    likelihood: "negative-binomial",
    sampler: { method: "metropolis", chains: 2, warmup: 2000, draws: 5000 },
    interval: "eti",
    threshold: 4e9,
  },
});

/** Posteriors that a fixed range or a product of densities gets wrong. Python and R answer them without MCMC. */
export const hardCases = Object.entries({
  "a tail of 1e-34": { threshold: 4 },
  "a density that is infinite at 0": { data: { n: 0, sum: 0 }, prior: { shape: 0.3, rate: 0.01 }, threshold: 0 },
  "a sample whose likelihood underflows": {
    data: { simulate: { n: 5000, lambda: 950, seed: 2 ** 53 - 1 } },
    prior: { family: "lognormal", mu: 6, sigma: 1 },
    threshold: 955,
  },
  "only zeros": { data: { counts: [0, 0, 0] }, prior: { family: "half-normal", sigma: 3 }, threshold: 0 },
  "a rate of one in a billion": {
    data: { counts: [3, 1], exposure: [2e9, 1.5e9] },
    prior: { family: "half-cauchy", scale: 1 },
    interval: "eti",
    probability: 0.999,
    threshold: 0,
    futureExposure: 1e9,
  },
  "data far above a uniform prior": {
    data: { n: 100, sum: 2000 },
    prior: { family: "uniform", lower: 0, upper: 3 },
    threshold: 5,
  },
  "data far below a uniform prior": {
    data: { n: 100, sum: 2 },
    prior: { family: "uniform", lower: 7, upper: 1e6 },
    threshold: 7.02,
  },
}).map(([name, spec]) => [name, { ...spec, sampler: null }]);
