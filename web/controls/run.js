// The state of a run, and the buttons that change it.
import { html, nothing } from "lit";
import { parseSpec } from "../api/spec.js";
import { fill } from "../i18n/format.js";
import { button } from "./fields.js";

/** @import { Lab } from "./lab.js" */

/** @param {Lab} lab */
export const samplerOff = ({ words, store }) =>
  html`<p class="note">${words.mcmc.off} ${button(words.mcmc.run, () => store.change("sampler", parseSpec({}).sampler))}</p>`;

/** Why there are no draws yet. @param {Lab} lab @param {boolean} [byChain] */
export function runStatus({ words, store }, byChain) {
  const { state, progress } = store.status;
  if (state === "cancelled")
    return html`<p class="note" role="status">${words.mcmc.cancelled} ${button(words.mcmc.resume, () => store.resume())}</p>`;
  if (!progress) return nothing;
  // Once every chain has ended, the diagnostics cannot be stopped.
  const cancel = button(
    words.mcmc.cancel,
    () => store.cancel(),
    progress.every((share) => share === 1),
  );
  const chains = Array.from(
    progress,
    (share, i) =>
      html`<label>${fill(words.legend.chain, { number: i + 1 })}<progress value=${share}></progress></label>`,
  );
  return byChain
    ? html`<div class="progress">${chains}</div>${cancel}`
    : html`<p class="note">${words.mcmc.sampling} ${cancel}</p>`;
}
