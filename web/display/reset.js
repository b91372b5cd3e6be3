import { valueAt } from "../api/records.js";
import { fieldsFor } from "../controls/named.js";

/**
 * The changes that put these controls back where the page's author had them. Data of another kind are left alone.
 * @param {import("../controls/lab.js").Lab} lab
 * @param {string[]} controls
 * @returns {Array<[string, unknown]>}
 */
export function changesToReset(lab, controls) {
  // A prior and a total can change their form, and so go back whole.
  const whole = "sum" in lab.initial.data ? /^(priors?|data(?!\.simulate))\..*/s : /^(priors?)\..*/s;
  const paths = new Set(fieldsFor(lab, controls).map(({ path }) => path.replace(whole, "$1")));
  return [...paths].flatMap((path) => {
    const [was, is] = [lab.initial, lab.spec].map((spec) => valueAt(spec, path) ?? null);
    return JSON.stringify(was) === JSON.stringify(is) || (was === null && path.includes(".")) ? [] : [[path, was]];
  });
}
