import { html } from "lit";
import { summaryColumns } from "../export/csv.js";
import { fill, percent, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { cautions, equation, otherParameters, runStatus, verdict } from "./parts.js";
import { summaryTable } from "./summary-table.js";

/** @type {import("./index.js").Section} */
export const summary = {
  name: "summary",
  lead: ({ words }) => html`<p>${words.summary.intro}</p>`,
  body(results) {
    const {
      words,
      shown,
      views: { mcmc, verdict: found },
    } = results;
    if (!mcmc) return runStatus(results);
    const [mean, sd, lower, upper, ...diagnostics] = summaryColumns(shown.probability);
    const meanings = Object.values(words.summary.columns);
    const terms = [mean, sd, `${lower}, ${upper}`, ...diagnostics];
    return html`${verdict(words, found)} ${summaryTable(results)} ${otherParameters(results)} ${cautions(results)}
      <p>${words.summary.errors}</p>
      <dl>${terms.map((term, i) => html`<div><dt>${term}</dt><dd>${fill(meanings[i], { probability: percent(shown.probability) })}</dd></div>`)}</dl>
      ${equation(tex`\mathrm{MCSE} = \frac{\mathrm{sd}}{\sqrt{\mathrm{ESS}}} = ${significant(mcmc.summary.lambda.mcseMean, 2)}`)}`;
  },
};
