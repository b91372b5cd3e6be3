import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { intervalFields } from "../controls/named.js";
import { hasExposure } from "../figures/parts.js";
import { digitsToResolve, estimateFormat, fill, fromLog, percent, plain, short, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { equation, figure, fold, live } from "./placing.js";
import { pinControls, posteriorAnswer } from "./posterior-answer.js";

/** @param {import("./index.js").Results<"exact" | "priorFacts" | "sample">} results @param {string} lead */
export function closedForm(results, lead) {
  const {
    words,
    views: {
      exact,
      priorFacts: { gamma },
      sample,
    },
  } = results;
  if (!exact || !gamma) return html`<p>${words.likelihoods[likelihoodOf(results.shown).name].noClosedForm}</p>`;
  const [a, b, sum, n] = [gamma.shape, gamma.rate, sample.sum, sample.totalExposure].map(short);
  const steps = hasExposure(results)
    ? [
        tex`p(\lambda \mid y) \propto \lambda^{\sum y_i} e^{-\lambda\sum t_i} \cdot \lambda^{a-1} e^{-b\lambda}`,
        tex`{}= \lambda^{a + \sum y_i - 1}\, e^{-(b + \sum t_i)\lambda}`,
      ]
    : [
        tex`p(\lambda \mid y) \propto \lambda^{\sum y_i} e^{-n\lambda} \cdot \lambda^{a-1} e^{-b\lambda}`,
        tex`{}= \lambda^{a + \sum y_i - 1}\, e^{-(b + n)\lambda}`,
      ];
  return html`<p>${lead}</p>
    ${equation(...steps)}
    <p>${hasExposure(results) ? words.posterior.kernelExposure : words.posterior.kernel}</p>
    ${equation(tex`\lambda \mid y \sim \text{Gamma(}${a} + ${sum},\;`, tex`${b} + ${n}\text{)}`, tex`{}= \mathrm{Gamma}(${short(exact.shape)},\; ${short(exact.rate)})`)}`;
}

/** @param {import("./index.js").Results<"exact" | "agreement">} results */
function agreement({ words, views: { exact, agreement: found } }) {
  if (!exact || !found) return nothing;
  const gap = (/** @type {number} */ x) => significant(Math.max(x, 1e-15), 1);
  const values = {
    constant: fromLog(exact.logEvidence),
    constantGap: gap(found.constantGap),
    gap: gap(found.largestGap),
  };
  return html`<p>${fill(words.posterior.agreement, values)}</p>`;
}

/** @param {import("./index.js").Setting} setting */
export const weightedMean = (setting) =>
  live(setting, ["exact", "priorFacts", "sample", "agreement"], ({ words, moreDigits, views }) => {
    const { exact, priorFacts, sample, agreement: found } = views;
    if (!exact || !found || sample.rate === null) return nothing;
    const show = estimateFormat(exact.hdi, moreDigits);
    // The terms have digits enough for their sum to come out as shown.
    const term = (/** @type {number} */ x) =>
      plain(x, Math.min(digitsToResolve(exact.mean ?? 0, 0.1, 4) + 1 + moreDigits, 15));
    return html`<p>${fill(words.posterior.weights, { prior: percent(found.priorWeight, 3) })}</p>
      ${equation(
        tex`E(\lambda \mid y) = ${term(found.priorWeight)} \cdot ${term(priorFacts.mean ?? 0)}`,
        tex`{}+ ${term(found.dataWeight)} \cdot ${term(sample.rate)}`,
        tex`{}= ${show(exact.mean)}`,
      )}`;
  });

/** @type {import("./index.js").Section} */
export const posterior = {
  name: "posterior",
  render: (setting) => html`<p>${setting.words.posterior.intro}</p>
    ${live(setting, ["quadrature", "exact", "priorFacts", "sample"], (results) => [
      equation(
        tex`p(y) = \int_0^\infty L(\lambda)\, p(\lambda)\, d\lambda`,
        tex`{}= ${fromLog(results.views.quadrature.logEvidence)}`,
      ),
      closedForm(results, results.words.posterior.multiply),
    ])}
    ${posteriorAnswer(setting)} ${row(intervalFields(setting))}
    ${weightedMean(setting)} ${pinControls(setting)}
    ${fold(setting, "side-by-side", setting.words.tables.priorAndPosterior, () => figure(setting, "prior-posterior"))}
    ${setting.store.results?.views.exact === null ? nothing : fold(setting, "agreement", setting.words.posterior.doTheyAgree, () => live(setting, ["exact", "agreement"], agreement))}`,
};
