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
    blocks: solveInR(plan),
    countAbove: "ppois(threshold, lambda * future_exposure, lower.tail = FALSE)",
  }),
  stan: ({ words }) => ({
    wholeCounts: false,
    transformedData: `  real total = dot_product(frequency, y);
  real total_exposure = dot_product(frequency, exposure);`,
    model: `  // ${words.sufficient}
  target += total * log(lambda) - total_exposure * lambda;`,
    countAbove: "gamma_p(floor(threshold) + 1, future_mean)",
  }),
};
