// The list of likelihoods, as the page and the exported scripts know them. Their mathematics is in cpp/likelihoods/.
import { negativeBinomial } from "./negative-binomial.js";
import { poisson } from "./poisson.js";

/** @import { Part } from "../i18n/script-text.js" */

/**
 * @typedef {object} Plan What a likelihood is told of the script that it goes into.
 * @property {typeof import("../i18n/en/code.js").code} words
 * @property {Float64Array} y
 * @property {Record<"scipy" | "pymc" | "r" | "stan", string>} prior
 * @property {string} priorComment
 * @property {Record<string, string> | false | undefined} conjugate The prior's parameters, if it is a Gamma.
 * @property {string} searchRange
 * @property {boolean} hasMoments
 * @property {boolean} metropolis
 * @property {boolean} hdi
 * @property {string} intervalLabel
 * @property {{ threshold: string, future: string } | false} question
 */

/**
 * @typedef {object} Parameter
 * @property {string} name As the core and the scripts call it.
 * @property {string} symbol
 * @property {boolean} logarithmic Its draws span decades.
 * @property {boolean} hasMoments
 * @property {string} sampledAs The positive variable that the scripts sample in its place.
 * @property {string} definition In terms of that variable, in R and Stan.
 */

/**
 * @typedef {object} Likelihood
 * @property {keyof typeof import("../i18n/it/common.js").common.likelihoods} name In a spec, and among the words.
 * @property {Parameter[]} parameters Those besides lambda.
 * @property {Likelihood["name"]} [simpler] The chapter's likelihood, unless this is it.
 * @property {Likelihood["name"]} [overdispersed] What to offer when the counts vary more than this one allows.
 * @property {() => unknown[]} [formulas] Shown under the model's diagram.
 * @property {number} targetAccept
 * @property {boolean} needsSampler Whether its scripts answer only by MCMC.
 * @property {(plan: Plan) => { scipy: string[], cells: string[], start?: string, model: string, nextCount: string }} python
 *   `cells` come before PyMC's `model`, and import `scipy`. `nextCount` is a SciPy distribution for each draw.
 * @property {(plan: Plan) => { kernel: Part[], answers: Part[], countAbove: string }} r
 *   `kernel` defines `log_kernel` of lambda and the sampled variables, and `answers` need no sampler.
 * @property {{ distribution: string, priors: (words: Plan["words"]) => string[], logMass: string, countAbove: string }} stan
 *   `distribution` takes the mean and then the other parameters. `logMass` is that of a real `count` with mean `mu`.
 * @property {InRegression} regression
 */

/**
 * @typedef {object} InRegression
 * @property {() => unknown} formula
 * @property {string} brms Its family.
 * @property {string} pymc Its distribution.
 * @property {(mean: string) => string} pymcArguments
 * @property {(countAndLogMean: string) => string} stan Its log mass.
 * @property {{ brms: string, brmsPriors: string[], pymc: string }} [noise] 1 / sqrt(phi), if it has one.
 */

/** @type {Likelihood[]} */
export const likelihoods = [poisson, negativeBinomial];

/** The core has accepted the spec, so a name that is not listed here is a fault of ours. @param {{ likelihood: string }} spec */
export function likelihoodOf({ likelihood }) {
  const found = likelihoods.find(({ name }) => name === likelihood);
  if (!found) throw new Error(`${likelihood} is not listed in web/likelihoods`);
  return found;
}

export const lambda = { name: "lambda", symbol: "λ", logarithmic: false, hasMoments: true };

/** Lambda first. @param {{ likelihood: string }} spec */
export const parametersOf = (spec) => [lambda, ...likelihoodOf(spec).parameters];
