// The fields of a question: about a threshold, or about a contrast that is as good as none.
import { kindAsked, questionKinds } from "../i18n/sentences.js";
import { numberField, optionsFor, select } from "./fields.js";
import { labelOf } from "./lab.js";
import { sliders } from "./named.js";

/** @import { Lab } from "./lab.js" */

/** @param {Lab} lab */
export function questionFields(lab) {
  const { words, spec, store } = lab;
  const kind = kindAsked(spec);
  const options = optionsFor(questionKinds, (name) => words.asked.kinds[name]);
  return [
    select("kind", labelOf(words, "question.kind"), options, kind, (chosen) => store.change("question.kind", chosen)),
    sliders(
      lab,
      kind === "quantile" ? ["level"] : kind === "between" ? ["threshold", "threshold-upper"] : ["threshold"],
    ),
  ];
}

/** A difference's region lies evenly about 0, and a ratio's has both ends. @param {Lab} lab @param {"difference" | "ratio"} contrast */
export function regionFields(lab, contrast) {
  const path = `regions.${contrast}`;
  const [lower = null, upper = null] = lab.spec.regions?.[contrast] ?? [];
  /** @type {(end: number, ends: (x: number | null) => Array<number | null>) => unknown} */
  const field = (end, ends) =>
    numberField(lab, {
      path: `${path}.${end}`,
      fallback: null,
      to: (x) => [path, ends(x).some((value) => value !== null) ? ends(x) : null],
    });
  if (contrast === "ratio") return [field(0, (x) => [x, upper]), field(1, (x) => [lower, x])];
  return field(1, (x) => [x === null ? x : -Math.abs(x), x === null ? x : Math.abs(x)]);
}
