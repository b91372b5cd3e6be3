// What stays at the top of the screen while the reader scrolls: the main sliders, and what holds up the analysis.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { mainControls, sliders } from "../controls/named.js";
import { blockingProblems, problemList } from "../controls/problems.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Frame } from "./index.js" */

/** @param {string} outline On a square of 12. */
const icon = (outline) => html`<svg viewBox="0 0 12 12" aria-hidden="true"><path d=${outline}></path></svg>`;

/** @param {Frame} frame @param {() => void} toContents */
export function bar({ lab }, toContents) {
  const { words, store } = lab;
  const hidden = store.document.barHidden;
  return html`<div class="bar" role="group" aria-label=${words.page.bar}>
    ${hidden ? html`<span class="note">${words.page.bar}</span>` : html`<div class="fields">${sliders(lab, mainControls)}</div>`}
    <div class="bar-tools">
      <button class="quiet to-contents" aria-label=${words.page.toContents} @click=${toContents}>${icon("M1.5 3h9M1.5 6h9M1.5 9h9")}</button>
      <button class="quiet" aria-expanded=${!hidden} aria-label=${hidden ? words.page.showBar : words.page.hideBar}
        @click=${() => store.edit({ barHidden: !hidden }, { minor: true })}>${icon(hidden ? "M2 4l4 4l4-4" : "M2 8l4-4l4 4")}</button>
    </div>
  </div>`;
}

/**
 * @param {Frame} frame
 * @param {{ toData?: () => void, saidElsewhere?: (problem: Problem) => boolean }} [options]
 */
export function messages({ lab, attributeProblem }, { toData, saidElsewhere } = {}) {
  const { words, store } = lab;
  const unread = store.outOfDate && store.readings.problem;
  const parts = [
    attributeProblem
      ? `${attributeProblem} `
      : problemList(
          lab,
          blockingProblems(lab).filter((problem) => !saidElsewhere?.(problem)),
        ),
    unread
      ? html`<span class="item">${words.page.dataUnread} ${toData ? button(words.page.toData, toData) : nothing} </span>`
      : [],
    store.outOfDate && store.results ? html`<span class="item">${words.page.outOfDate}</span>` : [],
  ];
  return html`<div class="problem" part="problem" role="alert">${parts.flat()}</div>
    <div class="working" ?hidden=${!store.busy} aria-hidden="true">${words.page.working}</div>`;
}
