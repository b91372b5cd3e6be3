// What holds up the analysis, in the reader's words and with the buttons that get past it.
import { html, nothing } from "lit";
import { valueAt } from "../api/records.js";
import { parseSpec } from "../api/spec.js";
import { isOfOneNumber } from "../engine/faults.js";
import { explain } from "../i18n/explain.js";
import { compact, fill } from "../i18n/format.js";
import { readingsOf } from "../i18n/typed.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { textKey } from "../state/document.js";
import { button } from "./fields.js";
import { labelOf } from "./lab.js";
import { totalsChange } from "./named.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Lab } from "./lab.js" */

/** The text in a field that can be read in two ways, and its readings. @param {Lab} lab @param {Problem} problem */
function doubtIn({ words: { thousandsMark }, store }, { code, field = "" }) {
  const text =
    code === "notANumber"
      ? (store.document.texts[textKey(store.document, field.replace("totalExposure", "n"))] ?? "")
      : "";
  const readings = readingsOf(text, { thousandsMark, whole: false });
  const either = readings.length > 1 ? readings : readingsOf(text, { thousandsMark, whole: true });
  return either.length > 1 ? { text, readings: either } : null;
}

/** @param {Lab} lab @param {Problem} problem */
export function problemText(lab, problem) {
  const doubt = doubtIn(lab, problem);
  const worded = doubt ? { ...problem, code: "thousands", value: doubt.text } : problem;
  return explain(lab.words.problems, worded, labelOf(lab.words, problem.field ?? ""));
}

/** @param {Lab} lab @param {Problem} problem */
export function remedies(lab, problem) {
  const { words, store } = lab;
  const { code, field } = problem;
  if (code === "internal") return button(words.page.retry, () => store.retry());
  if (!field) return nothing;
  const doubt = doubtIn(lab, problem);
  if (doubt) {
    const change = (/** @type {number} */ x) => store.change(...(totalsChange(lab.spec, field, x) ?? [field, x]));
    return doubt.readings.map((x) => button(compact(x), () => change(x)));
  }
  const { simpler } = likelihoodOf(lab.spec);
  if (code === "needsCounts" && simpler)
    return button(words.likelihoods[simpler].choose, () => store.change("likelihood", simpler));
  if (field.startsWith("groups")) return nothing;
  const good = store.results?.shown ?? parseSpec({});
  const number = isOfOneNumber(problem) && !problem.row ? valueAt(good, field) : undefined;
  const [key] = field.split(".");
  const othersAgree = key !== "prior" || Object.keys(good.prior).join() === Object.keys(lab.spec.prior).join();
  return typeof number === "number" && othersAgree
    ? button(fill(words.page.putBack, { value: compact(number) }), () => store.change(field, number))
    : button(words.page.putBackAll, () => store.change(key, valueAt(good, key)));
}

/** Those that hold up the whole analysis. @param {Lab} lab */
export function blockingProblems({ store: { status } }) {
  const ofSpec = status.faults.filter(({ field }) => !field?.startsWith("groups"));
  const first = status.problem ? [status.problem] : [];
  return [...first, ...ofSpec.filter(({ field }) => first.length > 0 && field !== first[0].field)];
}

/** @param {Lab} lab @param {Problem[]} problems */
export const problemList = (lab, problems) =>
  problems.map((problem) => html`<span class="item">${problemText(lab, problem)} ${remedies(lab, problem)} </span>`);

/** @param {Lab} lab @param {Problem[]} problems */
export const problemNote = (lab, problems) =>
  html`<div class="problem" role="alert">${problemList(lab, problems)}</div>`;
