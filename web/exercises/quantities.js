// The numbers of an analysis that a lecturer can name, such as "posterior.mean".
import { decimal, estimateFormat, plain, probability, significant } from "../i18n/format.js";

/** @import { Answer, Views } from "../../build/wasm/core.js" */
/** @import { Spec } from "../api/types.js" */
/** @import { ViewName } from "../engine/protocol.js" */

/**
 * @typedef {object} Quantity
 * @property {ViewName[]} views
 * @property {(views: Views, shown: Spec) => number | null | undefined} read Nothing where it does not exist.
 * @property {(value: number, views: Views) => string} show Without a number of decimals.
 * @property {boolean} [isProbability]
 * @property {number} [leeway] How far off an answer may be, where students find it by simulation.
 */

/** @param {string} whose @param {"answer" | "priorAnswer"} view @returns {Array<[string, Quantity]>} */
function estimates(whose, view) {
  /** @type {Record<string, (answer: Answer) => number | null>} */
  const readers = {
    mean: (a) => a.mean,
    sd: (a) => a.sd,
    median: (a) => a.median,
    lower: (a) => a.interval[0],
    upper: (a) => a.interval[1],
  };
  /** @type {Quantity["show"]} */
  const show = (value, views) => estimateFormat(views[view].interval)(value);
  return Object.entries(readers).map(([name, read]) => [
    `${whose}.${name}`,
    { views: [view], read: (views) => read(views[view]), show },
  ]);
}

/** @param {ViewName[]} views @param {Quantity["read"]} read @returns {Quantity} */
const exactly = (views, read) => ({ views, read, show: (value) => plain(value, 8) });
/** @param {ViewName[]} views @param {Quantity["read"]} read @returns {Quantity} */
const rounded = (views, read) => ({ views, read, show: (value) => decimal(value) });
/** @param {ViewName[]} views @param {Quantity["read"]} read @returns {Quantity} */
const chance = (views, read) => ({ views, read, show: (value) => probability(value), isProbability: true });

/** At the spec's future exposure, as in the figure. @param {"mean" | "sd"} name */
const ofNextCount = (name) =>
  rounded(
    ["question", "predictive"],
    (views, shown) => (shown.futureExposure === 1 ? views.predictive : views.question.count)?.[name],
  );

/** @type {Record<string, Quantity>} */
export const quantities = {
  "sample.n": exactly(["sample"], ({ sample }) => sample.n),
  "sample.sum": exactly(["sample"], ({ sample }) => sample.sum),
  "sample.mean": rounded(["sample"], ({ sample }) => sample.mean),
  ...Object.fromEntries(estimates("prior", "priorAnswer")),
  "prior.shape": exactly(["priorFacts"], ({ priorFacts }) => priorFacts.gamma?.shape),
  "prior.rate": exactly(["priorFacts"], ({ priorFacts }) => priorFacts.gamma?.rate),
  "prior.probabilityAbove": chance(["priorAnswer"], ({ priorAnswer }) => priorAnswer.probabilityAbove),
  ...Object.fromEntries(estimates("posterior", "answer")),
  "posterior.shape": exactly(["exact"], ({ exact }) => exact?.shape),
  "posterior.rate": exactly(["exact"], ({ exact }) => exact?.rate),
  "posterior.probabilityAbove": chance(
    ["exact", "quadrature"],
    ({ exact, quadrature }) => (exact ?? quadrature).probabilityAbove,
  ),
  "predictive.mean": ofNextCount("mean"),
  "predictive.sd": ofNextCount("sd"),
  "predictive.probabilityAbove": chance(["question"], ({ question }, { threshold }) =>
    typeof threshold === "number" ? question.countAbove : null,
  ),
  "groups.difference": rounded(["comparison"], ({ comparison }) => comparison.found?.result.difference.mean),
  "groups.probabilityGreater": {
    ...chance(["comparison"], ({ comparison }) => comparison.found?.result.probabilityGreater),
    // At least three standard errors of a million draws.
    leeway: 0.0015,
  },
};

/** @param {Quantity} quantity @param {{ shown: Spec, views: Views }} results @param {number | null} decimals */
export function quantityText({ read, show, isProbability }, { shown, views }, decimals) {
  const value = read(views, shown);
  if (value === null || value === undefined) return significant(null);
  if (decimals === null || Math.abs(value) >= 1e15) return show(value, views);
  const text = value.toFixed(decimals);
  const least = 10 ** -decimals;
  // A probability is never 0 or 1 by rounding.
  if (!isProbability || decimals === 0 || (Number(text) > 0 && Number(text) < 1)) return text;
  return value < 0.5 ? `< ${least.toFixed(decimals)}` : `> ${(1 - least).toFixed(decimals)}`;
}
