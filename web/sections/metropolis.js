import { html, nothing } from "lit";
import { button, numberField, row } from "../controls/fields.js";
import { figure } from "../element/figure-element.js";
import { autocorrelationFigure } from "../figures/chains.js";
import { walkFigure } from "../figures/walk.js";
import { fill, fromLog, percent, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { lambda } from "../likelihoods/index.js";
import { chainFigures } from "./chain-figures.js";
import { chapterOnlyNote, equation, sideBySide, verdict } from "./parts.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Lab, Results } from "./index.js" */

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
  return row(
    html`<div class="buttons wide">${choices}</div>`,
    numberField(lab, {
      path: "walk.width",
      track: { min: -2, max: 2, step: 0.05 },
      logarithmic: true,
      fixedTrack: true,
    }),
    numberField(lab, { path: "walk.seed", whole: true }),
  );
}

/** @param {Results} results @param {Views["walk"]} walk */
function player(results, walk) {
  const { words, local } = results;
  const { steps } = walk;
  const last = steps.from.length - 1;
  const step = Math.min(local.walkStep, last);
  const goTo = (/** @type {number} */ walkStep) => () => {
    local.pause();
    local.set({ walkStep });
  };
  const accepted = steps.accepted[step] > (steps.accepted[step - 1] ?? 0);
  const values = {
    step: step + 1,
    steps: last + 1,
    from: significant(steps.fromLambda[step]),
    proposal: significant(steps.proposalLambda[step]),
    uniform: significant(steps.uniform[step], 3),
    accepted: steps.accepted[step],
  };
  const decision =
    steps.logRatio[step] >= 0 ? words.metropolis.uphill : accepted ? words.metropolis.lucky : words.metropolis.rejected;
  const story = `${fill(words.metropolis.step, values)} ${fill(decision, values)}`;
  return html`${figure(results, {
    name: "metropolis",
    title: words.metropolis.figure,
    description: story,
    inputs: [walk, step],
    draw: (size) => walkFigure(walk, step, words, size),
  })}
    <div class="buttons">
      ${button(words.metropolis.next, goTo(step + 1), step === last)}
      ${button(local.playing ? words.metropolis.pause : words.metropolis.play, () => (local.playing ? local.pause() : local.play(last)), step === last)}
      ${button(words.metropolis.toEnd, goTo(last))} ${button(words.metropolis.restart, goTo(0))}
    </div>
    ${equation(tex`r = \frac{${fromLog(steps.proposalLogDensity[step], 3)}}{${fromLog(steps.fromLogDensity[step], 3)}} = ${fromLog(steps.logRatio[step], 3)}`)}
    <p class="story" aria-live=${local.playing ? "off" : "polite"}>${story}</p>`;
}

/** @type {import("./index.js").Section} */
export const metropolis = {
  name: "metropolis",
  advanced: true,
  views: ["walk"],
  lead: (lab) => html`<p>${lab.words.metropolis.intro}</p>${walkControls(lab)}`,
  body(results) {
    const {
      words,
      views: { walk },
    } = results;
    if (!walk) return nothing;
    const { trace, ranks } = chainFigures(results, walk.chains, walk.summary, lambda, walk.verdict);
    const correlation = figure(results, {
      name: "autocorrelation",
      title: words.metropolis.autocorrelation,
      description: fill(words.metropolis.autocorrelationDescription, {
        first: significant(walk.autocorrelation[1], 2),
        tenth: significant(walk.autocorrelation[10], 2),
      }),
      inputs: [walk],
      draw: (size) => autocorrelationFigure(walk.autocorrelation, words, size),
    });
    const outcome = fill(words.metropolis.outcome, {
      sd: significant(walk.proposalSd, 3),
      acceptance: percent(walk.acceptance, 2),
      ess: significant(walk.essPerDraw, 2),
      nuts: significant(walk.nutsEssPerDraw, 2),
    });
    return html`${chapterOnlyNote(results)}
      ${player(results, walk)}
      <p class="answer">${outcome}</p>
      ${verdict(words, walk.verdict)} ${sideBySide(trace, ranks, correlation)}`;
  },
};
