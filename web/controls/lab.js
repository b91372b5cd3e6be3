// What controls, figures and sections are given by the element that shows them.
import { fill } from "../i18n/format.js";

/** @import { Spec } from "../api/types.js" */
/** @import { Words } from "../i18n/index.js" */

/**
 * @typedef {object} Lab
 * @property {Words} words
 * @property {string} language
 * @property {import("../state/store.js").Store} store
 * @property {Spec} spec As the controls show it.
 * @property {Spec} initial As the page's author gave it.
 * @property {boolean} hasSample Whether the data are anywhere on the page.
 * @property {number} moreDigits Those that the reader has asked for.
 * @property {boolean} ownPage
 */

/** What the user knows a field of the spec as. @param {Words} words @param {string} path @returns {string} */
export function labelOf(words, path) {
  const [, side, rest] = path.match(/^groups\.([ab])\.(.+)/) ?? [];
  if (side) return `${fill(words.compare.group, { letter: side.toUpperCase() })}: ${labelOf(words, `data.${rest}`)}`;
  const [, kind, name, key] =
    path.match(/^(priors|data\.predictors|coefficients|reference|interactions)\.(.*?)(?:\.(mean|sd))?$/s) ?? [];
  if (kind)
    return fill(Object(words.regression.fields)[kind === "priors" && key ? key : kind], {
      name: kind === "priors" || !key ? name : `${name}.${key}`,
    });
  return Object.hasOwn(words.fields, path) ? Object(words.fields)[path] : path;
}
