// The steps from the data to an answer, with the numbers in them.
import { html } from "lit";
import { groupsOf } from "../figures/groups.js";
import { short } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { likelihoodFormula } from "./likelihood.js";
import { chapterOnlyNote } from "./parts.js";
import { equation, live } from "./placing.js";
import { closedForm, weightedMean } from "./posterior.js";
import { priorFacts } from "./prior.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Setting} setting */
export const posteriorSteps = (setting) =>
  live(setting, ["exact", "priorFacts", "sample"], (results) => closedForm(results, results.words.analysis.multiply));

/** @param {Setting} setting */
export const derivation = (
  setting,
) => html`<p class="step">${setting.words.titles.prior}</p>${live(setting, ["priorFacts"], priorFacts)}
  <p class="step">${setting.words.titles.likelihood}</p>${chapterOnlyNote(setting)}${live(setting, ["sample"], likelihoodFormula)}
  <p class="step">${setting.words.titles.posterior}</p>${posteriorSteps(setting)} ${weightedMean(setting)}`;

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

/** @param {Results<"comparison" | "priorFacts">} results @param {string} contrast */
function groupsSteps(results, contrast) {
  const { words, shown } = results;
  const prior = results.views.priorFacts.gamma;
  const steps = groupsOf(results).map(({ name, sum, totalExposure, gamma }) => {
    if (!gamma || !prior) return null;
    const [a, b, events, exposure] = [prior.shape, prior.rate, sum, totalExposure].map(short);
    return html`<p class="step">${name}</p>${equation(
      tex`\lambda \mid y \sim \text{Gamma(}${a} + ${events},\;`,
      tex`${b} + ${exposure}\text{)}`,
      tex`{}= \mathrm{Gamma}(${short(gamma.shape)},\; ${short(gamma.rate)})`,
    )}`;
  });
  return html`${steps[0] ? steps : html`<p>${words.likelihoods[likelihoodOf(shown).name].noClosedForm}</p>`}
    <p>${words.analysis.contrast}</p>${equation(...(contrasts[contrast] ?? contrasts.greater)())}`;
}

/** @param {Setting} setting @param {string} contrast */
export const groupsDerivation = (setting, contrast) =>
  live(
    setting,
    ["comparison", "priorFacts"],
    (results) => results.views.comparison.found && groupsSteps(results, contrast),
    contrast,
  );
