// The types of a spec and a result. A result's fields are declared by the core itself.

/** @import { Comparison, Grid, Views, Warning } from "../../build/wasm/core.js" */

/** @typedef {{ n: number, lambda: number, seed: number }} Simulation */
/** @typedef {{ counts: ArrayLike<number>, exposure?: ArrayLike<number>, frequency?: ArrayLike<number>, predictors?: Record<string, Column>, participant?: Column }} Listed */
/** @typedef {ArrayLike<number | null> | ArrayLike<string | null> | ArrayLike<boolean | null>} Column Null, NaN or "" is a missing value. */
/** @typedef {{ n: number, sum: number } | { sum: number, totalExposure: number }} Totals */
/** @typedef {{ simulate: Simulation } | Listed | Totals} Data */

/**
 * Gamma: `shape` with `rate` or `scale`; `mean` with `sd` or `shape`; or `lower`, `upper` and `mass`.
 * Log-normal: `mu`, `sigma`. Half-normal: `sigma`. Half-Cauchy: `scale`. Uniform: `lower`, `upper`.
 * @typedef {{ family: string, [parameter: string]: string | number }} Prior
 */

/**
 * @typedef {object} Sampler
 * @property {string} method "nuts" or "metropolis".
 * @property {number} chains
 * @property {number} warmup
 * @property {number} draws Per chain.
 * @property {number} seed
 * @property {number | null} [init] The lambda at which every chain starts.
 * @property {number | null} [targetAccept] NUTS only.
 * @property {number | null} [proposalSd] Metropolis only, on log lambda.
 */

/**
 * @typedef {object} Settings
 * @property {Prior} prior
 * @property {string} likelihood "poisson" or "negative-binomial".
 * @property {Sampler | null} sampler
 * @property {number} probability
 * @property {number | null} [threshold]
 * @property {{ from?: number | null, to?: number | null, points?: number | null } | null} [grid]
 * @property {Regions | null} [regions]
 * @property {Terms["interactions"]} [interactions] These three are a regression's.
 * @property {Terms["reference"]} [reference]
 * @property {Terms["priors"]} [priors]
 * @property {string} interval "hdi" or "eti". This key and those below affect only the page.
 * @property {number} futureExposure
 * @property {number | null} [firstObservations]
 * @property {Prior | null} [pinnedPrior]
 * @property {{ width: number, start?: number | null, warmup: number, seed: number }} walk
 * @property {{ kind: string, upper?: number | null, level?: number | null } | null} [question]
 * @property {number | null} [knownLambda]
 * @property {Naming | null} [naming]
 * @property {string | null} [focus] The predictor on a regression's horizontal axis.
 */

/**
 * @typedef {object} Terms
 * @property {Array<[string, string]> | null} [interactions] Pairs of predictors.
 * @property {Record<string, string> | null} [reference] A predictor's reference level, if not its first in alphabetical order.
 * @property {Record<string, { mean: number, sd: number, centred?: boolean }> | null} [priors] Normal, by coefficient.
 *   With `centred`, of the coefficient when every numeric predictor is measured from its mean.
 */

/**
 * @typedef {Terms & {
 *   data: Omit<Listed, "counts" | "exposure" | "frequency"> & { counts: ArrayLike<number | null>, exposure?: ArrayLike<number | null>, frequency?: ArrayLike<number | null>, skipped?: number },
 *   likelihood?: string, sampler?: Partial<Omit<Sampler, "init">>, probability?: number,
 * }} RegressionInput
 */

/** @typedef {Partial<Record<"difference" | "ratio", Array<number | null> | null>>} Regions A null end is open. */
/** @typedef {{ event?: string, unit?: string, time?: string, size?: number }} Naming `time` is a unit that each language has a word for, such as "hour". `size` of them make one. */

/** @typedef {{ a: Data, b: Data, names?: [string, string] }} Groups */
/** @typedef {Settings & { data: Data, groups?: Groups | null }} Spec With every default filled in. */

/**
 * A spec as it may be written: every key is optional.
 * @typedef {Partial<Omit<Spec, "data" | "prior" | "sampler" | "walk">> & {
 *   data?: { simulate?: Partial<Simulation> } | Listed | Totals,
 *   prior?: Partial<Prior>,
 *   sampler?: Partial<Sampler> | null,
 *   walk?: Partial<Settings["walk"]>,
 * }} SpecInput
 */

/** @typedef {Pick<Views, "sample" | "exact" | "quadrature" | "predictive" | "mcmc"> & { grid: Grid | null, warnings: Warning[] }} Result */
/** @typedef {Comparison & { a: Result, b: Result }} ComparisonResult */

export {};
