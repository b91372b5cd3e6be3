import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { intervalFields, sliders } from "../controls/named.js";
import { isEmpty } from "../examples.js";
import { fill, percent, plain, significant } from "../i18n/format.js";
import { formingText, intervalName, questionTexts } from "../i18n/sentences.js";
import { tex } from "../i18n/tex.js";
import { cautions, likelihoodShown } from "./parts.js";
import { equation, figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Setting} setting @param {string} name @param {"rate" | "count"} about */
const question = (setting, name, about) => html`<div>${figure(setting, name)}
  ${live(setting, ["question"], (results) => html`<p class="answer">${questionTexts(results, results.views.question)[about]}</p>`)}</div>`;

/** @param {Results<"question">} results */
function outlook(results) {
  const {
    words: { predict: words },
    views: {
      question: { count },
    },
  } = results;
  if (!count) return html`<p>${words.tooLarge}</p>`;
  return html`<p>${fill(
    count.sd === null ? words.outlookNoMean : count.longTail ? words.outlookLongTail : words.outlook,
    {
      median: plain(count.median),
      mean: significant(count.mean),
      sd: significant(count.sd),
      name: intervalName(results),
      from: plain(count.interval[0]),
      to: plain(count.interval[1]),
      coverage: percent(count.coverage, 3),
    },
  )}</p>`;
}

/** @param {Setting} setting */
function forming(setting) {
  const {
    words,
    spec: { data },
  } = setting;
  if ("sum" in data || isEmpty(data) || likelihoodShown(setting)?.simpler) return nothing;
  return html`<p>${words.predict.forming}</p>${figure(setting, "forming", { controls: ["first-observations"] })}
    ${live(setting, ["sequence"], (results) => results.views.sequence && html`<p>${formingText(results, results.views.sequence)}</p>`)}`;
}

/** @type {import("./index.js").Section} */
export const predict = {
  name: "predict",
  advanced: true,
  render: (setting) => html`<p>${setting.words.predict.intro}</p>
    ${equation(tex`P(\tilde{y} \mid y) = \int_0^\infty P(\tilde{y} \mid \lambda)\, p(\lambda \mid y)\, d\lambda`)}
    ${mainSliders(setting)} ${row(intervalFields(setting), sliders(setting, ["future-exposure", "threshold"]))}
    ${sideBySide(question(setting, "above", "rate"), question(setting, "predictive", "count"))}
    ${live(setting, ["question"], outlook)} ${cautions(setting)} ${forming(setting)}`,
};
