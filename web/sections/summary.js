import { html, nothing } from "lit";
import { summaryColumns } from "../export/csv.js";
import { fill, percent, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { cautions, otherParameters, runVerdict } from "./parts.js";
import { equation, figure, live, mainSliders } from "./placing.js";

/** @param {import("./index.js").Results<"mcmc">} results */
function glossary({ words, shown, views: { mcmc } }) {
  if (!mcmc) return nothing;
  const [mean, sd, lower, upper, ...diagnostics] = summaryColumns(shown.probability, shown.interval);
  const meanings = Object.values({
    ...words.summary.columns,
    ...(shown.interval === "eti" && { hdi: words.summary.eti }),
  });
  const terms = [mean, sd, `${lower}, ${upper}`, ...diagnostics];
  return html`<p>${words.summary.errors}</p>
    <dl>${terms.map((term, i) => html`<div><dt>${term}</dt><dd>${fill(meanings[i], { probability: percent(shown.probability) })}</dd></div>`)}</dl>
    ${equation(tex`\mathrm{MCSE} = \frac{\mathrm{sd}}{\sqrt{\mathrm{ESS}}} = ${significant(mcmc.summary.lambda.mcseMean, 2)}`)}`;
}

/** @type {import("./index.js").Section} */
export const summary = {
  name: "summary",
  render: (setting) => html`<p>${setting.words.summary.intro}</p>${mainSliders(setting)}
    ${figure(setting, "summary")} ${runVerdict(setting)} ${otherParameters(setting)} ${cautions(setting)}
    ${live(setting, ["mcmc"], glossary)}`,
};
