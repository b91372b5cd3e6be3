// Analisi: data, prior and question, beside one figure and one answer.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { optionsFor, row, segments } from "../controls/fields.js";
import { blockingProblems, problemNote } from "../controls/problems.js";
import { fold } from "../sections/placing.js";
import { taskNames } from "../state/document.js";
import { messages } from "./messages.js";
import { tasks } from "./tasks.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Setting } from "../sections/index.js" */
/** @import { Frame } from "./index.js" */

/** The group of fields under which a problem is told, if any. @param {Problem} problem @param {string} task */
function groupOf({ field = "", code }, task) {
  if (code === "needsCounts" || field.startsWith("data.")) return task === "rate" ? "data" : null;
  if (field.startsWith("prior.")) return task === "rate" || task === "groups" ? "prior" : null;
  if (field.startsWith("priors.")) return task === "regression" ? "prior" : null;
  if (field === "knownLambda") return task === "poisson" ? "data" : null;
  return /^(probability|threshold|futureExposure|question|regions)/.test(field) ? "question" : null;
}

/** @param {Frame} frame */
export function analysis(frame) {
  const { lab, block, attributeProblem } = frame;
  const {
    store,
    words: { analysis: words },
  } = lab;
  const { document } = store;
  const task = tasks[document.task];
  const asked = task.questions.find(({ name }) => name === document.question) ?? task.questions[0];
  const problems = attributeProblem ? [] : blockingProblems(lab);
  /** @param {"data" | "model" | "prior" | "question"} name @param {unknown} content */
  const fieldset = (name, content) => html`<fieldset><legend>${words[name]}</legend>${content}
    ${problemNote(
      lab,
      problems.filter((problem) => groupOf(problem, document.task) === name),
    )}</fieldset>`;
  const questions = optionsFor(
    task.questions.map(({ name }) => name),
    (name) => words.questions[name],
  );
  /** @param {Setting} setting */
  const inputs = (setting) => [
    fieldset("data", task.data(setting)),
    task.model ? fieldset("model", task.model(setting)) : nothing,
    task.prior ? fieldset("prior", task.prior(setting)) : nothing,
    fieldset("question", [
      questions.length < 2
        ? nothing
        : segments(words.question, questions, asked.name, (question) => store.edit({ question })),
      row(asked.fields(setting)),
    ]),
  ];
  const answer =
    () => html`<div id="answer">${block("answer", (setting) => [task.lead(setting), keyed(asked, asked.answer(setting)), task.report?.(setting)])}</div>
    ${task.folds.map(({ name, content }) => fold(lab, name, words.folds[name], () => block(name, content)))}`;
  return html`<div class="analysis">
    <section class="inputs" id="inputs" aria-label=${words.inputs}>
      ${segments(
        words.task,
        optionsFor(taskNames, (name) => words.tasks[name]),
        document.task,
        (name) => store.edit({ task: name }),
      )}
      ${block("inputs", inputs)}
    </section>
    <section class="outcome" aria-label=${words.outcome}>
      <div class="top">${messages(frame, { saidElsewhere: (problem) => groupOf(problem, document.task) !== null })}</div>
      ${task.unanswerable?.(lab) ? html`<div id="instead">${block("instead", task.instead ?? (() => nothing))}</div>` : keyed(task, answer())}
    </section>
  </div>`;
}
