// What a link or a saved file holds. A change to this format needs a new version and a migration in `readDocument`.
import { InputError } from "../api/input-error.js";
import { parseSpec } from "../api/spec.js";
import { isOwnData } from "../examples.js";

/** @import { Spec } from "../api/types.js" */

export const formatVersion = 1;

/**
 * @typedef {object} Document
 * @property {Spec} spec Whole, so that a later change of defaults cannot alter it.
 * @property {string} lang
 * @property {boolean} [withheld] The author's own data were left out.
 */

/** @param {Spec} spec */
export const hasOwnGroups = ({ groups }) => Boolean(groups && [groups.a, groups.b].some(isOwnData));
/** @param {Spec} spec */
export const hasOwnData = (spec) => isOwnData(spec.data) || hasOwnGroups(spec);

/** With no observations in place of the user's own. @param {Document} document @returns {Document} */
export function withoutOwnData(document) {
  const { spec } = document;
  if (!hasOwnData(spec)) return document;
  const none = { counts: [] };
  const data = isOwnData(spec.data) ? none : spec.data;
  return {
    ...document,
    withheld: true,
    spec: { ...spec, data, groups: hasOwnGroups(spec) ? { a: none, b: none } : spec.groups },
  };
}

/** @param {unknown} value */
export const toJson = (value) =>
  JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(Object(item)) : item));

/** @param {Document} document */
export const writeDocument = (document) => toJson({ version: formatVersion, ...document });

/** @param {string} json @returns {Document} */
export function readDocument(json) {
  let version;
  try {
    const stored = JSON.parse(json);
    version = stored.version;
    if (version === formatVersion)
      return { spec: parseSpec(stored.spec), lang: String(stored.lang), withheld: stored.withheld === true };
  } catch {
    // Whatever is wrong inside, the reader can only ask for the link again.
  }
  throw new InputError({ code: version > formatVersion ? "linkTooNew" : "linkDamaged", field: "link" });
}
