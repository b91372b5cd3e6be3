// The ways in which a prior is stated and named.
import { short } from "../i18n/format.js";
import { familyOf } from "./index.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Prior } from "../api/types.js" */
/** @import { Words } from "../i18n/index.js" */

export const gammaForms = {
  rate: ["shape", "rate"],
  scale: ["shape", "scale"],
  moments: ["mean", "sd"],
  meanShape: ["mean", "shape"],
  interval: ["lower", "upper", "mass"],
};

/** @param {Prior} prior */
export const formOf = (prior) =>
  /** @type {keyof typeof gammaForms} */ (
    Object.entries(gammaForms).find(([, keys]) => keys.every((key) => key in prior))?.[0] ?? "rate"
  );

/** As it is stated now. @param {Prior} prior */
export const statedParameters = (prior) =>
  prior.family === "gamma" ? gammaForms[formOf(prior)] : familyOf(prior).parameters;

/** The prior, with a Gamma as shape and rate however it was stated. @param {{ shown: { prior: Prior }, views: Pick<Views, "priorFacts"> }} results @returns {Prior} */
export function resolvedPrior({ shown, views }) {
  const { gamma } = views.priorFacts;
  return gamma ? { family: "gamma", shape: gamma.shape, rate: gamma.rate } : shown.prior;
}

/** @param {Words} words @param {string} family */
export const familyName = (words, family) => /** @type {Record<string, string>} */ (words.families)[family];

/** @type {Record<string, string>} */
export const greekNames = { shape: "α", rate: "β" };

/** Such as "Gamma(3, 1)", or "Gamma(α = 3, β = 1)". @param {Words} words @param {Prior} prior @param {boolean} [greek] */
export function priorName(words, prior, greek) {
  const values = familyOf(prior).parameters.map(
    (name) => (greek && name in greekNames ? `${greekNames[name]} = ` : "") + short(Number(prior[name])),
  );
  return `${familyName(words, prior.family)}(${values.join(", ")})`;
}
