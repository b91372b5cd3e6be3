// The posterior's figure, its answer and the pinning of a prior, which two sections show.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { fill } from "../i18n/format.js";
import { answerText } from "../i18n/sentences.js";
import { priorName, resolvedPrior } from "../priors/stating.js";
import { answerBox, cautions, otherParameters } from "./parts.js";
import { figure, live, mainFigure, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** One peak can be a hundred times as tall as another, so each also gets a frame of its own. @param {Results<"posteriorFigures">} results */
function peaks(results) {
  const { zooms, conflict } = results.views.posteriorFigures;
  if (zooms.length < 2) return nothing;
  return html`${sideBySide(...zooms.slice(1).map((_, i) => figure(results, "update", { zoom: i + 2, curves: ["posterior", "interval"] })))}
    ${conflict ? html`<p class="verdict caution">${results.words.answer.conflict}</p>` : nothing}`;
}

/** @param {Setting} setting */
export const posteriorAnswer = (setting) => html`${mainFigure(setting, "update")}
  ${setting.store.results?.views.answer?.peaks.length ? live(setting, ["posteriorFigures"], peaks) : nothing}
  ${live(setting, ["answer"], (results) => answerBox(results, answerText(results, results.views.answer)))}
  ${otherParameters(setting)} ${cautions(setting)}`;

/** @param {Results<"posteriorFigures">} results */
function pinned(results) {
  const {
    words,
    shown: { pinnedPrior },
    views,
  } = results;
  if (!pinnedPrior || !views.posteriorFigures.pinned) return nothing;
  // A spec may state its pinned Gamma in another form than shape and rate, which has no short name.
  const prior = pinnedPrior.family !== "gamma" || "rate" in pinnedPrior ? priorName(words, pinnedPrior) : "Gamma";
  return html`<p>${fill(words.posterior.pinned, { prior })} ${answerText(results, views.posteriorFigures.pinned)}</p>`;
}

/** @param {Setting} setting */
export function pinControls(setting) {
  const { words, store, spec } = setting;
  /** @param {Results<"priorFacts">} results */
  const buttons = (results) => html`<p class="note">${words.posterior.pinHelp}
    ${button(words.posterior.pin, () => store.change("pinnedPrior", resolvedPrior(results)))}
    ${results.shown.pinnedPrior ? button(words.posterior.unpin, () => store.change("pinnedPrior", null)) : nothing}</p>`;
  return [
    spec.pinnedPrior ? live(setting, ["posteriorFigures"], pinned) : nothing,
    live(setting, ["priorFacts"], buttons),
  ];
}
