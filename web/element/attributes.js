// Attributes as changes to a spec.
import { InputError } from "../api/input-error.js";
import { replaced } from "../api/records.js";
import { parseSpec } from "../api/spec.js";
import { eachItem, hasCommasInNumbers } from "../i18n/lists.js";
import { parseNumber } from "../i18n/numbers.js";
import { priors } from "../priors/index.js";

/** @import { Spec } from "../api/types.js" */
/** @typedef {Record<string, string>} Attributes Those that are present. */

const priorParameters = [
  ...new Set(["scale", "mean", "sd", "mass", ...priors.flatMap(({ parameters }) => parameters)]),
];
const dataKinds = {
  listed: ["counts", "exposure", "frequency"],
  totals: ["sum", "total-exposure"],
  simulated: ["lambda", "seed"],
};
/** The attributes that each set one value of a spec. @type {Record<string, string>} */
const paths = {
  likelihood: "likelihood",
  probability: "probability",
  threshold: "threshold",
  interval: "interval",
  "future-exposure": "futureExposure",
  "first-observations": "firstObservations",
  "known-lambda": "knownLambda",
  ...Object.fromEntries(["method", "chains", "warmup", "draws"].map((name) => [name, `sampler.${name}`])),
  "sampler-seed": "sampler.seed",
  "step-width": "walk.width",
  "grid-from": "grid.from",
  "grid-to": "grid.to",
  "grid-points": "grid.points",
  question: "question.kind",
  "threshold-upper": "question.upper",
  level: "question.level",
};
const textual = ["prior", "method", "likelihood", "interval", "question"];
const wholeNumbers = [
  "n",
  "sum",
  "seed",
  "counts",
  "frequency",
  "chains",
  "warmup",
  "draws",
  "sampler-seed",
  "grid-points",
];

export const dataAttributes = ["n", ...Object.values(dataKinds).flat()];
/** The attributes that write to each key of a spec. @type {Record<string, string[]>} */
const parts = {
  data: dataAttributes,
  prior: ["prior", ...priorParameters],
};
for (const [name, path] of Object.entries(paths))
  parts[path.split(".")[0]] = [...(parts[path.split(".")[0]] ?? []), name];
export const specAttributes = ["spec", ...Object.values(parts).flat()];

/** The attributes that write to the key in which a field lies. @param {string} field */
export const attributesAround = (field) => parts[field.split(".")[0]] ?? [];

/** The attribute that sets a field of the spec. @param {string} field */
export function attributeFor(field) {
  const named = { "prior.family": "prior", "data.totalExposure": "total-exposure" }[field];
  return named ?? Object.keys(paths).find((name) => paths[name] === field) ?? field.split(".").at(-1) ?? field;
}

/** @param {string} name @param {string} text */
function settingOf(name, text) {
  return textual.includes(name) ? text.trim() : parseNumber(text, wholeNumbers.includes(name));
}

/**
 * A comma between digits is decimal where spaces or semicolons do the separating, or where one value is expected.
 * @param {string} name
 * @param {string} text
 * @param {boolean} [single]
 */
function listOf(name, text, single) {
  const inner = text
    .trim()
    .replace(/^\[|\]$/g, "")
    .trim();
  if (inner === "") return [];
  // The gap that a snippet has in place of its author's data.
  if (inner === "…") throw new InputError({ code: "missing", field: `data.${name}` });
  /** @type {number[]} */
  const values = [];
  const commasInNumbers = Boolean(single) || hasCommasInNumbers(inner.replace(/\s+/g, " "));
  eachItem(inner.replace(/\s+/g, " "), commasInNumbers, (item) =>
    values.push(parseNumber(item, wholeNumbers.includes(name))),
  );
  return values;
}

/** @param {Spec["data"]} data @param {Attributes} present @param {string[]} changed */
function nextData(data, present, changed) {
  const [kind, other] = Object.entries(dataKinds).filter(([, names]) => names.some((name) => changed.includes(name)));
  const hasN = changed.includes("n");
  const changedAmong = (/** @type {string[]} */ names) => names.filter((name) => changed.includes(name));
  if (other || (kind?.[0] === "listed" && hasN)) {
    throw new InputError({
      code: "conflict",
      field: other ? changedAmong(other[1])[0] : "n",
      choices: changedAmong(kind[1]),
    });
  }
  if (!kind && !hasN) return data;
  /** The changed ones alone while the data stay of their kind; else all that the element has. @param {boolean} same @param {string[]} names @param {(name: string, text: string) => unknown} read */
  const given = (same, names, read = settingOf) =>
    Object.fromEntries(
      names
        .filter((name) => (same ? changed.includes(name) : name in present))
        .map((name) => [name, read(name, present[name])]),
    );
  if (kind?.[0] === "listed") {
    const single = /^\W*\d+\W*$/.test(present.counts ?? "");
    return {
      ...("counts" in data && !("counts" in present) && data),
      ...given(false, kind[1], (name, text) => listOf(name, text, single)),
    };
  }
  if (kind?.[0] === "totals" || (!kind && ("sum" in data || "sum" in present))) {
    const { "total-exposure": totalExposure, ...totals } = given("sum" in data, ["n", "sum", "total-exposure"]);
    // A total has an n or an exposure, and the one that is given takes the other's place.
    const kept = "sum" in data && ("n" in totals || totalExposure !== undefined ? { sum: data.sum } : data);
    return { ...kept, ...totals, ...(totalExposure !== undefined && { totalExposure }) };
  }
  return {
    simulate: { ...("simulate" in data && data.simulate), ...given("simulate" in data, ["n", "lambda", "seed"]) },
  };
}

/** @param {Spec["prior"]} prior @param {Attributes} present @param {string[]} changed */
function nextPrior(prior, present, changed) {
  const values = (/** @type {string[]} */ names) =>
    Object.fromEntries(names.map((name) => [name, settingOf(name, present[name])]));
  const parameters = changed.filter((name) => priorParameters.includes(name));
  const sameFamily = !changed.includes("prior") || present.prior.trim() === prior.family;
  if (sameFamily && parameters.every((name) => name in prior)) return { ...prior, ...values(parameters) };
  // Between rate and scale, the shape stays what it is.
  const kept = sameFamily && "shape" in prior && parameters.every((name) => ["shape", "rate", "scale"].includes(name));
  if (kept) return { family: prior.family, shape: prior.shape, ...values(parameters) };
  return { family: present.prior?.trim(), ...values(priorParameters.filter((name) => name in present)) };
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError({ code: "notJson", field: "spec" });
  }
}

/**
 * @param {Spec} before
 * @param {Attributes} present
 * @param {string[]} changed Among those present.
 * @param {{ shared: boolean }} options A shared spec keeps the keys that a `spec` attribute leaves out.
 * @returns {Spec}
 */
export function applyAttributes(before, present, changed, { shared }) {
  let spec = before;
  if (changed.includes("spec")) {
    const given = parseJson(present.spec);
    const parsed = parseSpec(given);
    spec = shared
      ? { ...before, ...Object.fromEntries(Object.entries(parsed).filter(([key]) => key in given)) }
      : parsed;
  }
  /** @type {Record<string, unknown>} */
  let next = { ...spec, data: nextData(spec.data, present, changed), prior: nextPrior(spec.prior, present, changed) };
  for (const name of changed)
    if (name in paths) next = replaced(next, paths[name].split("."), settingOf(name, present[name]));
  const parsed = parseSpec(next);
  // Data that no attribute touched keep their identity, and so everything computed from them.
  return { ...parsed, data: next.data === spec.data ? spec.data : parsed.data, groups: spec.groups };
}

/**
 * `spec` with the part that an attribute governed put back to its default, and the attributes that must write to it again.
 * @param {Spec} spec
 * @param {string} removed
 * @returns {[Spec, string[]]}
 */
export function withoutAttribute(spec, removed) {
  const defaults = parseSpec({});
  const [key, names] = Object.entries(parts).find(([, names]) => names.includes(removed)) ?? [];
  return key && names ? [{ ...spec, [key]: Object(defaults)[key] }, names] : [defaults, specAttributes];
}
