import { html, nothing } from "lit";
import { numberField, row } from "../controls/fields.js";
import { intervalFields } from "../controls/main.js";
import { figure } from "../element/figure-element.js";
import { predictiveFigure } from "../figures/counts.js";
import { fill, percent, plain, probability, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { curves } from "./curves.js";
import { answerText, cautions, equation, intervalName, sideBySide } from "./parts.js";

/** @import { Results } from "./index.js" */

/** @param {Results} results */
function twoQuestions(results) {
  const {
    words,
    shown,
    views: { question },
  } = results;
  if (!question) return nothing;
  const { count } = question;
  const values = {
    threshold: plain(question.threshold),
    rate: probability(question.rateAbove),
    count: probability(question.countAbove),
    exposure: plain(shown.futureExposure),
  };
  const ofRate = fill(words.predict.rateAbove, values);
  const ofCount = fill(shown.futureExposure === 1 ? words.predict.countAbove : words.predict.countAboveExposed, values);
  const rateFigure = curves(results, {
    name: "rate-above",
    title: words.predict.rateFigure,
    description: ofRate,
    panel: question.rate,
    labels: { above: `λ > ${values.threshold}` },
  });
  const countFigure = count
    ? figure(results, {
        name: "predictive",
        title: words.predict.countFigure,
        description: ofCount,
        inputs: [question],
        draw: (size) => predictiveFigure(count, question.threshold, words, size),
      })
    : html`<p>${words.predict.tooLarge}</p>`;
  const outlook = count
    ? fill(
        count.sd === null
          ? words.predict.outlookNoMean
          : count.longTail
            ? words.predict.outlookLongTail
            : words.predict.outlook,
        {
          median: plain(count.median),
          mean: significant(count.mean),
          sd: significant(count.sd),
          name: intervalName(results),
          from: plain(count.interval[0]),
          to: plain(count.interval[1]),
          coverage: percent(count.coverage, 3),
        },
      )
    : "";
  return html`${sideBySide(
    html`<div class="stack"><p class="answer">${ofRate}</p>${rateFigure}</div>`,
    html`<div class="stack"><p class="answer">${ofCount}</p>${countFigure}</div>`,
  )}
    <p>${outlook}</p>
    ${cautions(results)}`;
}

/** @param {Results} results */
function forming(results) {
  const {
    words,
    shown,
    views: { sequence, sample },
  } = results;
  if (!sample.counts || sample.n === 0 || likelihoodOf(shown).simpler) return nothing;
  const track = { min: 0, max: sample.n, step: 1 };
  const values = {
    k: plain(sequence?.observations ?? 0),
    latest: plain(sequence?.latest ?? 0),
    sum: plain(sequence?.sum ?? 0),
  };
  const text = sequence
    ? `${fill(sequence.latest === null ? words.predict.noneYet : words.predict.soFar, values)} ${answerText(results, sequence.answer)}`
    : "";
  return html`<p>${words.predict.forming}</p>
    ${row(numberField(results, { path: "firstObservations", most: sample.n, whole: true, fallback: 1, track, fixedTrack: true }))}
    ${curves(results, { name: "forming", title: words.predict.formingFigure, description: text, panel: sequence?.panel, labels: { interval: intervalName(results) } })}
    <p>${text}</p>`;
}

/** @type {import("./index.js").Section} */
export const predict = {
  name: "predict",
  advanced: true,
  views: ["question", "sequence"],
  lead: (lab) => html`<p>${lab.words.predict.intro}</p>
    ${equation(tex`P(\tilde{y} \mid y) = \int_0^\infty P(\tilde{y} \mid \lambda)\, p(\lambda \mid y)\, d\lambda`)}
    ${row(
      numberField(lab, {
        path: "threshold",
        fallback: lab.store.views.question?.threshold ?? null,
        track: { min: 0, max: 10, step: 0.1 },
      }),
      numberField(lab, { path: "futureExposure", track: { min: 0.1, max: 10, step: 0.1 } }),
      intervalFields(lab),
    )}`,
  body: (results) => [twoQuestions(results), forming(results)],
};
