// What holds up the analysis, in the reader's words and with the buttons that get past it.
import { html, nothing } from "lit";
import { valueAt } from "../api/records.js";
import { parseSpec } from "../api/spec.js";
import { isOfOneNumber } from "../engine/faults.js";
import { explain } from "../i18n/explain.js";
import { compact, fill } from "../i18n/format.js";
import { readingsOf } from "../i18n/numbers.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { textKey } from "../state/document.js";
import { button } from "./fields.js";
import { labelOf } from "./lab.js";
import { totalsChange } from "./named.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Lab } from "./lab.js" */

/** @param {Lab["store"]} store @param {string} path */
const typedIn = ({ document }, path) => document.texts[textKey(document, path.replace("totalExposure", "n"))];

/** The text in a field that can be read in two ways, and its readings. @param {Lab} lab @param {Problem} problem */
function doubtIn({ words: { thousandsMark }, store }, { code, field = "" }) {
  const text = code === "notANumber" ? (typedIn(store, field)?.text ?? "") : "";
  const readings = readingsOf(text, { thousandsMark, whole: false });
  const either = readings.length > 1 ? readings : readingsOf(text, { thousandsMark, whole: true });
  return either.length > 1 ? { text, readings: either } : null;
}

/** @param {Lab} lab @param {Problem} problem */
export function problemText(lab, problem) {
  const doubt = doubtIn(lab, problem);
  const typed = /probability|mass|level/.test(problem.field ?? "")
    ? typedIn(lab.store, problem.field ?? "")?.text
    : undefined;
  const worded = doubt ? { ...problem, code: "thousands", value: doubt.text } : { ...problem, typed };
  return explain(lab.words.problems, worded, labelOf(lab.words, problem.field ?? ""));
}

/** @param {Lab} lab @param {Problem} problem */
export function remedies(lab, problem) {
  const { words, store } = lab;
  const { code, field } = problem;
  if (code === "internal") return button(words.page.retry, () => store.retry());
  if (!field) return nothing;
  /** @type {(path: string, x: number) => void} */
  const set = (path, x) => store.change(...(totalsChange(lab.spec, path, x) ?? [path, x]));
  const doubt = doubtIn(lab, problem);
  if (doubt)
    return html`<span class="item">${doubt.readings.map((x) => button(compact(x), () => set(field, x)))}</span>`;
  const { simpler } = likelihoodOf(lab.spec);
  if (code === "needsCounts" && simpler)
    return button(words.likelihoods[simpler].choose, () => store.change("likelihood", simpler));
  const [key] = field.split(".");
  const { touched } = store.document;
  const path = isOfOneNumber(problem) || !touched.startsWith(`${key}.`) ? field : touched;
  const before = typedIn(store, path)?.before;
  if (typeof before === "number" && before !== valueAt(lab.spec, path))
    return button(fill(words.page.putBack, { value: compact(before) }), () => set(path, before));
  const good = store.results?.shown ?? parseSpec({});
  return key === "groups" ? nothing : button(words.page.putBackAll, () => store.change(key, valueAt(good, key)));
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
