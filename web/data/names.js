/** @import { Cell } from "./types.js" */

/** @param {Cell} name */
const tidy = (name) => String(name).normalize().replace(/\s+/g, " ").trim();

/** @param {string} name */
const keyOf = (name) => tidy(name).toLowerCase();

/**
 * The position of a column or sheet, whatever its case or spacing; -1 if there is none.
 * @param {string[]} names
 * @param {string} wanted
 */
export function findName(names, wanted) {
  const exact = names.indexOf(tidy(wanted));
  return exact >= 0 ? exact : names.map(keyOf).indexOf(keyOf(wanted));
}

/** @param {Cell[]} names @param {string[]} wanted */
export const hasNames = (names, wanted) => wanted.every((name) => findName(names.map(String), name) >= 0);

/**
 * Unique names: a column without one takes its position, and a repeated one gets " (position)".
 * @param {Cell[]} labels
 */
export function nameColumns(labels) {
  const taken = new Set();
  return labels.map((label, index) => {
    let name = tidy(label) || String(index + 1);
    while (taken.has(name)) name += ` (${index + 1})`;
    taken.add(name);
    return name;
  });
}
