import { html, nothing } from "lit";
import { numberField, row } from "../controls/fields.js";
import { fill, plain, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { lambda } from "../likelihoods/index.js";
import { chainFigures } from "./chain-figures.js";
import { curves } from "./curves.js";
import { equation, runStatus, sideBySide, verdict } from "./parts.js";

/** @import { Lab } from "./index.js" */

/** @param {Lab} lab */
const samplerFields = (lab) => [
  numberField(lab, { path: "sampler.chains", whole: true, track: { min: 1, max: 16, step: 1 }, fixedTrack: true }),
  numberField(lab, { path: "sampler.warmup", whole: true, track: { min: 0, max: 5000, step: 50 } }),
  numberField(lab, { path: "sampler.draws", whole: true, track: { min: 50, max: 5000, step: 50 } }),
  numberField(lab, { path: "sampler.seed", whole: true }),
];

/** @type {import("./index.js").Section} */
export const mcmc = {
  name: "mcmc",
  views: ["drawFigures"],
  lead: (lab) => html`<p>${lab.words.mcmc.intro}</p>${lab.spec.sampler ? row(samplerFields(lab)) : nothing}`,
  body(results) {
    const {
      words,
      shown,
      views: { mcmc: run, drawFigures, verdict: found, answer },
    } = results;
    if (!run || !found || !shown.sampler) return runStatus(results);
    const summary = run.summary.lambda;
    const { trace, ranks } = chainFigures(results, drawFigures?.chains.lambda, summary, lambda, found);
    const total = plain(shown.sampler.chains * shown.sampler.draws);
    const density = curves(results, {
      name: "draws",
      title: words.mcmc.density,
      description: fill(words.mcmc.densityDescription, {
        total,
        mean: significant(summary.mean),
        sd: significant(summary.sd, 3),
      }),
      panel: drawFigures?.density,
      labels: { truth: answer.source === "exact" ? words.sources.exact : words.sources.quadrature },
    });
    return html`${verdict(words, found)}
      ${sideBySide(density, trace)}
      <p class="note">${fill(words.mcmc.ran, { method: shown.sampler.method === "nuts" ? "NUTS" : "Metropolis", total, time: significant(1000 * run.seconds, 2) })}</p>
      ${run.failed ? nothing : equation(tex`E(\lambda \mid y) \approx \frac{1}{${total}}\, \sum_{s=1}^{${total}} \lambda^{(s)} = ${significant(summary.mean)}`)}
      <p>${words.mcmc.reading}</p>
      ${ranks}`;
  },
};
