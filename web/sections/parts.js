// Pieces of text that several sections share.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { samplerOff } from "../controls/run.js";
import { estimateFormat, fill, interval } from "../i18n/format.js";
import { intervalName, verdictText, warningText } from "../i18n/sentences.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { driftCaution, repeatsCaution } from "./leads.js";
import { live } from "./placing.js";

/** @import { Verdict, Warning } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Likelihood } from "../likelihoods/index.js" */
/** @import { Results, Setting } from "./index.js" */

/** The likelihood of the results on show. @param {Setting} setting */
export const likelihoodShown = ({ store }) => (store.results ? likelihoodOf(store.results.shown) : null);

/** @param {Words} words @param {Verdict} found @param {boolean} [isOnlyAnswer] */
export function verdict(words, found, isOnlyAnswer) {
  const { grade, reasons } = verdictText(words, found, isOnlyAnswer);
  return html`<p class="verdict ${found.grade}"><strong>${grade}</strong> ${reasons}</p>`;
}

/** That of the spec's run, or the way to have one. @param {Setting} setting */
export const runVerdict = (setting) =>
  live(setting, ["verdict"], ({ words, views }) =>
    views.verdict ? verdict(words, views.verdict) : samplerOff(setting),
  );

/** @param {Setting} setting @param {Likelihood["name"] | undefined} name */
export const switchTo = ({ store, words }, name) =>
  name ? button(words.likelihoods[name].choose, () => store.change("likelihood", name)) : nothing;

/** What the data say against the likelihood, with the way out. @param {Results<never>} results @param {Warning[]} warnings */
export const objections = (results, warnings, whose = "") =>
  warnings.map(
    (warning) => html`<p class="verdict caution">${whose}${warningText(results.words, warning)}
      ${switchTo(results, likelihoodOf(results.shown).overdispersed)}</p>`,
  );

/** Nothing under the chapter's likelihood. @param {Setting} setting */
export function likelihoodNote(setting) {
  const { name, simpler } = likelihoodShown(setting) ?? {};
  return name && simpler
    ? html`<p class="note">${setting.words.likelihoods[name].inUse} ${switchTo(setting, simpler)}</p>`
    : nothing;
}

/** For a section that keeps to the chapter's likelihood. @param {Setting} setting */
export const chapterOnlyNote = (setting) =>
  likelihoodShown(setting)?.simpler ? html`<p class="note">${setting.words.likelihood.stillPoisson}</p>` : nothing;

/** Lest the prior be taken for a posterior. @param {Setting} setting */
export const priorOnlyNote = ({ words, store: { results } }) =>
  results?.views.sample?.n === 0 ? html`<p class="verdict caution">${words.sample.empty}</p>` : nothing;

const extraDigits = 3;

/** @param {Setting} setting */
const digitsButton = ({ words, store, moreDigits }) =>
  html`<button type="button" class="quiet" aria-pressed=${moreDigits > 0}
    @click=${() => store.edit({ moreDigits: moreDigits > 0 ? 0 : extraDigits }, { minor: true })}>${words.answer.moreDigits}</button>`;

/** An answer in its box, whose decimals the reader can lengthen. @param {Setting} setting @param {unknown} text */
export const answerBox = (setting, text) =>
  html`<div class="with-digits"><p class="answer">${text}</p>${digitsButton(setting)}</div>`;

/** What the data say against one rate for independent counts. A trend passes for overdispersion, and so comes first. @param {Setting} setting */
export const dataCautions = (setting) => [
  repeatsCaution(setting),
  live(setting, ["dataWarnings"], (results) =>
    results.views.dataWarnings.map((warning) =>
      warning.code === "drift" ? driftCaution(results, warning) : objections(results, [warning]),
    ),
  ),
];

/** What must be said beside any interval for lambda. @param {Setting} setting */
export const cautions = (setting) => [priorOnlyNote(setting), dataCautions(setting), likelihoodNote(setting)];

/** The median and interval of each parameter besides lambda. @param {Setting} setting */
export function otherParameters(setting) {
  if (!likelihoodShown(setting)?.parameters.length) return nothing;
  return live(setting, ["quadrature"], (results) => {
    const { words, shown, views } = results;
    return likelihoodOf(shown).parameters.map(({ name, symbol }) => {
      const found = views.quadrature.parameters[name];
      if (!found) return nothing;
      const values = {
        symbol,
        median: estimateFormat(found.eti, results.moreDigits)(found.median),
        name: intervalName(results, "eti"),
        interval: interval(found.eti, results.moreDigits),
      };
      return html`<p>${fill(words.answer.otherParameter, values)} ${found.hasMoments ? nothing : fill(words.answer.onlyQuantiles, values)}</p>`;
    });
  });
}
