// The list of figures.
import { likelihood, prior, sample, unnormalised } from "./chapter.js";
import { models, rootogram, statistics } from "./checks.js";
import { draws, joint, rank, trace } from "./draws.js";
import { grid, gridTable } from "./grid.js";
import { contrasts, groups } from "./groups.js";
import { autocorrelation, metropolis, metropolisRank, metropolisTrace, nuts } from "./metropolis.js";
import { model } from "./model.js";
import { above, forming, poisson, predictive, priorPredictive } from "./predictions.js";
import { inOrder, regression, regressionPrior } from "./regression.js";
import { regressionRun } from "./regression-run.js";
import { summary } from "./summary.js";
import { frequencies, priorAndPosterior } from "./tables.js";
import { update } from "./update.js";

export const figures = [
  poisson,
  sample,
  frequencies,
  prior,
  priorPredictive,
  likelihood,
  unnormalised,
  grid,
  gridTable,
  update,
  priorAndPosterior,
  model,
  draws,
  trace,
  rank,
  summary,
  above,
  predictive,
  forming,
  rootogram,
  ...statistics,
  models,
  joint,
  groups,
  ...contrasts,
  inOrder,
  regression,
  regressionPrior,
  ...regressionRun,
  metropolis,
  nuts,
  metropolisTrace,
  metropolisRank,
  autocorrelation,
];

/** @param {string | null} name */
export const figureNamed = (name) => figures.find((figure) => figure.name === name);
