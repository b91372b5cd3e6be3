// What Analisi can be asked to do: for each task its data, its questions, and what lies behind an answer.
import { html, nothing } from "lit";
import { aboutExample, dataControls } from "../controls/data.js";
import { row } from "../controls/fields.js";
import { groupControls } from "../controls/groups.js";
import { intervalFields, sliders } from "../controls/named.js";
import { namingFields } from "../controls/naming.js";
import { familyChoice, formChoice, priorFields } from "../controls/prior.js";
import { questionFields, regionFields } from "../controls/questions.js";
import { contrastText, groupsOf, ratesText } from "../figures/groups.js";
import { fill } from "../i18n/format.js";
import { rateMeasure } from "../i18n/units.js";
import { check } from "../sections/check.js";
import { code } from "../sections/code.js";
import { countsText, eachGroup, exampleMark, ifCompared, obstacle } from "../sections/compare.js";
import { derivation, groupsDerivation } from "../sections/derivation.js";
import { grid } from "../sections/grid.js";
import { moreGroups, repeatsCaution } from "../sections/leads.js";
import { samplerFields } from "../sections/mcmc.js";
import { answerBox, cautions, likelihoodNote, objections, runVerdict } from "../sections/parts.js";
import { figure, fold, live, sideBySide } from "../sections/placing.js";
import { poissonAnswer } from "../sections/poisson.js";
import { pinControls, posteriorAnswer } from "../sections/posterior-answer.js";
import { outlook, question } from "../sections/predict.js";
import { report } from "../sections/report.js";
import { regression } from "./regression.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Results, Setting } from "../sections/index.js" */
/** @import { Place } from "../state/document.js" */

/** @typedef {(setting: Setting) => unknown} Part */

/**
 * @typedef {object} Task
 * @property {Part} data
 * @property {Part} lead What must be read before the answer, such as that it is an example's.
 * @property {Part} [report]
 * @property {Part} [model]
 * @property {Part} [prior]
 * @property {(lab: Lab) => boolean} [unanswerable]
 * @property {Part} [instead] What is shown then.
 * @property {Array<{ name: keyof Words["analysis"]["questions"], fields: Part, answer: Part }>} questions
 * @property {Array<{ name: keyof Words["analysis"]["folds"], content: Part }>} folds
 */

/** That the data are not the user's own, if so. @param {Lab} lab */
function provenance({ words, store: { document } }) {
  if (document.source === "simulate") return words.analysis.simulatedMark;
  return document.source === "example"
    ? fill(words.analysis.exampleMark, { title: aboutExample(words, document.exampleName).title })
    : "";
}

/** @param {string} text */
const bracketed = (text) => text && `[${text}]`;

/** @type {Part} */
function naming(setting) {
  const measure = rateMeasure({ words: setting.words, shown: setting.spec });
  return fold(setting, "naming", setting.words.naming.title + (measure && `: ${measure}`), () => namingFields(setting));
}

/** @type {Part} */
const prior = (setting) => row(familyChoice(setting), formChoice(setting), priorFields(setting));

/** @type {Task} */
const rate = {
  prior,
  data: (setting) => [
    dataControls(setting, setting.store.document.source === "table" ? nothing : sliders(setting, ["data"])),
    naming(setting),
  ],
  lead: (setting) => (provenance(setting) ? html`<p class="mark">${provenance(setting)}</p>` : nothing),
  report: (setting) => report(setting, false, bracketed(provenance(setting))),
  questions: [
    { name: "estimate", fields: intervalFields, answer: posteriorAnswer },
    {
      name: "above",
      fields: questionFields,
      answer: (setting) => [question(setting, "above", "rate"), cautions(setting)],
    },
    {
      name: "next",
      fields: (setting) => [questionFields(setting), sliders(setting, ["future-exposure"])],
      answer: (setting) => [
        question(setting, "predictive", "count"),
        live(setting, ["question"], outlook),
        cautions(setting),
      ],
    },
  ],
  folds: [
    { name: "derivation", content: derivation },
    { name: "tables", content: (setting) => [figure(setting, "prior-posterior"), figure(setting, "frequencies")] },
    { name: "check", content: check.render },
    { name: "sensitivity", content: pinControls },
    { name: "grid", content: grid.render },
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

/** @param {string} name The figure's. @param {(results: Results<"comparison">) => unknown} write @returns {Part} */
const groupsAnswer = (name, write) => (setting) => [
  figure(setting, name),
  ifCompared(setting, (results) => [
    write(results),
    groupsOf(results).map(({ name, warnings }) => objections(results, warnings, `${name}. `)),
  ]),
  likelihoodNote(setting),
  moreGroups(setting),
];

/** @type {Task} */
const groups = {
  prior,
  data: (setting) => [groupControls(setting), naming(setting)],
  lead: (setting) => [exampleMark(setting), obstacle(setting), repeatsCaution(setting)],
  report: (setting) =>
    report(setting, true, setting.store.readings.pair.mode === "example" ? bracketed(setting.words.entry.example) : ""),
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
      fields: (/** @type {Setting} */ setting) => [sliders(setting, ["probability"]), regionFields(setting, name)],
      answer: groupsAnswer(name, (results) => answerBox(results, contrastText(results, name))),
    })),
  ],
  folds: [
    { name: "eachGroup", content: (setting) => ifCompared(setting, eachGroup) },
    { name: "derivation", content: (setting) => groupsDerivation(setting, setting.store.document.question) },
    { name: "code", content: code.render },
  ],
};

/** @type {Task} */
const poisson = {
  data: (setting) => html`<p class="note">${setting.words.poisson.intro}</p>${row(sliders(setting, ["known-lambda"]))}`,
  lead: () => nothing,
  questions: [{ name: "next", fields: questionFields, answer: poissonAnswer }],
  folds: [],
};

/** @type {Record<Place["task"], Task>} */
export const tasks = { rate, groups, regression, poisson };
