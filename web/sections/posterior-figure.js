// The posterior's figure and the pinning of a prior, which two sections show.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { fill, significant } from "../i18n/format.js";
import { curves } from "./curves.js";
import { answerText, cautions, intervalName, otherParameters, priorName, resolvedPrior, sideBySide } from "./parts.js";

/** @import { Panel } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/** The figures, the answer and what must be said beside it. @param {Results} results */
export function posteriorAnswer(results) {
  const { words, views } = results;
  const { answer, posteriorFigures: figures } = views;
  /** @type {(name: string, title: string, panel: Panel | undefined) => unknown} */
  const draw = (name, title, panel) =>
    curves(results, {
      name: `posterior-${name}`,
      title,
      description: answerText(results, answer),
      panel,
      labels: { interval: intervalName(results), likelihood: words.legend.scaledLikelihood },
    });
  const peaks = answer.peaks.map(({ lambda }, i) =>
    draw(`peak-${i + 1}`, fill(words.posterior.peakFigure, { lambda: significant(lambda) }), figures?.peaks[i]),
  );
  return html`${sideBySide(draw("overall", words.posterior.figures.overall, figures?.overall), draw("close", words.posterior.figures.close, figures?.close), ...peaks)}
    ${figures?.conflict ? html`<p class="verdict caution">${words.answer.conflict}</p>` : nothing}
    <p class="answer">${answerText(results, answer)}</p>
    ${otherParameters(results)} ${cautions(results)}`;
}

/** @param {Results} results */
export function pinControls(results) {
  const { words, store, shown, views } = results;
  const pinned = views.posteriorFigures?.pinned;
  const { pinnedPrior } = shown;
  // A spec may state its pinned Gamma in another form than shape and rate, which has no short name.
  const name =
    pinnedPrior && (pinnedPrior.family !== "gamma" || "rate" in pinnedPrior) ? priorName(words, pinnedPrior) : "Gamma";
  return html`${pinnedPrior && pinned ? html`<p>${fill(words.posterior.pinned, { prior: name })} ${answerText(results, pinned)}</p>` : nothing}
    <p class="note">${words.posterior.pinHelp}
      ${button(words.posterior.pin, () => store.change("pinnedPrior", resolvedPrior(results)))}
      ${pinnedPrior ? button(words.posterior.unpin, () => store.change("pinnedPrior", null)) : nothing}</p>`;
}
