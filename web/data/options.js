/** @import { ReadOptions, Role } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { isRecord } from "../api/records.js";
import { decimalMarks } from "../i18n/numbers.js";

/** @type {Role[]} */
export const ROLES = ["counts", "exposure", "frequency", "group", "participant"];

/** The `counts` option that reads every cell of a block, row by row. */
export const ALL_CELLS = "*";

/** The options that answer a question, each with its values. */
export const CHOICES = {
  decimal: [...decimalMarks],
  separator: ["\t", ";", "|", ",", " ", "none"],
  thousands: ["join", "split"],
  totals: ["skip", "keep"],
  hidden: ["skip", "keep"],
  badValues: ["skip"],
  emptyGroups: ["fill", "skip"],
  naGroup: ["skip", "label"],
};

/** @type {Record<string, (value: any) => boolean>} */
const OTHERS = {
  per: (value) => value > 0 && Number.isFinite(value),
  ...Object.fromEntries(ROLES.map((role) => [role, (/** @type {unknown} */ value) => typeof value === "string"])),
  predictors: (value) => Array.isArray(value) && value.every(OTHERS.counts),
  categorical: (value) => OTHERS.predictors(value),
  sheet: (value) => typeof value === "string" || Number.isInteger(value),
  header: (value) => /^(none|[1-9]\d*)$/.test(value),
  include: (value) => Array.isArray(value) && value.every(Number.isInteger),
  exclude: (value) => OTHERS.include(value),
};

/** @param {unknown} options @returns {ReadOptions} */
export function checkOptions(options) {
  if (options == null) return {};
  if (!isRecord(options)) throw new InputError({ code: "read-options", field: "options" });
  const known = [...Object.keys(OTHERS), ...Object.keys(CHOICES)];
  for (const [field, value] of Object.entries(options)) {
    if (!known.includes(field)) throw new InputError({ code: "read-option-unknown", field, choices: known });
    const choices = Object(CHOICES)[field];
    if (value == null || (choices ? choices.includes(value) : OTHERS[field](value))) continue;
    const kind = ["header", "include", "exclude"].includes(field)
      ? "row"
      : field === "decimal" || field === "per"
        ? field
        : field === "predictors" || field === "categorical"
          ? "names"
          : "name";
    const code = `read-option-${kind}`;
    throw new InputError({ code, field, choices });
  }
  return options;
}

/** @param {keyof typeof CHOICES} field @param {import("../api/input-error.js").Problem} problem */
export const question = (field, problem) => new InputError({ ...problem, field, choices: CHOICES[field] });

/** @param {ReadOptions} options */
export const predictorNames = ({ predictors, categorical }) => [
  ...new Set([...(predictors ?? []), ...(categorical ?? [])]),
];

/** @param {ReadOptions} options */
export const columnNames = (options) => [...ROLES.flatMap((role) => options[role] ?? []), ...predictorNames(options)];
