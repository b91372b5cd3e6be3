import { compact, fill } from "./format.js";

/** @import { Problem } from "../api/input-error.js" */

/**
 * One sentence per problem code. A string may hold {field}, {value}, {min}, {max} and {choices}.
 * @typedef {Record<string, string | ((problem: Problem) => string)>} Messages
 */

/**
 * @param {Messages} messages
 * @param {Problem} problem
 * @param {string} [label] What the reader knows the field as.
 */
export function explain(messages, problem, label = problem.field ?? "") {
  const message = messages[problem.code] ?? messages.internal;
  if (typeof message !== "string") return message(problem);
  const show = (/** @type {string | number} */ x = "") => (typeof x === "number" ? compact(x) : x);
  const { row, value, min, max, choices = [] } = problem;
  const field = row === undefined ? label : fill(String(messages.atRow), { field: label, row });
  return fill(message, { field, value: show(value), min: show(min), max: show(max), choices: choices.join(", ") });
}
