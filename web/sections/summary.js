import { html, nothing } from "lit";
import { tex } from "../element/tex.js";
import { summaryColumns } from "../export/csv.js";
import { fill, percent, significant } from "../i18n/format.js";
import { cautions, equation, runStatus, verdict } from "./parts.js";
import { summaryTable } from "./summary-table.js";

/** @type {import("./index.js").Section} */
export const summary = {
  name: "summary",
  lead: ({ words }) => html`<p>${words.summary.intro}</p>`,
  body(results) {
    const {
      words,
      shown,
      views: { mcmc, samplerWarnings = [], drawErrors, answer },
    } = results;
    if (!mcmc) return runStatus(results);
    const [mean, sd, lower, upper, ...diagnostics] = summaryColumns(shown.probability);
    const meanings = Object.values(words.summary.columns);
    const terms = [mean, sd, `${lower}, ${upper}`, ...diagnostics];
    return html`${verdict(words, samplerWarnings)} ${summaryTable(results)} ${cautions(results)}
      ${answer && answer.sd === null ? html`<p class="verdict doubtful">${words.summary.noMoments}</p>` : nothing}
      ${drawErrors ? html`<p>${words.summary.errors}</p>` : nothing}
      <dl>${terms.map((term, i) => html`<div><dt>${term}</dt><dd>${fill(meanings[i], { probability: percent(shown.probability) })}</dd></div>`)}</dl>
      ${equation(tex`\mathrm{MCSE} = \frac{\mathrm{sd}}{\sqrt{\mathrm{ESS}}} = ${significant(mcmc.summary.lambda.mcseMean, 2)}`)}`;
  },
};
