// ArviZ's summary table, with the true values under the draws' where they are known.
import { html, nothing } from "lit";
import { drawSummaries, intervalOf, summaryColumns } from "../export/csv.js";
import { estimateFormat, significant } from "../i18n/format.js";
import { rHatText } from "../i18n/sentences.js";
import { parametersOf } from "../likelihoods/index.js";
import { define } from "./definition.js";
import { verdictNotes } from "./parts.js";

/** @import { Verdict } from "../../build/wasm/core.js" */
/** @import { Voice } from "../i18n/sentences.js" */

/** @param {Voice} voice @param {{ mean: number | null, sd: number | null, hdi: number[], eti: number[] }} estimate */
function estimateCells({ shown, moreDigits }, estimate) {
  const ends = intervalOf(estimate, shown.interval);
  return [estimate.mean, estimate.sd, ...ends].map(estimateFormat(ends, moreDigits));
}

/** @param {Voice} voice @param {Omit<ReturnType<typeof drawSummaries>[number], "name">} summary @param {Verdict} verdict */
export const drawCells = (voice, summary, verdict) => [
  ...estimateCells(voice, summary),
  ...[summary.mcseMean, summary.mcseSd].map((error) => significant(error, 2)),
  // Rounding up could reach a limit that the verdict says is missed.
  ...[summary.essBulk, summary.essTail].map((size) => (size === null ? significant(null) : String(Math.floor(size)))),
  rHatText(summary.rHat, verdict),
];

/** @param {import("./definition.js").Look<"mcmc" | "verdict" | "quadrature" | "answer" | "drawErrors">} look */
function table(look) {
  const { words, shown } = look;
  const { mcmc, verdict, quadrature, answer, drawErrors } = look.views;
  if (!mcmc || !verdict || !drawErrors) return nothing;
  const signed = (/** @type {number | null} */ x) =>
    x === null ? significant(x) : `${x > 0 ? "+" : ""}${Math.abs(x) < 100 ? x.toFixed(2) : significant(x, 3)}`;
  const symbols = Object.fromEntries(parametersOf(shown).map(({ name, symbol }) => [name, symbol]));
  const lines = [
    ...drawSummaries({ mcmc, quadrature }).map((summary) => ({
      label: `${symbols[summary.name]}, MCMC`,
      cells: drawCells(look, summary, verdict),
      kind: mcmc.failed ? "failed" : "",
    })),
    {
      label: `λ, ${words.sources[answer.source === "exact" ? "exact" : "quadrature"]}`,
      cells: estimateCells(look, answer),
      kind: "",
    },
    { label: words.summary.errorRow, cells: [signed(drawErrors.mean), signed(drawErrors.sd)], kind: "" },
  ];
  const columns = summaryColumns(shown.probability, shown.interval);
  // On a narrow screen the styles turn the table on its side.
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${words.summary.table}><table class="summary" part="table">
    <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${lines.map(
      ({ label, cells, kind }) =>
        html`<tr class=${kind}><th scope="row">${label}</th>${columns.map((_, i) => html`<td>${cells[i] ?? ""}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

export const summary = define({
  name: "summary",
  views: ["mcmc", "verdict", "quadrature", "answer", "drawErrors"],
  title: (words) => words.summary.table,
  absent: ({ words, views }) => !views.mcmc && words.mcmc.off,
  describe: () => "",
  notes: (look) => verdictNotes(look, look.views.verdict),
  content: table,
});
