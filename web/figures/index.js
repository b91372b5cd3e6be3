// The list of figures.
import { likelihood, prior, sample, unnormalised } from "./chapter.js";
import { models, rootogram, statistics } from "./checks.js";
import { draws, joint, rank, trace } from "./draws.js";
import { contrasts, groups } from "./groups.js";
import { autocorrelation, metropolis, metropolisRank, metropolisTrace } from "./metropolis.js";
import { model } from "./model.js";
import { above, forming, predictive, priorPredictive } from "./predictions.js";
import { summary } from "./summary.js";
import { update } from "./update.js";

export const figures = [
  sample,
  prior,
  priorPredictive,
  likelihood,
  unnormalised,
  update,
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
  metropolis,
  metropolisTrace,
  metropolisRank,
  autocorrelation,
];

/** @param {string | null} name */
export const figureNamed = (name) => figures.find((figure) => figure.name === name);
