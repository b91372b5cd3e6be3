import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { likelihoodChoice } from "../controls/regression.js";
import { checkOf, modelsText, statisticNames, statisticText, straysText } from "../figures/checks.js";
import { dataCautions, likelihoodShown, otherParameters, runVerdict } from "./parts.js";
import { figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Setting } from "./index.js" */

/** @typedef {Parameters<typeof straysText>[0]} Checked */

/** @param {Checked} checked @param {(typeof statisticNames)[number]} name */
function opinion(checked, name) {
  if (!checked.views.fit) return nothing;
  const verdict = /** @type {"low" | "fine" | "high"} */ (checkOf(checked, name).verdict);
  return html`<p class="verdict ${verdict === "fine" ? "fine" : "caution"}">
    <strong>${checked.words.check.statistics[name][verdict]}</strong> ${statisticText(checked, name)}</p>`;
}

/** @param {Checked} checked */
function reading(checked) {
  const { check } = checked.words;
  return checked.views.fit
    ? html`<p>${check.rootogramHelp} ${straysText(checked)}</p>`
    : html`<p class="verdict caution">${check.impossible}</p>`;
}

/** @param {Setting} setting @param {"fit" | "regressionCheck"} view */
export function predictiveChecks(setting, view) {
  const shown = (/** @type {string} */ name) => figure(setting, view === "fit" ? name : `regression-${name}`);
  /** @param {(checked: Checked) => unknown} write */
  const said = (write) => live(setting, [view], ({ words, views }) => write({ words, views: { fit: views[view] } }));
  const statistics = statisticNames.map(
    (name) => html`<div>${shown(name)}${said((checked) => opinion(checked, name))}</div>`,
  );
  return [shown("rootogram"), said(reading), sideBySide(...statistics)];
}

/** What a likelihood beyond the chapter's adds. @param {Setting} setting */
function richerModel(setting) {
  const likelihood = likelihoodShown(setting);
  if (!likelihood?.simpler) return nothing;
  const others = likelihood.parameters.map(({ name }) => name);
  const chains = [undefined, ...others].flatMap((parameter) =>
    ["trace", "rank"].map((name) => figure(setting, name, { parameter })),
  );
  return html`${live(setting, ["answer", "chapterAnswer"], (results) => html`<p class="answer">${modelsText(results)}</p>`)}
    ${figure(setting, "models")} <p>${setting.words.likelihoods[likelihood.name].parameters}</p> ${otherParameters(setting)}
    ${runVerdict(setting)} ${figure(setting, "summary")} ${sideBySide(...chains)}
    ${others.map((parameter) => figure(setting, "joint", { parameter }))}`;
}

/** @type {import("./index.js").Section} */
export const check = {
  name: "check",
  render(setting) {
    const { words } = setting;
    return html`<p>${words.check.intro}</p>
      ${row(likelihoodChoice(setting))}
      ${dataCautions(setting)} ${mainSliders(setting)} ${predictiveChecks(setting, "fit")} ${richerModel(setting)}`;
  },
};
