// Pieces of text that several sections share.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { compact, fill, interval, plain, significant } from "../i18n/format.js";
import { intervalName, verdictText, warningText } from "../i18n/sentences.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { familyOf } from "../priors/index.js";

/** @import { Verdict, Warning } from "../../build/wasm/core.js" */
/** @import { Likelihood } from "../likelihoods/index.js" */
/** @import { Prior } from "../api/types.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Lab, Results } from "./index.js" */

/** Pieces of one equation, which wraps between them on a narrow screen. @param {...unknown} pieces */
export const equation = (...pieces) => html`<div class="equation">${pieces}</div>`;

/** @param {...unknown} figures */
export const sideBySide = (...figures) => html`<div class="pair">${figures}</div>`;

/** A parameter as it goes into a formula. @param {number} x */
export const short = (x) => compact(Number(plain(x, Number.isInteger(x) || plain(x).length < 12 ? 15 : 5)));

/** @param {Words} words @param {string} family */
export const familyName = (words, family) => /** @type {Record<string, string>} */ (words.families)[family];

/** Such as "Gamma(3, 1)". @param {Words} words @param {Prior} prior */
export const priorName = (words, prior) =>
  `${familyName(words, prior.family)}(${familyOf(prior)
    .parameters.map((name) => short(Number(prior[name])))
    .join(", ")})`;

/** The prior, with a Gamma as shape and rate however it was stated. @param {Results} results @returns {Prior} */
export const resolvedPrior = ({
  shown,
  views: {
    priorFacts: { gamma },
  },
}) => (gamma ? { family: "gamma", shape: gamma.shape, rate: gamma.rate } : shown.prior);

/** Whether the exposures differ from one per observation. @param {Results} results */
export const hasExposure = ({ shown: { data } }) => "exposure" in data && Boolean(data.exposure);

export { answerText, intervalName } from "../i18n/sentences.js";

/** @param {Words} words @param {Verdict | null | undefined} found */
export function verdict(words, found) {
  if (!found) return nothing;
  const { grade, reasons } = verdictText(words, found);
  return html`<p class="verdict ${found.grade}"><strong>${grade}</strong> ${reasons}</p>`;
}

/** @param {Lab} lab @param {Likelihood["name"] | undefined} name */
const switchTo = ({ store, words }, name) =>
  name ? button(words.likelihoods[name].choose, () => store.change("likelihood", name)) : nothing;

/** What the data say against the likelihood, with the way out. @param {Results} results @param {Warning[]} warnings */
export const objections = (results, warnings) =>
  warnings.map(
    (warning) => html`<p class="verdict caution">${warningText(results.words, warning)}
      ${switchTo(results, likelihoodOf(results.shown).overdispersed)}</p>`,
  );

/** Nothing under the chapter's likelihood. @param {Results} results */
export function likelihoodNote(results) {
  const { name, simpler } = likelihoodOf(results.shown);
  return simpler
    ? html`<p class="note">${results.words.likelihoods[name].inUse} ${switchTo(results, simpler)}</p>`
    : nothing;
}

/** For a section that keeps to the chapter's likelihood. @param {Results} results */
export const chapterOnlyNote = ({ words, shown }) =>
  likelihoodOf(shown).simpler ? html`<p class="note">${words.likelihood.stillPoisson}</p>` : nothing;

/** What must be said beside any interval for lambda. @param {Results} results */
export const cautions = (results) => [objections(results, results.views.dataWarnings ?? []), likelihoodNote(results)];

/** The median and interval of each parameter besides lambda. @param {Results} results */
export function otherParameters(results) {
  const { words, shown, views } = results;
  return likelihoodOf(shown).parameters.map(({ name, symbol }) => {
    const found = views.quadrature?.parameters[name];
    if (!found) return nothing;
    const values = {
      symbol,
      median: significant(found.median),
      name: intervalName(results, "eti"),
      interval: interval(found.eti),
    };
    return html`<p>${fill(words.answer.otherParameter, values)} ${found.hasMoments ? nothing : fill(words.answer.onlyQuantiles, values)}</p>`;
  });
}

/** Progress, or why there are no draws. Nothing once there are. @param {Results} results */
export function runStatus({ words, store, shown }) {
  if (!shown.sampler)
    return html`<p class="note">${words.mcmc.off} ${button(words.mcmc.run, () => store.change("sampler", store.usualSampler))}</p>`;
  if (store.cancelled)
    return html`<p class="note" role="status">${words.mcmc.cancelled} ${button(words.mcmc.resume, () => store.setCancelled(false))}</p>`;
  if (!store.progress) return nothing;
  const chains = Array.from(
    store.progress,
    (share, i) =>
      html`<label>${fill(words.legend.chain, { number: i + 1 })}<progress value=${share}></progress></label>`,
  );
  return html`<div class="progress">${chains}${button(words.mcmc.cancel, () => store.setCancelled(true))}</div>`;
}
