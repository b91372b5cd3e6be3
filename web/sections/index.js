// The list of sections.
import { about } from "./about.js";
import { check } from "./check.js";
import { code } from "./code.js";
import { compare } from "./compare.js";
import { forming } from "./forming.js";
import { grid } from "./grid.js";
import { likelihood } from "./likelihood.js";
import { mcmc } from "./mcmc.js";
import { metropolis } from "./metropolis.js";
import { model } from "./model.js";
import { poisson } from "./poisson.js";
import { posterior } from "./posterior.js";
import { predict } from "./predict.js";
import { prior } from "./prior.js";
import { otherPriors } from "./priors.js";
import { regression } from "./regression.js";
import { sample } from "./sample.js";
import { summary } from "./summary.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { ViewName } from "../engine/protocol.js" */

/**
 * What a section is given. `shared` is the same lab in a form that lasts, and `need` takes the views that its text reads.
 * `alone` lists the sections of an element that has nothing else, and then each carries the main sliders.
 * @typedef {Lab & { shared: Lab, alone: string[] | null, need(views: ViewName[]): void }} Setting
 */

/**
 * @template {ViewName} Name
 * @typedef {Setting & import("../state/look-up.js").Found<Name>} Results
 */

/**
 * @typedef {object} Section Prose that places figures.
 * @property {keyof Lab["words"]["titles"]} name
 * @property {boolean} [beforeData] It does not show the data.
 * @property {(setting: Setting) => unknown} render
 */

/** @type {Section[]} */
export const sections = [
  sample,
  prior,
  likelihood,
  grid,
  posterior,
  model,
  mcmc,
  summary,
  predict,
  poisson,
  forming,
  otherPriors,
  check,
  compare,
  regression,
  metropolis,
  code,
  about,
];
