import { html, nothing } from "lit";
import { button, numberField, row } from "../controls/fields.js";
import { walks } from "../exercises/series.js";
import { fill, percent, significant } from "../i18n/format.js";
import { chapterOnlyNote, verdict } from "./parts.js";
import { figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Lab } from "../controls/lab.js" */

const presets = { good: walks.fine, small: walks.longerSteps, large: walks.shorterSteps, badStart: walks.betterStart };

/** @param {Lab} lab */
function walkControls(lab) {
  const { words, spec, store } = lab;
  const choices = Object.entries(presets).map(([name, preset]) => {
    const chosen = preset.width === spec.walk.width && preset.start === (spec.walk.start ?? null);
    return html`<button type="button" aria-pressed=${chosen} @click=${() => store.change("walk", { ...spec.walk, ...preset })}>
      ${words.metropolis.presets[/** @type {keyof typeof presets} */ (name)]}</button>`;
  });
  const { start, warmup } = presets.good;
  const badStart = html`<p class="wide">${words.metropolis.badStartOn} ${button(words.metropolis.goodStart, () => store.change("walk", { ...spec.walk, start, warmup }))}</p>`;
  return row(
    html`<div class="buttons wide">${choices}</div>`,
    typeof spec.walk.start === "number" ? badStart : nothing,
    numberField(lab, { path: "walk.seed", whole: true }),
  );
}

/** @param {import("./index.js").Results<"walk" | "trajectories">} results */
function outcome({ words, views: { walk, trajectories } }) {
  const text = fill(words.metropolis.outcome, {
    sd: significant(walk.proposalSd, 3),
    acceptance: percent(walk.acceptance, 2),
    ess: significant(walk.essPerDraw, 2),
    nuts: significant(trajectories.essPerDraw, 2),
  });
  const why = Object(words.metropolis.why)[walk.verdict.cures[0]];
  const unseen = walk.outOfSight > 0.3 && fill(words.metropolis.outOfSight, { share: percent(walk.outOfSight, 2) });
  return html`<p class="answer">${text} ${unseen || nothing} ${why}</p>${verdict(words, walk.verdict)}`;
}

/** @type {import("./index.js").Section} */
export const metropolis = {
  name: "metropolis",
  render: (setting) => html`<p>${setting.words.metropolis.intro}</p>${mainSliders(setting)}${walkControls(setting)}
    ${chapterOnlyNote(setting)} ${figure(setting, "metropolis", { controls: ["step-width"] })} ${live(setting, ["walk", "trajectories"], outcome)}
    ${sideBySide(...["metropolis-trace", "metropolis-rank", "autocorrelation"].map((name) => figure(setting, name)))}`,
};
