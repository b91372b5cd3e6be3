// Names in attributes, and of them.
import { InputError } from "../api/input-error.js";

/** @param {string | null} text */
export const namesIn = (text) => [...new Set(text?.toLowerCase().match(/[^\s,]+/g))];

/** @param {string} field @param {string[]} names @param {string[]} choices @returns {import("../api/input-error.js").Problem | null} */
export function stranger(field, names, choices) {
  const value = names.find((name) => !choices.includes(name));
  return value === undefined
    ? null
    : { code: choices.length > 0 ? "unknownChoice" : "notForFigure", field, value, choices };
}

/** @type {(...given: Parameters<typeof stranger>) => void} */
export function refuseOthers(...given) {
  const problem = stranger(...given);
  if (problem) throw new InputError(problem);
}

/** Likely misspellings of attributes, each with what was meant. @param {string[]} known */
export function slipsOf(known) {
  const slips = new Map(Object.entries({ a: "shape", alpha: "shape", b: "rate", beta: "rate" }));
  for (const name of known) {
    const otherNumber = name.endsWith("s") ? name.slice(0, -1) : `${name}s`;
    for (const slip of [otherNumber, name.replace("-", ""), name.replace("-", "_"), `prior-${name}`])
      if (!known.includes(slip)) slips.set(slip, name);
  }
  return slips;
}
