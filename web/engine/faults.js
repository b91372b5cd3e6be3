// Every field that the core refuses in a spec, where it names only the first.

import { keysOf, replaced, valueAt } from "../api/records.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec } from "../api/types.js" */

/** These are about one number, whatever the others are. @param {Problem} problem */
export const isOfOneNumber = ({ code }) => ["notANumber", "notWhole", "outOfRange"].includes(code);

/** For the parts in which numbers can be wrong together. @type {Record<string, unknown>} */
const standIns = { data: { counts: [] }, prior: { family: "gamma", shape: 1, rate: 1 }, sampler: null };

/**
 * Mends each fault in a copy, and asks again.
 * @param {Spec} spec
 * @param {(spec: Spec) => Problem | null} check
 */
export function faultsIn(spec, check) {
  /** @type {Problem[]} */
  const faults = [];
  /** @type {Set<string>} */
  const mended = new Set();
  for (let problem = check(spec); problem?.field && !problem.row; problem = check(spec)) {
    const { field, min = 0, max = 1 } = problem;
    const [key] = field.split(".");
    const alone = isOfOneNumber(problem) && !Array.isArray(valueAt(spec, field));
    if (mended.has(alone ? field : `all ${key}`)) break;
    // Once a stand-in is among them, how the numbers go together says nothing of what was entered.
    if (alone || ![...mended].some((other) => other.startsWith(key))) faults.push(problem);
    if (!alone && !(key in standIns)) break;
    mended.add(alone ? field : `all ${key}`);
    spec = alone ? replaced(spec, keysOf(field), Math.min(Math.max(1, min), max)) : { ...spec, [key]: standIns[key] };
  }
  return faults;
}
