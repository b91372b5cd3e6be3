/** @import { Problem } from "../api/input-error.js" */

/** @typedef {Record<string, (problem: Problem) => string>} Messages One sentence per problem code. */

/**
 * @param {Messages} messages
 * @param {Problem} problem
 */
export function explain(messages, problem) {
  return (messages[problem.code] ?? messages.internal)(problem);
}
