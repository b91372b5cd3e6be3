import { compact, fill, plain, withPower } from "./format.js";

/** @import { Problem } from "../api/input-error.js" */

/**
 * One sentence per problem code. A string may hold {field}, {value}, {min}, {max} and {choices}.
 * @typedef {Record<string, string | ((problem: Problem) => string)>} Messages
 */

/** The sentence for a number beyond a limit, which names only the limit that it has passed. @param {Problem} problem */
function sideOf({ value, min = 0, max = 0 }) {
  const x = Number(value);
  if (min > 0 && max < 1 && (x <= 0 || x >= 1)) return "notAProbability";
  if (x > max) return "tooLarge";
  if (min === 0) return "negative";
  return min > 0 && min < 1 && x <= 0 ? "notPositive" : "tooSmall";
}

/** @param {Messages} messages @param {string | number} x */
function inWords(messages, x = "") {
  if (typeof x === "string") return x;
  if (x >= 2e9 && x < 1e13 && x % 1e9 === 0) return fill(String(messages.billions), { value: x / 1e9 });
  if (Math.abs(x) >= 1e-6 && Math.abs(x) < 1e13) return String(Number(plain(x, 13)));
  return withPower(compact(Number(plain(x, 6))));
}

/**
 * @param {Messages} messages
 * @param {Problem} problem
 * @param {string} [label] What the reader knows the field as.
 */
export function explain(messages, problem, label = problem.field ?? "") {
  const message = messages[problem.code === "outOfRange" ? sideOf(problem) : problem.code] ?? messages.internal;
  if (typeof message !== "string") return message(problem);
  const { row, choices = [] } = problem;
  const field = row === undefined ? label : fill(String(messages.atRow), { field: label, row });
  const [value, min, max] = [problem.typed ?? problem.value, problem.min, problem.max].map((x) => inWords(messages, x));
  return fill(message, { field, value, min, max, choices: choices.join(", ") });
}
