// What Analisi can be asked to do: for each task its data, its questions, and what lies behind an answer.
import { html, nothing } from "lit";
import { aboutExample, dataControls } from "../controls/data.js";
import { groupControls } from "../controls/groups.js";
import { intervalFields, sliders } from "../controls/named.js";
import { contrastText, groupsOf, ratesText } from "../figures/groups.js";
import { fill, short } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { check } from "../sections/check.js";
import { code } from "../sections/code.js";
import { countsText, eachGroup, exampleMark, ifCompared, obstacle } from "../sections/compare.js";
import { likelihoodFormula } from "../sections/likelihood.js";
import { samplerFields } from "../sections/mcmc.js";
import { answerBox, cautions, chapterOnlyNote, likelihoodNote, objections, runVerdict } from "../sections/parts.js";
import { equation, figure, live, sideBySide } from "../sections/placing.js";
import { closedForm, weightedMean } from "../sections/posterior.js";
import { pinControls, posteriorAnswer } from "../sections/posterior-answer.js";
import { outlook, question } from "../sections/predict.js";
import { priorFacts } from "../sections/prior.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Results, Setting } from "../sections/index.js" */
/** @import { Place } from "../state/document.js" */

/** @typedef {(setting: Setting) => unknown} Part */

/**
 * @typedef {object} Task
 * @property {Part} data
 * @property {Part} lead What must be read before the answer, such as that it is an example's.
 * @property {(lab: Lab) => boolean} [unanswerable]
 * @property {Array<{ name: keyof Words["analysis"]["questions"], fields: Part, answer: Part }>} questions
 * @property {Array<{ name: keyof Words["analysis"]["folds"], content: Part }>} folds
 */

/** @type {Part} */
function provenance({ words, store: { document } }) {
  const example = () => fill(words.analysis.exampleMark, { title: aboutExample(words, document.exampleName).title });
  const text =
    document.source === "example" ? example() : document.source === "simulate" && words.analysis.simulatedMark;
  return text ? html`<p class="mark">${text}</p>` : nothing;
}

/** @type {Part} */
const derivation = (setting) => html`<h2>${setting.words.titles.prior}</h2>${live(setting, ["priorFacts"], priorFacts)}
  <h2>${setting.words.titles.likelihood}</h2>${chapterOnlyNote(setting)}${live(setting, ["sample"], likelihoodFormula)}
  <h2>${setting.words.titles.posterior}</h2>
  ${live(setting, ["exact", "priorFacts", "sample"], (results) => closedForm(results, results.words.analysis.multiply))}
  ${weightedMean(setting)}`;

/** @type {Task} */
const rate = {
  data: (setting) =>
    dataControls(setting, setting.store.document.source === "table" ? nothing : sliders(setting, ["data"])),
  lead: provenance,
  questions: [
    { name: "estimate", fields: intervalFields, answer: posteriorAnswer },
    {
      name: "above",
      fields: (setting) => sliders(setting, ["threshold"]),
      answer: (setting) => [question(setting, "above", "rate"), cautions(setting)],
    },
    {
      name: "next",
      fields: (setting) => sliders(setting, ["threshold", "future-exposure"]),
      answer: (setting) => [
        question(setting, "predictive", "count"),
        live(setting, ["question"], outlook),
        cautions(setting),
      ],
    },
  ],
  folds: [
    { name: "derivation", content: derivation },
    { name: "check", content: check.render },
    { name: "sensitivity", content: pinControls },
    {
      name: "sampling",
      content: (setting) => [
        samplerFields(setting),
        sideBySide(figure(setting, "draws"), figure(setting, "trace")),
        runVerdict(setting),
        figure(setting, "summary"),
      ],
    },
    { name: "code", content: code.render },
  ],
};

/** @type {Record<string, () => unknown[]>} */
const contrasts = {
  greater: () => [
    tex`P(\lambda_A > \lambda_B \mid y)`,
    tex`{}= \int_0^\infty P(\lambda_A > x \mid y)\, p_B(x \mid y)\, dx`,
  ],
  difference: () => [
    tex`P(\lambda_A - \lambda_B > d \mid y)`,
    tex`{}= \int_0^\infty P(\lambda_A > x + d \mid y)\, p_B(x \mid y)\, dx`,
  ],
  ratio: () => [
    tex`P(\lambda_A / \lambda_B > r \mid y)`,
    tex`{}= \int_0^\infty P(\lambda_A > r x \mid y)\, p_B(x \mid y)\, dx`,
  ],
};

/** @param {Results<"comparison" | "priorFacts">} results */
function groupsDerivation(results) {
  const { words, shown } = results;
  const prior = results.views.priorFacts.gamma;
  const steps = groupsOf(results).map(({ name, sum, totalExposure, gamma }) => {
    if (!gamma || !prior) return null;
    const [a, b, events, exposure] = [prior.shape, prior.rate, sum, totalExposure].map(short);
    return html`<h2>${name}</h2>${equation(
      tex`\lambda \mid y \sim \text{Gamma(}${a} + ${events},\;`,
      tex`${b} + ${exposure}\text{)}`,
      tex`{}= \mathrm{Gamma}(${short(gamma.shape)},\; ${short(gamma.rate)})`,
    )}`;
  });
  return html`${steps[0] ? steps : html`<p>${words.likelihoods[likelihoodOf(shown).name].noClosedForm}</p>`}
    <p>${words.analysis.contrast}</p>${equation(...(contrasts[results.store.document.question] ?? contrasts.greater)())}`;
}

/** @param {string} name The figure's. @param {(results: Results<"comparison">) => unknown} write @returns {Part} */
const groupsAnswer = (name, write) => (setting) => [
  figure(setting, name),
  ifCompared(setting, (results) => [
    write(results),
    groupsOf(results).map(({ warnings }) => objections(results, warnings)),
  ]),
  likelihoodNote(setting),
];

/** @type {Task} */
const groups = {
  data: (setting) => groupControls(setting),
  lead: (setting) => [exampleMark(setting), obstacle(setting)],
  unanswerable: ({ store }) => store.readings.pair.unread,
  questions: [
    {
      name: "greater",
      fields: () => nothing,
      answer: groupsAnswer("groups", (results) => [
        answerBox(results, ratesText(results)),
        html`<p>${countsText(results)}</p>`,
      ]),
    },
    .../** @type {const} */ (["difference", "ratio"]).map((name) => ({
      name,
      fields: (/** @type {Setting} */ setting) => sliders(setting, ["probability"]),
      answer: groupsAnswer(name, (results) => answerBox(results, contrastText(results, name))),
    })),
  ],
  folds: [
    { name: "eachGroup", content: (setting) => ifCompared(setting, eachGroup) },
    {
      name: "derivation",
      content: (setting) =>
        live(
          setting,
          ["comparison", "priorFacts"],
          (results) => results.views.comparison.found && groupsDerivation(results),
          setting.store.document.question,
        ),
    },
  ],
};

/** @type {Record<Place["task"], Task>} */
export const tasks = { rate, groups };
