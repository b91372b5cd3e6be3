// The posterior's figure and the pinning of a prior, which two sections show.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { fill } from "../i18n/format.js";
import { curves } from "./curves.js";
import { answerText, intervalName, priorName, resolvedPrior } from "./parts.js";

/** @import { Answer } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/** @param {Results} results @param {Answer} answer @param {"overall" | "close"} view */
export function posteriorFigure(results, answer, view) {
  const { words, views } = results;
  return curves(results, {
    name: `posterior-${view}`,
    title: words.posterior.figures[view],
    description: answerText(results, answer),
    panel: views.posteriorFigures?.[view],
    labels: { interval: intervalName(results), likelihood: words.legend.scaledLikelihood },
  });
}

/** @param {Results} results */
export function pinControls(results) {
  const { words, store, shown, views } = results;
  if (shown.likelihood !== "poisson") return nothing;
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
