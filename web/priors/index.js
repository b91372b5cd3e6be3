// The list of priors, as the page and the exported scripts know them. Their mathematics is in cpp/model/priors/.
import { gamma } from "./gamma.js";
import { halfCauchy } from "./half-cauchy.js";
import { halfNormal } from "./half-normal.js";
import { lognormal } from "./lognormal.js";
import { uniform } from "./uniform.js";

/** @typedef {{ kind: "centre" | "width", at: number, to: (lambda: number) => Record<string, number> }} Grip */

/**
 * @typedef {object} PriorFamily
 * @property {string} family Its name in a spec.
 * @property {string[]} parameters In the order in which it is written.
 * @property {(median: number) => Record<string, number>} around Parameters to start from, given a typical lambda.
 * @property {(parameters: Record<string, number>) => Grip[]} grips Where a figure lets it be dragged.
 * @property {() => import("lit").TemplateResult} density
 * @property {(parameters: Record<string, string>) => Record<"scipy" | "pymc" | "r" | "stan", string>} code
 *   The distribution in SciPy, PyMC and Stan, and the log density of `lambda` in R. Parameters come as literals.
 * @property {(parameters: Record<string, string>) => string[]} [bounds] Lambda's, unless it can be any positive number.
 * @property {boolean} [conjugate] Whether the Poisson posterior has a closed form.
 * @property {boolean} [lacksMoments] Whether its mean and sd are infinite.
 */

/** @type {PriorFamily[]} */
export const priors = [gamma, lognormal, halfNormal, halfCauchy, uniform];

/** @param {{ family: string }} prior */
export const familyOf = (prior) => priors.find(({ family }) => family === prior.family) ?? gamma;
