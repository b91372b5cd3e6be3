import { solveInPython } from "./poisson-python.js";
import { solveInR } from "./poisson-r.js";

/** @type {import("./index.js").Likelihood} */
export const poisson = {
  name: "poisson",
  parameters: [],
  overdispersed: "negative-binomial",
  targetAccept: 0.8,
  needsSampler: false,
  python: (plan) => ({
    ...solveInPython(plan),
    start: "mean",
    model: `    pm.Poisson("total", mu=lam * total_exposure, observed=total)`,
    nextCount: "stats.poisson(draws * future_exposure)",
  }),
  r: (plan) => ({
    ...solveInR(plan),
    countAbove: "ppois(threshold, lambda * future_exposure, lower.tail = FALSE)",
  }),
  stan: {
    distribution: "poisson",
    priors: () => [],
    logMass: "(count * log(mu) - mu)",
    countAbove: "gamma_p(floor(threshold) + 1, future_mean)",
  },
};
