// Pieces of text that several sections share.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { compact, fill, interval, percent, plain, resolving, significant } from "../i18n/format.js";
import { familyOf } from "../priors/index.js";

/** @import { Answer, Warning } from "../../build/wasm/core.js" */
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

/** Such as "94% highest-density interval". @param {Results} results */
export const intervalName = ({ words, shown }) =>
  fill(words.intervalNames[shown.interval === "eti" ? "eti" : "hdi"], { probability: percent(shown.probability) });

/** @param {Results} results @param {Answer} answer */
export function answerText(results, { mean, sd, median, mode, interval: ends }) {
  const show = resolving(Math.max(ends[1] - ends[0], sd ?? 0));
  const { words } = results;
  const values = { mean: show(mean), sd: significant(sd, 3), median: show(median), mode: show(mode) };
  const centre = fill(
    mean === null ? words.answer.noMean : sd === null ? words.answer.noSd : words.answer.centre,
    values,
  );
  return `${centre} ${fill(words.answer.interval, { name: intervalName(results), interval: interval(ends) })}`;
}

/** @param {Words} words @param {Warning} warning */
export const warningText = (words, { code, value }) =>
  fill(/** @type {Record<string, string>} */ (words.warnings)[code], {
    value: code === "rHat" ? significant(value, 4) : plain(value ?? 0, 3),
  });

/** @param {Words} words @param {Warning[]} warnings */
export function verdict(words, warnings) {
  const failed = warnings.some(({ fatal }) => fatal);
  const kind = failed ? "failed" : warnings.length > 0 ? "doubtful" : "fine";
  return html`<p class="verdict ${kind}"><strong>${words.verdicts[kind]}</strong>
    ${warnings.length > 0 ? warnings.map((warning) => warningText(words, warning)).join(" ") : words.verdicts.fineBecause}</p>`;
}

/** @param {Lab} lab */
export const useNegativeBinomial = ({ store, words }) =>
  button(words.check.useNegativeBinomial, () => store.change("likelihood", "negative-binomial"));

/** What must be said beside any interval for lambda. @param {Results} results */
export function cautions(results) {
  const { words, views, shown, store } = results;
  if (shown.likelihood !== "poisson") {
    return html`<p class="note">${words.check.nowNegativeBinomial}
      ${button(words.check.usePoisson, () => store.change("likelihood", "poisson"))}</p>`;
  }
  const [warning] = views.dataWarnings ?? [];
  return warning
    ? html`<p class="verdict doubtful">${warningText(words, warning)} ${useNegativeBinomial(results)}</p>`
    : nothing;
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

/**
 * `content`, unless the posterior comes from draws that are missing or have failed: those are never an answer.
 * @param {Results} results
 * @param {(answer: Answer) => unknown} content
 */
export function withAnswer(results, content) {
  const { answer, mcmc, samplerWarnings = [] } = results.views;
  if (!answer) return [cautions(results), runStatus(results)];
  if (answer.source === "draws" && mcmc?.failed) return [cautions(results), verdict(results.words, samplerWarnings)];
  return content(answer);
}
