import { html, nothing } from "lit";
import { fromCore } from "../api/outcome.js";
import { row } from "../controls/fields.js";
import { groupControls } from "../controls/groups.js";
import { problemNote } from "../controls/problems.js";
import { regionFields } from "../controls/questions.js";
import { contrastText, groupsOf, noComparison, ratesText } from "../figures/groups.js";
import { there } from "../figures/parts.js";
import { fill, plain, probability, short } from "../i18n/format.js";
import { answerText } from "../i18n/sentences.js";
import { repeatsCaution } from "./leads.js";
import { answerBox, likelihoodNote, objections } from "./parts.js";
import { figure, live, mainFigure, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Results<"comparison">} results */
export function countsText({ words, views, moreDigits }) {
  const { predictiveProbabilityGreater: greater, predictiveResolution } = there(views.comparison.found).result;
  return fill(words.compare.countGreater, { probability: probability(greater, predictiveResolution, moreDigits) });
}

/** Why there is no comparison, unless that is said beside the groups' fields. @param {Setting} setting */
export const obstacle = (setting) =>
  live(setting, ["comparison"], (results) => {
    const { problem } = results.views.comparison;
    const text = noComparison(results);
    if (!problem) return text ? html`<p class="verdict caution">${text}</p>` : nothing;
    const said = setting.store.status.faults.some(({ field }) => field === problem.field);
    return said ? nothing : problemNote(setting, [fromCore(problem)]);
  });

/** @param {Setting} setting */
export function exampleMark({ words, store: { results, readings } }) {
  if (!results || (results.shown.groups && readings.pair.mode !== "example")) return nothing;
  return html`<p class="mark">${results.shown.groups ? words.examples.exercise.title : words.compare.exampleMark}</p>`;
}

/** @param {Results<"comparison">} results */
export const eachGroup = (results) =>
  groupsOf(results).map(
    ({
      name,
      n,
      sum,
      totalExposure,
      answer,
      warnings,
    }) => html`<p><strong>${name}.</strong> n = ${plain(n)}, Σy = ${plain(sum)}${totalExposure === n ? "" : `, Σt = ${short(totalExposure)}`}. ${answerText(results, answer)}</p>
      ${objections(results, warnings)}`,
  );

/** @param {Setting} setting @param {(results: Results<"comparison">) => unknown} write */
export const ifCompared = (setting, write) =>
  live(setting, ["comparison"], (results) => (noComparison(results) ? nothing : write(results)));

/** @type {import("./index.js").Section} */
export const compare = {
  name: "compare",
  beforeData: true,
  render(setting) {
    /** @param {"difference" | "ratio"} kind */
    const contrast = (kind) =>
      html`<div>${row(regionFields(setting, kind))}${figure(setting, kind)}${ifCompared(setting, (results) => html`<p>${contrastText(results, kind)}</p>`)}</div>`;
    const answers = (/** @type {Results<"comparison">} */ results) =>
      sideBySide(answerBox(results, ratesText(results)), answerBox(results, countsText(results)));
    const { alone, store } = setting;
    const tableElsewhere = alone?.includes("sample") && store.document.source === "table";
    const results =
      () => html`${exampleMark(setting)} ${obstacle(setting)} ${repeatsCaution(setting, true)} ${ifCompared(setting, answers)} ${mainFigure(setting, "groups", ["prior"])}
      ${ifCompared(setting, eachGroup)} ${likelihoodNote(setting)} ${sideBySide(contrast("difference"), contrast("ratio"))}`;
    return html`<p>${setting.words.compare.intro}</p>${groupControls(setting, tableElsewhere)}${store.readings.pair.unread ? nothing : results()}`;
  },
};
