// Esercizi: a graded series, one exercise at a time, and cases with published data.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { aboutExample } from "../controls/data.js";
import { button } from "../controls/fields.js";
import { exerciseFor, exerciseNames } from "../exercises/series.js";
import { fill, percent } from "../i18n/format.js";
import { fold } from "../sections/placing.js";
import { withExercise, withFreshExample } from "../state/edits.js";
import { placeOfSection } from "./lesson.js";

/** @import { SpecInput } from "../api/types.js" */
/** @import { Progress } from "../state/document.js" */
/** @import { Frame } from "./index.js" */

/** Each example with the question of Analisi that answers it. */
const cases = { compulsions: "next", horseKicks: "above", asthma: "above", airline: "estimate" };
const untouched = { seed: 1, answers: {} };
const mostSeeds = 9999;

/** The numbers that a story may mention. @param {SpecInput} spec */
function numbersOf({ data, prior, groups, probability = 0, threshold }) {
  const { counts = [], exposure = [] } = Object(data);
  const [a, b] = [groups?.a, groups?.b].map(Object);
  const lists = { counts: counts.join(", "), exposure: exposure.join(", "), n: counts.length };
  return {
    ...prior,
    ...lists,
    nA: a.n,
    sumA: a.sum,
    nB: b.n,
    sumB: b.sum,
    probability: percent(probability),
    threshold: threshold ?? "",
  };
}

/** @param {Progress} progress @param {(typeof exerciseNames)[number]} name */
const isSolved = (progress, name) =>
  name in progress &&
  exerciseFor(name, 1)
    .asks.split(" ")
    .every((ask) => progress[name].answers[ask]?.verdict === "right");

/** @param {Frame} frame */
const published = ({ lab: { words, store }, go }) =>
  Object.entries(cases).map(([name, question]) => {
    const about = aboutExample(words, name);
    const open = () => go({ ...withFreshExample(store.document, name), view: "analysis", task: "rate", question });
    return html`<p><strong>${about.title}.</strong> ${about.question} <span class="note">${about.source}</span> ${button(words.exercises.open, open)}</p>`;
  });

/** @param {Frame} frame */
export function exercises(frame) {
  const { lab, go } = frame;
  const {
    store,
    words: { exercises: words },
  } = lab;
  const { progress, exercise } = store.document;
  const place = Math.max(/** @type {string[]} */ (exerciseNames).indexOf(exercise), 0);
  const name = exerciseNames[place];
  const { seed, answers } = progress[name] ?? untouched;
  const { asks, question, spec } = exerciseFor(name, seed);
  const { title, story, event, unit } = words.series[name];
  const keep = (/** @type {Progress[string]} */ own) =>
    store.edit({ progress: { ...store.document.progress, [name]: own } }, { minor: true });
  /** @param {CustomEvent} opened */
  function analyse(opened) {
    opened.preventDefault();
    const document = withExercise(store.document, { ...opened.detail, naming: { event, unit } });
    go({ ...document, ...(asks === "trace" ? placeOfSection(document, "metropolis") : { question }) });
  }
  /** @param {Event} event */
  function chooseSeed({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (/^\d{1,4}$/.test(input.value.trim())) keep({ seed: Number(input.value), answers: {} });
    else input.value = String(seed);
  }
  const fresh = () =>
    keep({ seed: 1 + ((seed + Math.floor(Math.random() * (mostSeeds - 1))) % mostSeeds), answers: {} });
  const solved = exerciseNames.filter((other) => isSolved(progress, other));
  const steps = exerciseNames.map(
    (
      other,
      i,
    ) => html`<button type="button" value=${other} aria-current=${other === name ? "step" : nothing} class=${solved.includes(other) ? "solved" : ""}
      aria-label="${i + 1}. ${words.series[other].title}${solved.includes(other) ? `, ${words.solved}` : ""}" @click=${() => go({ exercise: other })}>${i + 1}${solved.includes(other) ? "✓" : nothing}</button>`,
  );
  const following = exerciseNames[place + 1];
  return html`<div class="exercises">
    <nav class="buttons steps" aria-label=${words.list}>${steps}</nav>
    <p class="note">${fill(words.intro, { solved: solved.length, all: exerciseNames.length })}</p>
    <h2>${place + 1}. ${title}</h2>
    ${keyed(
      `${name} ${seed}`,
      html`<poisson-exercise ask=${asks} spec=${JSON.stringify(spec)} .answers=${answers} @result=${(/** @type {Event} */ result) => result.stopPropagation()}
        @progress=${(/** @type {CustomEvent} */ { detail }) => keep({ seed, answers: detail })} @analyse=${analyse}><p>${fill(story, numbersOf(spec))}</p></poisson-exercise>`,
    )}
    <div class="buttons">
      ${following ? button(words.following, () => go({ exercise: following })) : nothing} ${button(words.fresh, fresh)}
      <label class="seed">${words.seed} <input type="text" name="exercise-seed" inputmode="numeric" .value=${String(seed)} @change=${chooseSeed}></label>
    </div>
    ${fold(lab, "cases", words.cases, () => published(frame))}
  </div>`;
}
