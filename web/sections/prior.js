import { html, nothing } from "lit";
import { numberField, row, select } from "../controls/fields.js";
import { formOf, gammaForms, priorFields } from "../controls/main.js";
import { figure } from "../element/figure-element.js";
import { predictiveFigure } from "../figures/counts.js";
import { fill, interval, percent, plain, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { familyOf } from "../priors/index.js";
import { curves } from "./curves.js";
import { equation, hasExposure, intervalName, priorName, resolvedPrior, short } from "./parts.js";

/** @import { Prior } from "../api/types.js" */
/** @import { Lab, Results } from "./index.js" */

/** Another form is shown rounded, so going back to the first restores it as it was typed. @type {WeakMap<Prior, Prior>} */
const restatedFrom = new WeakMap();

/** @param {Lab} lab */
function formChoice({ words, spec, store }) {
  const { gamma } = store.views.priorFacts ?? {};
  if (spec.prior.family !== "gamma" || !gamma) return nothing;
  const original = restatedFrom.get(spec.prior) ?? spec.prior;
  /** @param {keyof typeof gammaForms} form */
  const restate = (form) => {
    const parameters = gammaForms[form].map((name) => [name, Number(plain(Object(gamma)[name], 6))]);
    const prior = form === formOf(original) ? original : { family: "gamma", ...Object.fromEntries(parameters) };
    restatedFrom.set(prior, original);
    store.change("prior", prior);
  };
  // A very vague Gamma's interval starts closer to 0 than a spec may say.
  const forms = /** @type {Array<[keyof typeof gammaForms, string]>} */ (Object.entries(words.prior.forms)).filter(
    ([form]) => form !== "interval" || gamma.lower > 1e-15 || "lower" in spec.prior,
  );
  return select("form", words.prior.form, forms, formOf(spec.prior), restate);
}

/** @param {Results} results */
function facts(results) {
  const { words, shown, views } = results;
  const { gamma, mean, sd, median, likely } = views.priorFacts;
  const stated = gamma && "mass" in shown.prior;
  const belief = fill(words.prior.belief, {
    mass: percent(stated ? Number(shown.prior.mass) : 0.9),
    interval: interval(stated ? [Number(shown.prior.lower), Number(shown.prior.upper)] : likely),
  });
  if (!gamma) {
    const values = {
      prior: priorName(words, shown.prior),
      mean: significant(mean),
      sd: significant(sd),
      median: significant(median),
    };
    return html`<p>${fill(mean === null ? words.prior.noMoments : words.prior.other, values)} ${belief}</p>`;
  }
  const [a, b] = [short(gamma.shape), short(gamma.rate)];
  return html`${equation(
    tex`E(\lambda) = \frac{a}{b} = \frac{${a}}{${b}} = ${plain(gamma.mean, 4)},\quad`,
    tex`\mathrm{Var}(\lambda) = \frac{a}{b^2} = \frac{${a}}{${b}^2}`,
  )}
    <p>${fill(words.prior.restated, { shape: a, rate: b, scale: plain(gamma.scale, 4), mean: plain(gamma.mean, 4), sd: plain(gamma.sd, 4) })}
      ${belief} ${fill(hasExposure(results) ? words.prior.worthExposure : words.prior.worth, { shape: a, rate: b })}</p>`;
}

/** @param {Results} results */
function predictive(results) {
  const {
    words,
    local,
    views: { priorPredictive: counts },
  } = results;
  const description = counts
    ? `${intervalName(results)}: [${counts.interval.map((end) => plain(end)).join(", ")}].`
    : "";
  const content = () =>
    counts === null
      ? html`<p>${words.predict.tooLarge}</p>`
      : figure(results, {
          name: "prior-predictive",
          title: words.prior.predictiveFigure,
          description,
          inputs: [counts],
          draw: counts && ((size) => predictiveFigure(counts, null, words, size)),
        });
  return html`<details @toggle=${local.toggler("priorPredictive")}>
    <summary>${words.prior.predictive}</summary>
    ${local.unfolded.has("priorPredictive") ? html`<p>${words.prior.predictiveIntro}</p>${content()}` : nothing}
  </details>`;
}

/** @type {import("./index.js").Section} */
export const prior = {
  name: "prior",
  views: ({ local }) => (local.unfolded.has("priorPredictive") ? ["priorFigure", "priorPredictive"] : ["priorFigure"]),
  ownMainControls: true,
  lead: (
    lab,
  ) => html`<p>${lab.words.prior.intro} ${lab.spec.prior.family === "gamma" ? lab.words.prior.gamma : nothing}</p>
    ${equation(familyOf(lab.spec.prior).density())}
    ${row(formChoice(lab), lab.hasBar ? nothing : priorFields(lab), "mass" in lab.spec.prior ? numberField(lab, { path: "prior.mass" }) : nothing)}`,
  body(results) {
    const { words, views } = results;
    const { mean, median, likely } = views.priorFacts;
    const { rate } = views.sample;
    const name = priorName(words, resolvedPrior(results));
    return html`${facts(results)}
      ${curves(results, {
        name: "prior",
        title: words.prior.figure,
        description: fill(words.prior.description, {
          prior: name,
          median: significant(median),
          interval: interval(likely),
        }),
        panel: views.priorFigure,
        labels: { prior: name },
        rules: [
          { role: "priorMean", at: mean, label: `${words.legend.priorMean} ${significant(mean)}` },
          {
            role: "sampleMean",
            at: rate,
            label: `${hasExposure(results) ? words.legend.sampleRate : words.legend.sampleMean} ${significant(rate)}`,
          },
        ],
      })}
      ${predictive(results)}`;
  },
};
