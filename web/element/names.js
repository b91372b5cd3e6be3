// Attributes that list names.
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
