// The core returns errors as values.
import { InputError } from "./input-error.js";

/** @import { Outcome, Problem as CoreProblem } from "../../build/wasm/core.js" */

/** Without the fields that do not apply. @param {CoreProblem} problem @returns {import("./input-error.js").Problem} */
export function fromCore({ code, field, row, value, min, max, choices }) {
  const present = Object.entries({ row, value, min, max }).filter(([, entry]) => entry !== null);
  return { code, field, choices, ...Object.fromEntries(present) };
}

/**
 * @template T
 * @param {Outcome<T>} outcome
 * @returns {T}
 */
export function unwrap(outcome) {
  if (outcome.problem) throw new InputError(fromCore(outcome.problem));
  return outcome.value;
}
