// A regression's answer and its model, and the lesson that introduces them.
import { html, nothing } from "lit";
import { priorsOf } from "../api/result.js";
import { button } from "../controls/fields.js";
import { samplerOff } from "../controls/run.js";
import { exampleOf, examples, isBareList, isEmpty, regressionData } from "../examples.js";
import { brmsFormula } from "../export/code/regression/plan.js";
import { noModel, objectionTexts, ofFit } from "../figures/regression.js";
import { fill, plain } from "../i18n/format.js";
import { centresText, findingsOf } from "../i18n/regression.js";
import { tex } from "../i18n/tex.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { withExample } from "../state/edits.js";
import { lacksPredictor, predictorOffer, toRegression } from "./leads.js";
import { answerBox, switchTo, verdict } from "./parts.js";
import { equation, figure, live } from "./placing.js";

/** @import { Design, RegressionFit } from "../../build/wasm/core.js" */
/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Results, Setting } from "./index.js" */

/**
 * Text of a fit, once there is one.
 * @template {ViewName} Name
 * @param {Setting} setting
 * @param {Name[]} views Those that it needs besides.
 * @param {(results: Results<Name | "regressionFit" | "regressionModel">, design: Design, fit: RegressionFit) => unknown} write
 * @param {unknown} [also]
 */
export const ifFitted = (setting, views, write, also) =>
  live(
    setting,
    [...views, "regressionModel", "regressionFit"],
    (results) => {
      const { regressionModel, regressionFit: fit } = results.views;
      return regressionModel.design && fit ? write(results, regressionModel.design, fit) : nothing;
    },
    also,
  );

/** That the data are an example's, if so. @param {Setting} setting */
export function regressionMark({ words, spec }) {
  const name = exampleOf("counts" in spec.data ? spec.data : examples.shootings.data);
  return name ? fill(words.analysis.exampleMark, { title: Object(words.examples)[name].title }) : "";
}

/** What must be read first. @param {Setting} setting */
export function regressionLead(setting) {
  const { words, spec } = setting;
  const mark = regressionMark(setting);
  return [
    mark ? html`<p class="mark">${mark}</p>` : nothing,
    predictorOffer(setting),
    isBareList(spec.data) && !isEmpty(spec.data) && !lacksPredictor(setting)
      ? html`<p class="note">${words.regression.byOrder}</p>`
      : nothing,
    spec.sampler ? nothing : samplerOff(setting),
    live(
      setting,
      ["regressionModel"],
      (results) => html`<div class="problem" role="alert">${noModel(results) || nothing}</div>`,
    ),
  ];
}

/** @param {Setting} setting @param {string[]} [controls] */
export const regressionAnswer = (setting, controls) => [
  figure(setting, "regression", { controls }),
  ifFitted(setting, ["regressionCurves"], (results, design, fit) => {
    const { words, shown, views } = results;
    const { focus, by, thinned } = Object(views.regressionCurves);
    const notes = [
      design.predictors.some((_, k) => k !== focus && k !== by) && words.regression.othersAveraged,
      fit.effects.some(({ within }) => within !== null && design.predictors[within].levels.length === 0) &&
        words.regression.stops,
      design.participants > 0 && words.regression.typicalPerson,
      regressionData(shown.data).exposure && words.regression.meanExposure,
      thinned && words.regression.thinned,
    ];
    const findings = findingsOf(results, design, fit).map((text) => html`<span class="finding">${text} </span>`);
    return [
      fit.verdict.grade === "fine" ? nothing : verdict(words, fit.verdict, true),
      fit.verdict.grade === "failed" ? nothing : answerBox(results, findings),
      objectionTexts(results).map(
        (text, i) =>
          html`<p class="verdict caution">${text} ${fit.objections[i].code === "overdispersion" ? switchTo(results, likelihoodOf(shown).overdispersed) : nothing}</p>`,
      ),
      html`<p class="note">${notes.filter(Boolean).join(" ") || nothing}</p>`,
    ];
  }),
];

/** Each prior as it is shown, and whether it is of a coefficient other than the reported one. @param {Results<never>} results @param {Design} design */
export const shownPriors = ({ shown }, design) =>
  priorsOf(design, shown.priors).map(({ mean, sd, centred }, k) => ({
    mean: plain(mean, 4),
    sd: plain(sd, 4),
    starred: centred && design.terms[k].shifts,
  }));

/** The model as mathematics, and as brms writes it. @param {Setting} setting */
export const modelFormulas = (setting) =>
  live(setting, ["regressionModel"], (results) => {
    const { words, shown, views } = results;
    const { design, problem } = views.regressionModel;
    if (!design || problem) return nothing;
    const { regression, formulas } = likelihoodOf(shown);
    const priors = shownPriors(results, design);
    const people = design.participants > 0;
    return html`${equation(regression.formula(), regressionData(shown.data).exposure ? tex`,\quad \mu_i = t_i \lambda_i` : tex`,\quad \mu_i = \lambda_i`)}
      ${equation(
        tex`\log \lambda_i = \beta_0`,
        design.terms
          .slice(1)
          .map(({ name }, k) => html`<span>${tex`{}+ \beta_{${k + 1}}\,`}<code>${name}</code></span>`),
        people ? tex`{}+ u_{j(i)}` : nothing,
      )}
      ${equation(
        priors.map(
          ({ mean, sd, starred }, k) =>
            html`<span>${starred ? tex`\beta^*_{${k}}` : tex`\beta_{${k}}`}${tex`{}\sim \mathrm{N}(${mean}, ${sd})\quad`}</span>`,
        ),
        people ? [tex`u_j \sim \mathrm{N}(0, \sigma)\quad`, tex`\sigma \sim \mathrm{Exp}(1)\quad`] : nothing,
        formulas?.(),
      )}
      ${priors.some(({ starred }) => starred) ? html`<p class="note">${fill(words.regression.starred, { centres: centresText(design) })}</p>` : nothing}
      <p>${words.regression.inBrms} <code class="formula">${brmsFormula(design, shown)}, family = ${regression.brms}()</code></p>`;
  });

/** @type {import("./index.js").Section} */
export const regression = {
  name: "regression",
  render(setting) {
    const {
      words: { regression: words },
      store,
    } = setting;
    const isExample =
      regressionData(setting.spec.data) === examples.shootings.data || exampleOf(setting.spec.data) === "shootings";
    return html`<p>${words.intro}</p>
      ${equation(tex`y_i \sim \mathrm{Poisson}(\lambda_i),\quad`, tex`\log \lambda_i = \beta_0 + \beta_1 x_i`)}
      <p>${words.reading}</p>${regressionLead(setting)}
      ${isExample ? html`<p>${setting.words.examples.shootings.question} <span class="note">${setting.words.examples.shootings.source}</span></p>` : nothing}
      ${lacksPredictor(setting) ? nothing : html`${regressionAnswer(setting, ofFit.controls)}<p>${words.tryIt}</p>`}
      <div class="buttons">
        ${isExample ? nothing : button(words.useExample, () => store.edit(withExample(store.document, "shootings")))}
        ${toRegression(setting, words.toAnalysis)}
      </div>`;
  },
};
