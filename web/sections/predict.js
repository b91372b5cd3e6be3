import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { intervalFields, sliders } from "../controls/named.js";
import { questionFields } from "../controls/questions.js";
import { decimal, fill, percent, plain } from "../i18n/format.js";
import { intervalName, questionTexts } from "../i18n/sentences.js";
import { tex } from "../i18n/tex.js";
import { oneAtATime } from "./forming.js";
import { answerBox, cautions } from "./parts.js";
import { equation, figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Setting} setting @param {string} name @param {"rate" | "count"} about */
export const question = (setting, name, about) => html`<div>${figure(setting, name)}
  ${live(setting, ["question"], (results) => answerBox(results, questionTexts(results, results.views.question)[about]))}</div>`;

/** @param {Results<"question">} results */
export function outlook(results) {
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
      mean: decimal(count.mean, results.moreDigits),
      sd: decimal(count.sd, results.moreDigits),
      name: intervalName(results),
      from: plain(count.interval[0]),
      to: plain(count.interval[1]),
      coverage: percent(count.coverage, 3),
    },
  )}</p>`;
}

/** @type {import("./index.js").Section} */
export const predict = {
  name: "predict",
  render: (setting) => html`<p>${setting.words.predict.intro}</p>
    ${equation(tex`P(\tilde{y} \mid y) = \int_0^\infty P(\tilde{y} \mid \lambda)\, p(\lambda \mid y)\, d\lambda`)}
    ${mainSliders(setting)} ${row(intervalFields(setting), sliders(setting, ["future-exposure"]), questionFields(setting))}
    ${sideBySide(question(setting, "above", "rate"), question(setting, "predictive", "count"))}
    ${live(setting, ["question"], outlook)} ${cautions(setting)} ${setting.alone?.includes("forming") ? nothing : oneAtATime(setting)}`,
};
