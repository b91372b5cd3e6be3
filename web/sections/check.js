import { html, nothing } from "lit";
import { row, select } from "../controls/fields.js";
import { labelOf } from "../controls/lab.js";
import { checkOf, modelsText, statisticNames, statisticText, straysText } from "../figures/checks.js";
import { likelihoods } from "../likelihoods/index.js";
import { likelihoodShown, objections, otherParameters, runVerdict } from "./parts.js";
import { figure, live, mainSliders, sideBySide } from "./placing.js";

/** @import { Results, Setting } from "./index.js" */

/** @param {Results<"fit">} results @param {(typeof statisticNames)[number]} name */
function opinion(results, name) {
  if (!results.views.fit) return nothing;
  const verdict = /** @type {"low" | "fine" | "high"} */ (checkOf(results, name).verdict);
  return html`<p class="verdict ${verdict === "fine" ? "fine" : "caution"}">
    <strong>${results.words.check.statistics[name][verdict]}</strong> ${statisticText(results, name)}</p>`;
}

/** @param {Results<"fit">} results */
function reading(results) {
  const { check } = results.words;
  return results.views.fit
    ? html`<p>${check.rootogramHelp} ${straysText(results)}</p>`
    : html`<p class="verdict caution">${check.impossible}</p>`;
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
    const { words, spec, store } = setting;
    const options = likelihoods.map(
      ({ name }) => /** @type {[string, string]} */ ([name, words.likelihoods[name].name]),
    );
    const statistics = statisticNames.map(
      (name) => html`<div>${figure(setting, name)}${live(setting, ["fit"], (results) => opinion(results, name))}</div>`,
    );
    return html`<p>${words.check.intro}</p>
      ${row(select("likelihood", labelOf(words, "likelihood"), options, spec.likelihood, (name) => store.change("likelihood", name)))}
      ${live(setting, ["dataWarnings"], (results) => objections(results, results.views.dataWarnings))}
      ${mainSliders(setting)} ${figure(setting, "rootogram")} ${live(setting, ["fit"], reading)}
      ${sideBySide(...statistics)} ${richerModel(setting)}`;
  },
};
