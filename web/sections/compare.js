import { html, nothing } from "lit";
import { groupControls } from "../controls/groups.js";
import { contrastText, groupsOf, noComparison, ratesText } from "../figures/groups.js";
import { fill, plain, probability } from "../i18n/format.js";
import { answerText } from "../i18n/sentences.js";
import { likelihoodNote, objections } from "./parts.js";
import { figure, live, mainFigure, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Results<"comparison">} results */
function answers(results) {
  const {
    words,
    views: { comparison },
  } = results;
  const obstacle = noComparison(results);
  if (!comparison.found) return html`<p class="problem" role="alert">${obstacle}</p>`;
  if (obstacle) return html`<p class="verdict caution">${obstacle}</p>`;
  const { predictiveProbabilityGreater, predictiveResolution } = comparison.found.result;
  const counts = fill(words.compare.countGreater, {
    probability: probability(predictiveProbabilityGreater, predictiveResolution),
  });
  return sideBySide(html`<p class="answer">${ratesText(results)}</p>`, html`<p class="answer">${counts}</p>`);
}

/** @param {Results<"comparison">} results */
const eachGroup = (results) =>
  groupsOf(results).map(
    ({
      name,
      n,
      sum,
      answer,
      warnings,
    }) => html`<p><strong>${name}.</strong> n = ${plain(n)}, Σy = ${plain(sum)}. ${answerText(results, answer)}</p>
      ${objections(results, warnings)}`,
  );

/** @param {Setting} setting @param {(results: Results<"comparison">) => unknown} write */
const ifCompared = (setting, write) =>
  live(setting, ["comparison"], (results) => (noComparison(results) ? nothing : write(results)));

/** @type {import("./index.js").Section} */
export const compare = {
  name: "compare",
  advanced: true,
  beforeData: true,
  render(setting) {
    /** @param {"difference" | "ratio"} kind */
    const contrast = (kind) =>
      html`<div>${figure(setting, kind)}${ifCompared(setting, (results) => html`<p>${contrastText(results, kind)}</p>`)}</div>`;
    const results = () => html`${live(setting, ["comparison"], answers)} ${mainFigure(setting, "groups", ["prior"])}
      ${ifCompared(setting, eachGroup)} ${likelihoodNote(setting)} ${sideBySide(contrast("difference"), contrast("ratio"))}`;
    return html`<p>${setting.words.compare.intro}</p>${groupControls(setting)}${setting.store.groupEntry.trouble ? nothing : results()}`;
  },
};
