// The list of languages. Italian comes first: it is the default, and its keys are those that the others must have.
import { en } from "./en/index.js";
import { it } from "./it/index.js";

/** @typedef {typeof it} Words */

/** @type {Record<string, Words>} */
export const languages = { it, en };

/** The language for a tag such as "en-GB", if there is one. @param {string} tag */
export function languageFor(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(languages, primary) ? primary : undefined;
}
