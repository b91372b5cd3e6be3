import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { intervalFields } from "../controls/named.js";
import { hasExposure } from "../figures/parts.js";
import { fill, fromLog, percent, plain, resolving, short, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { equation, live } from "./placing.js";
import { pinControls, posteriorAnswer } from "./posterior-answer.js";

/** @param {import("./index.js").Results<"exact" | "priorFacts" | "sample">} results */
function closedForm(results) {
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
  return html`<p>${words.posterior.multiply}</p>
    ${equation(...steps)}
    <p>${hasExposure(results) ? words.posterior.kernelExposure : words.posterior.kernel}</p>
    ${equation(tex`\lambda \mid y \sim \text{Gamma(}${a} + ${sum},\;`, tex`${b} + ${n}\text{)}`, tex`{}= \mathrm{Gamma}(${short(exact.shape)},\; ${short(exact.rate)})`)}`;
}

/** @param {import("./index.js").Results<"exact" | "priorFacts" | "sample" | "agreement">} results */
function agreement({ words, views: { exact, priorFacts, sample, agreement: found } }) {
  if (!exact || !found) return nothing;
  const gap = (/** @type {number} */ x) => significant(Math.max(x, 1e-15), 1);
  const values = {
    constant: fromLog(exact.logEvidence),
    constantGap: gap(found.constantGap),
    gap: gap(found.largestGap),
  };
  const weighted = html`<p>${fill(words.posterior.weights, { prior: percent(found.priorWeight, 3) })}</p>
    ${equation(
      tex`E(\lambda \mid y) = ${plain(found.priorWeight, 4)} \cdot ${plain(priorFacts.mean ?? 0, 5)}`,
      tex`{}+ ${plain(found.dataWeight, 4)} \cdot ${plain(sample.rate ?? 0, 5)}`,
      tex`{}= ${resolving(Math.max(exact.hdi[1] - exact.hdi[0], exact.sd ?? 0))(exact.mean)}`,
    )}`;
  return html`<p>${fill(words.posterior.agreement, values)}</p>${sample.rate === null ? nothing : weighted}`;
}

/** @type {import("./index.js").Section} */
export const posterior = {
  name: "posterior",
  render: (setting) => html`<p>${setting.words.posterior.intro}</p>
    ${live(setting, ["quadrature", "exact", "priorFacts", "sample"], (results) => [
      equation(
        tex`p(y) = \int_0^\infty L(\lambda)\, p(\lambda)\, d\lambda`,
        tex`{}= ${fromLog(results.views.quadrature.logEvidence)}`,
      ),
      closedForm(results),
    ])}
    ${posteriorAnswer(setting)} ${row(intervalFields(setting))}
    ${live(setting, ["exact", "priorFacts", "sample", "agreement"], agreement)} ${pinControls(setting)}`,
};
