import { html } from "lit";
import { numberField, row } from "../controls/fields.js";
import { fill, percent, significant } from "../i18n/format.js";
import { chapterOnlyNote, verdict } from "./parts.js";
import { figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Lab } from "../controls/lab.js" */

const presets = {
  good: { width: 2.4, start: null, warmup: 200 },
  small: { width: 0.05, start: null, warmup: 200 },
  large: { width: 100, start: null, warmup: 200 },
  badStart: { width: 0.4, start: 25, warmup: 0 },
};

/** @param {Lab} lab */
function walkControls(lab) {
  const { words, spec, store } = lab;
  const choices = Object.entries(presets).map(([name, preset]) => {
    const chosen = preset.width === spec.walk.width && preset.start === (spec.walk.start ?? null);
    return html`<button type="button" aria-pressed=${chosen} @click=${() => store.change("walk", { ...spec.walk, ...preset })}>
      ${words.metropolis.presets[/** @type {keyof typeof presets} */ (name)]}</button>`;
  });
  return row(html`<div class="buttons wide">${choices}</div>`, numberField(lab, { path: "walk.seed", whole: true }));
}

/** @param {import("./index.js").Results<"walk">} results */
function outcome({ words, views: { walk } }) {
  const text = fill(words.metropolis.outcome, {
    sd: significant(walk.proposalSd, 3),
    acceptance: percent(walk.acceptance, 2),
    ess: significant(walk.essPerDraw, 2),
    nuts: significant(walk.nutsEssPerDraw, 2),
  });
  return html`<p class="answer">${text}</p>${verdict(words, walk.verdict)}`;
}

/** @type {import("./index.js").Section} */
export const metropolis = {
  name: "metropolis",
  render: (setting) => html`<p>${setting.words.metropolis.intro}</p>${mainSliders(setting)}${walkControls(setting)}
    ${chapterOnlyNote(setting)} ${figure(setting, "metropolis", { controls: ["step-width"] })} ${live(setting, ["walk"], outcome)}
    ${sideBySide(...["metropolis-trace", "metropolis-rank", "autocorrelation"].map((name) => figure(setting, name)))}`,
};
