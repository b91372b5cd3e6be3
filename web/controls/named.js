// The numbers of a spec that a slider can set, by the names of their attributes.
import { valueAt } from "../api/records.js";
import { plain } from "../i18n/format.js";
import { gammaForms, greekNames, statedParameters } from "../priors/stating.js";
import { coefficientFields } from "./coefficient.js";
import { numberField, select } from "./fields.js";
import { labelOf } from "./lab.js";

/** @import { Spec } from "../api/types.js" */
/** @import { NumberField, Track } from "./fields.js" */
/** @import { Lab } from "./lab.js" */
/** @typedef {Pick<Lab, "words" | "store" | "spec">} Source */

/** @param {number} min @param {number} max @param {number} step @returns {Track} */
const track = (min, max, step) => ({ min, max, step });

/** @type {Record<string, Track>} */
const priorTracks = {
  shape: track(0.1, 20, 0.1),
  mu: track(-3, 5, 0.05),
  sigma: track(0.05, 5, 0.05),
  lower: track(0, 10, 0.1),
  mass: track(0.5, 0.99, 0.01),
};

/**
 * One field takes a total's n or its exposure, since a number that is not whole can only be the second.
 * @param {Spec} spec
 * @param {string} path Null comes back for any but that field's.
 * @param {number | null} size
 * @returns {[string, unknown] | null}
 */
export function totalsChange(spec, path, size) {
  const [, whose, key] = path.match(/^(data|groups\.\w)\.(n|totalExposure)$/) ?? [];
  if (!whose) return null;
  const isN = key === "n" && (Number.isInteger(size) || Number.isNaN(size));
  return [whose, { sum: valueAt(spec, whose).sum, [isN ? "n" : "totalExposure"]: size }];
}

/** @param {Pick<Source, "spec" | "words">} lab @param {string} whose Such as "groups.a". @returns {Record<"n" | "sum", NumberField>} */
export function totalsFields({ spec, words }, whose) {
  const exposed = "totalExposure" in valueAt(spec, whose);
  const path = `${whose}.${exposed ? "totalExposure" : "n"}`;
  const to = (/** @type {number | null} */ size) => totalsChange(spec, path, size) ?? [path, size];
  return {
    n: {
      path,
      name: `${whose}.n`,
      symbol: exposed ? words.symbols.exposure : "n",
      to,
      track: exposed ? track(0.5, 100, 0.5) : track(1, 500, 1),
    },
    sum: { path: `${whose}.sum`, symbol: words.symbols.sum, whole: true, track: track(0, 1000, 1) },
  };
}

/** @param {Pick<Source, "spec" | "words">} lab @returns {Record<string, NumberField>} */
function dataFields({ spec, words }) {
  const { data } = spec;
  if ("sum" in data) return totalsFields({ spec, words }, "data");
  if (!("simulate" in data)) return {};
  return {
    n: { path: "data.simulate.n", symbol: "n", whole: true, track: track(1, 500, 1) },
    lambda: { path: "data.simulate.lambda", symbol: words.symbols.lambda, track: track(0, 20, 0.1) },
    seed: { path: "data.simulate.seed", whole: true, track: track(0, 100, 1) },
  };
}

/** Those of a Gamma's other forms too. @param {Spec} spec */
const priorNames = ({ prior }) =>
  prior.family === "gamma" ? [...new Set(Object.values(gammaForms).flat())] : statedParameters(prior);

/** @param {Source} lab @param {string} name @param {string[]} names Those that are shown with it. @returns {NumberField} */
function priorField({ words, spec: { prior }, store }, name, names) {
  const field = {
    path: `prior.${name}`,
    symbol: Object(words.symbols)[name],
    track: priorTracks[name] ?? track(0.1, 10, 0.1),
    fixedTrack: name === "mass",
    isProbability: name === "mass",
  };
  if (statedParameters(prior).includes(name)) return field;
  // Setting it restates the Gamma, in the form that these controls make up.
  const having = Object.values(gammaForms).filter((keys) => keys.includes(name));
  const form = having.find((keys) => keys.every((key) => names.includes(key))) ?? having[0];
  const { gamma } = store.results?.views.priorFacts ?? {};
  const implied = (/** @type {string} */ key) => (gamma ? Number(plain(Object(gamma)[key], 4)) : Number.NaN);
  const others = Object.fromEntries(form.map((key) => [key, prior[key] ?? implied(key)]));
  return {
    ...field,
    value: implied(name),
    to: (value) => ["prior", { family: "gamma", ...others, [name]: value }],
  };
}

/** @param {Source} lab @returns {Record<string, NumberField>} */
function otherFields({ spec, store }) {
  const { sample, gridFigure, knownPoisson, ...views } = store.results?.views ?? {};
  const question =
    store.document.view === "analysis" && store.document.task === "poisson"
      ? knownPoisson
      : (views.question ?? knownPoisson);
  const most = sample?.n ?? 1;
  return {
    probability: { path: "probability", isProbability: true, track: track(0.5, 0.99, 0.01), fixedTrack: true },
    threshold: { path: "threshold", fallback: question?.threshold ?? null, track: track(0, 10, 0.1) },
    "threshold-upper": { path: "question.upper", fallback: question?.upper ?? null, track: track(0, 10, 0.1) },
    level: {
      path: "question.level",
      isProbability: true,
      fallback: question?.level ?? null,
      track: track(0.01, 0.99, 0.01),
      fixedTrack: true,
    },
    "known-lambda": { path: "knownLambda", fallback: knownPoisson?.lambda ?? null, track: track(0, 20, 0.1) },
    "grid-from": { path: "grid.from", fallback: gridFigure?.range[0] ?? null, track: track(0, 10, 0.1) },
    "grid-to": { path: "grid.to", fallback: gridFigure?.range[1] ?? null, track: track(0.1, 10, 0.1) },
    "grid-points": { path: "grid.points", whole: true, fallback: gridFigure?.points ?? null, track: track(2, 100, 1) },
    "future-exposure": { path: "futureExposure", track: track(0.1, 10, 0.1) },
    "first-observations": {
      path: "firstObservations",
      most,
      whole: true,
      fallback: 1,
      track: track(0, most, 1),
      fixedTrack: true,
    },
    "step-width": { path: "walk.width", track: track(-2, 2, 0.05), logarithmic: true, fixedTrack: true },
    ...(spec.sampler && {
      chains: { path: "sampler.chains", whole: true, track: track(1, 16, 1), fixedTrack: true },
      warmup: { path: "sampler.warmup", whole: true, track: track(0, 5000, 50) },
      draws: { path: "sampler.draws", whole: true, track: track(50, 5000, 50) },
      "sampler-seed": { path: "sampler.seed", whole: true, track: track(0, 100, 1) },
    }),
  };
}

/** The slope is the first coefficient after the intercept. */
const coefficientControls = ["intercept-mean", "intercept-sd", "slope-mean", "slope-sd"];

/** None until the core has named the coefficients. @param {Source} lab @param {string} name */
function coefficientField(lab, name) {
  const design = lab.store.results?.views.regressionModel?.design;
  const place = coefficientControls.indexOf(name);
  return design?.terms[place >> 1] && coefficientFields(lab, design, place >> 1)[place % 2];
}

/** "data" and "prior" stand for whatever the spec has of them. @param {Pick<Source, "spec" | "words">} lab @param {string[]} names */
export function expandControls(lab, names) {
  /** @type {Record<string, string[]>} */
  const groups = { data: Object.keys(dataFields(lab)), prior: statedParameters(lab.spec.prior) };
  const each = (/** @type {string} */ name) =>
    Object.hasOwn(groups, name) ? groups[name].filter((own) => own !== "seed" && own !== "mass") : name;
  return [...new Set(names.flatMap(each))];
}

/** The names of all that apply to a spec. @param {Source} lab */
export const controlNames = (lab) => [
  ...Object.keys(dataFields(lab)),
  ...priorNames(lab.spec),
  ...Object.keys(otherFields(lab)),
  ...coefficientControls,
];

/** Those among `names` that apply. @param {Lab} lab @param {string[]} names */
export function fieldsFor(lab, names) {
  const ofPrior = priorNames(lab.spec);
  return expandControls(lab, names).flatMap((name) => {
    const field = ofPrior.includes(name)
      ? priorField(lab, name, names)
      : (dataFields(lab)[name] ?? otherFields(lab)[name] ?? coefficientField(lab, name));
    return field ? { ...field, control: name } : [];
  });
}

/** @param {Lab} lab @param {string[]} names @param {boolean} [greek] */
export const sliders = (lab, names, greek) =>
  fieldsFor(lab, names).map(({ control, ...field }) =>
    numberField(
      lab,
      greek && control in greekNames
        ? { ...field, label: labelOf(lab.words, field.path).replace(/\w$/, greekNames[control]) }
        : field,
    ),
  );

export const mainControls = ["data", "prior"];

/** @param {Lab} lab */
export const intervalFields = (lab) => [
  select(
    "interval",
    labelOf(lab.words, "interval"),
    Object.entries(lab.words.intervalKinds),
    lab.spec.interval,
    (kind) => lab.store.change("interval", kind),
  ),
  sliders(lab, ["probability"]),
];
