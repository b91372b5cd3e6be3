// Esercizi: questions on published data, each of which opens in Analisi.
import { html } from "lit";
import { aboutExample } from "../controls/data.js";
import { button } from "../controls/fields.js";
import { withFreshExample } from "../state/edits.js";

/** Each example with the question of Analisi that answers it. */
const cases = { compulsions: "next", horseKicks: "above", asthma: "above", airline: "estimate" };

/** @param {import("./index.js").Frame} frame */
export function exercises({ lab: { words, store }, go }) {
  return html`<div class="exercises"><p>${words.exercises.intro}</p>${Object.entries(cases).map(([name, question]) => {
    const about = aboutExample(words, name);
    const open = () => go({ ...withFreshExample(store.document, name), view: "analysis", task: "rate", question });
    return html`<section><h2>${about.title}</h2><p>${about.question} <span class="note">${about.source}</span></p>${button(words.exercises.open, open)}</section>`;
  })}</div>`;
}
