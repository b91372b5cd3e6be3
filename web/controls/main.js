// The main controls, which sit in the bar or, without one, in each section that depends on them.
import { familyOf } from "../priors/index.js";
import { numberField, select } from "./fields.js";

/** @import { Prior } from "../api/types.js" */
/** @import { Lab } from "../sections/index.js" */
/** @import { Track } from "./fields.js" */

export const gammaForms = {
  rate: ["shape", "rate"],
  scale: ["shape", "scale"],
  moments: ["mean", "sd"],
  interval: ["lower", "upper", "mass"],
};

/** @param {Prior} prior */
export const formOf = (prior) =>
  /** @type {keyof typeof gammaForms} */ (
    Object.entries(gammaForms).find(([, keys]) => keys.every((key) => key in prior))?.[0] ?? "rate"
  );

/** @param {Prior} prior */
const parametersOf = (prior) => (prior.family === "gamma" ? gammaForms[formOf(prior)] : familyOf(prior).parameters);

/** @type {Track} */
const usualTrack = { min: 0.1, max: 10, step: 0.1 };
/** @type {Record<string, Track>} */
const tracks = {
  shape: { min: 0.1, max: 20, step: 0.1 },
  mu: { min: -3, max: 5, step: 0.05 },
  sigma: { min: 0.05, max: 5, step: 0.05 },
  lower: { min: 0, max: 10, step: 0.1 },
};

/** Only those that apply to the way the data are entered. @param {Lab} lab */
export function dataFields(lab) {
  const n = { symbol: "n", whole: true, track: { min: 1, max: 500, step: 1 } };
  if ("simulate" in lab.spec.data) {
    return [
      numberField(lab, { path: "data.simulate.n", ...n }),
      numberField(lab, { path: "data.simulate.lambda", symbol: "λ", track: { min: 0, max: 20, step: 0.1 } }),
    ];
  }
  if (!("sum" in lab.spec.data)) return [];
  return [
    numberField(lab, { path: "data.n", ...n }),
    numberField(lab, { path: "data.sum", symbol: "Σy", whole: true, track: { min: 0, max: 1000, step: 1 } }),
  ];
}

/** @param {Lab} lab */
export const priorFields = (lab) =>
  parametersOf(lab.spec.prior)
    .filter((name) => name !== "mass")
    .map((name) =>
      numberField(lab, {
        path: `prior.${name}`,
        symbol: Object(lab.words.symbols)[name],
        track: tracks[name] ?? usualTrack,
      }),
    );

/** @param {Lab} lab */
export const mainFields = (lab) => [...dataFields(lab), ...priorFields(lab)];

/** @param {Lab} lab */
export const intervalFields = (lab) => [
  select("interval", lab.labelOf("interval"), Object.entries(lab.words.intervalKinds), lab.spec.interval, (kind) =>
    lab.store.change("interval", kind),
  ),
  numberField(lab, { path: "probability", track: { min: 0.5, max: 0.99, step: 0.01 }, fixedTrack: true }),
];
