// A regression's choices name columns and labels, and hold only while the table has those.
import { levelsOf } from "../api/columns.js";
import { regressionData } from "../examples.js";

/** @import { Data } from "../api/types.js" */
/** @import { Model } from "./document.js" */

/** @param {Model} model @param {Data} data @returns {Model} */
export function stillHolding({ interactions, reference, priors, focus }, data) {
  if (!interactions && !reference && !priors && !focus) return {};
  const { predictors = {} } = regressionData(data);
  const has = (/** @type {string} */ name) => Object.hasOwn(predictors, name);
  const pairs = interactions?.filter((pair) => pair.every(has));
  const bases = new Map(
    Object.entries(reference ?? {}).filter(([name, level]) => has(name) && levelsOf(predictors[name])?.includes(level)),
  );
  /** @param {string} name */
  function coefficientsOf(name) {
    const levels = levelsOf(predictors[name]);
    return levels?.flatMap((level) => (level === (bases.get(name) ?? levels[0]) ? [] : name + level)) ?? [name];
  }
  /** @param {string} name */
  const isCoefficient = (name) =>
    name === "Intercept" ||
    Object.keys(predictors).some((predictor) => coefficientsOf(predictor).includes(name)) ||
    pairs?.some(([a, b]) =>
      coefficientsOf(a).some(
        (first) => name.startsWith(`${first}:`) && coefficientsOf(b).includes(name.slice(first.length + 1)),
      ),
    );
  return {
    interactions: pairs,
    reference: reference && Object.fromEntries(bases),
    priors: priors && Object.fromEntries(Object.entries(priors).filter(([name]) => isCoefficient(name))),
    focus: focus && has(focus) ? focus : undefined,
  };
}
