// The two numbers of a coefficient's prior, as fields.
import { priorsOf } from "../api/result.js";
import { plain } from "../i18n/format.js";
import { modelOf } from "../state/document.js";

/** @import { Design } from "../../build/wasm/core.js" */
/** @import { Lab } from "./lab.js" */
/** @import { NumberField } from "./fields.js" */

/** @param {number} x */
const shown = (x) => Number(plain(x, 3));

/** Their tracks are about the default prior. @param {Pick<Lab, "spec" | "store">} lab @param {Design} design @param {number} place @returns {NumberField[]} */
export function coefficientFields({ spec: { priors }, store }, design, place) {
  const { name, mean, sd } = design.terms[place];
  const prior = priorsOf(design, priors)[place];
  const now = priors && Object.hasOwn(priors, name) ? prior : { ...prior, mean: shown(mean), sd: shown(sd) };
  const power = Math.floor(Math.log10(sd));
  const step = Number(`1e${power - 2}`);
  const [min, max] = [-sd, sd].map((away) => Number(plain(step * Math.round((mean + away) / step), 12)));
  const tracks = { mean: { min, max, step }, sd: { min: power - 3, max: power + 1, step: 0.02 } };
  return /** @type {const} */ (["mean", "sd"]).map((key) => ({
    path: `priors.${name}.${key}`,
    value: now[key],
    track: tracks[key],
    fixedTrack: true,
    logarithmic: key === "sd",
    signed: key === "mean",
    to: (value) => ["priors", { ...modelOf(store.document).priors, [name]: { ...now, [key]: value } }],
  }));
}
