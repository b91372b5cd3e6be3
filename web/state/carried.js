// A choice belongs to its table: which of a text's choices still hold once it has been edited.
import { ALL_CELLS, ROLES } from "../data/options.js";

/** @import { ReadOptions } from "../data/types.js" */
/** @import { Draft } from "./document.js" */

/** How much two texts or lists share at their start, and then at their end. @param {ArrayLike<string>} a @param {ArrayLike<string>} b */
function shared(a, b) {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

/** Chosen rows follow their lines, and go with those that were changed. @param {string} before @param {string} after @param {ReadOptions} options */
function rowsCarried(before, after, { include, exclude, header }) {
  if (!include && !exclude && !header) return {};
  const [old, now] = [before.split("\n"), after.split("\n")];
  const [start, end] = shared(old, now);
  const moved = (/** @type {number} */ line) =>
    line <= start ? [line] : line > old.length - end ? [line + now.length - old.length] : [];
  const isKept = header === "none" || old.length === now.length;
  return {
    include: include?.flatMap(moved),
    exclude: exclude?.flatMap(moved),
    header: isKept ? header : moved(Number(header))[0],
  };
}

/** @param {Draft} draft @param {string} source Its new text. @returns {Draft} */
export function retyped({ source: old, options, groupValue, naming, model, stack, byOrder }, source) {
  const before = String(old);
  const [start, end] = shared(before, source);
  const [removed, added] = [before, source].map((text) => text.slice(start, text.length - end));
  const isAddition = removed === "" && before.trim() !== "";
  const isCorrection = removed.length < start + end && (added === "" || !(removed + added).includes("\n"));
  if (isAddition || isCorrection) {
    // What is skipped unseen must have been seen when that was chosen.
    const { badValues, totals, ...others } = options;
    return {
      source,
      options: { ...others, ...rowsCarried(before, source, options), totals: totals === "keep" ? totals : undefined },
      groupValue,
      naming,
      model,
      stack,
      byOrder,
    };
  }
  const names = before.trimStart().split("\n", 1)[0];
  const sameNames = /\p{L}/u.test(names) && names === source.trimStart().split("\n", 1)[0];
  const named = ROLES.filter((role) => sameNames && options[role] !== ALL_CELLS && !/^\d+$/.test(options[role] ?? ""));
  return {
    source,
    options: {
      ...Object.fromEntries(named.map((role) => [role, options[role]])),
      ...(sameNames && { per: options.per, predictors: options.predictors, categorical: options.categorical }),
    },
    groupValue: sameNames ? groupValue : null,
    naming: sameNames ? naming : undefined,
    model: sameNames ? model : undefined,
    stack: sameNames ? stack : undefined,
  };
}
