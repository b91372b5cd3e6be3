import { html, nothing } from "lit";
import { row, select } from "../controls/fields.js";
import { sliders } from "../controls/named.js";
import { hasExposure } from "../figures/parts.js";
import { fill, interval, percent, plain, short, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { familyOf } from "../priors/index.js";
import { formOf, gammaForms, priorName } from "../priors/stating.js";
import { equation, figure, live, mainFigure } from "./placing.js";

/** @import { Prior } from "../api/types.js" */
/** @import { Lab } from "../controls/lab.js" */

/** Another form is shown rounded, so going back to the first restores it as it was typed. @type {WeakMap<Prior, Prior>} */
const restatedFrom = new WeakMap();

/** @param {Lab} lab */
function formChoice({ words, spec, store }) {
  const { gamma } = store.results?.views.priorFacts ?? {};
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

/** @param {import("./index.js").Results<"priorFacts">} results */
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

/** @type {import("./index.js").Section} */
export const prior = {
  name: "prior",
  beforeData: true,
  render(setting) {
    const { words, spec, local } = setting;
    return html`<p>${words.prior.intro} ${spec.prior.family === "gamma" ? words.prior.gamma : nothing}</p>
      ${equation(familyOf(spec.prior).density())}
      ${row(formChoice(setting), "mass" in spec.prior ? sliders(setting, ["mass"]) : nothing)}
      ${mainFigure(setting, "prior", ["prior"])} ${spec.prior.family === "gamma" ? html`<p class="note">${words.prior.handles}</p>` : nothing}
      ${live(setting, ["priorFacts"], facts)}
      <details @toggle=${local.toggler("priorPredictive")}>
        <summary>${words.prior.predictive}</summary>
        ${local.unfolded.has("priorPredictive") ? html`<p>${words.prior.predictiveIntro}</p>${figure(setting, "prior-predictive")}` : nothing}
      </details>`;
  },
};
