// The list of sections, in the order of the page.
import { about } from "./about.js";
import { check } from "./check.js";
import { code } from "./code.js";
import { compare } from "./compare.js";
import { likelihood } from "./likelihood.js";
import { mcmc } from "./mcmc.js";
import { metropolis } from "./metropolis.js";
import { model } from "./model.js";
import { posterior } from "./posterior.js";
import { predict } from "./predict.js";
import { prior } from "./prior.js";
import { otherPriors } from "./priors.js";
import { sample } from "./sample.js";
import { summary } from "./summary.js";

/** @import { Spec } from "../api/types.js" */
/** @import { PageViews, ViewName } from "../engine/protocol.js" */
/** @import { Store } from "../element/store.js" */
/** @import { Words } from "../i18n/index.js" */

/**
 * @typedef {object} Lab What a section is given.
 * @property {Words} words
 * @property {Store} store
 * @property {Spec} spec As the controls show it.
 * @property {boolean} hasBar
 * @property {(path: string) => string} labelOf
 * @property {import("../element/local-state.js").LocalState} local
 */

/**
 * With results. `shown` is the spec that they belong to; a view that needs draws is absent during a long run.
 * @typedef {Lab & { shown: Spec, views: Partial<PageViews> & Pick<PageViews, "sample" | "priorFacts" | "versions" | "answer" | "quadrature"> }} Results
 */

/**
 * @typedef {object} Section
 * @property {keyof Words["titles"]} name
 * @property {boolean} [advanced] Folded away on the whole page.
 * @property {ViewName[] | ((lab: Lab) => ViewName[])} [views] Beyond the numbers that are always there.
 * @property {(lab: Lab) => unknown} lead Its opening text and its controls.
 * @property {(results: Results) => unknown} body
 * @property {boolean} [ownMainControls] It needs none, or shows them itself when there is no bar.
 */

/** @type {Section[]} */
export const sections = [
  sample,
  prior,
  likelihood,
  posterior,
  model,
  mcmc,
  summary,
  predict,
  otherPriors,
  check,
  compare,
  metropolis,
  code,
  about,
];
