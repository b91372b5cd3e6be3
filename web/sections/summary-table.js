// ArviZ's summary table, with the true values under the draws' where they are known.
import { html, nothing } from "lit";
import { summaryColumns } from "../export/csv.js";
import { resolving, significant } from "../i18n/format.js";

/** @import { Summary } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/** @param {Pick<Summary, "sd" | "hdi"> & { mean: number | null }} estimate */
function estimateCells({ mean, sd, hdi }) {
  const show = resolving(Math.max(hdi[1] - hdi[0], sd ?? 0));
  return [show(mean), significant(sd, 3), ...hdi.map(show)];
}

/** @param {Summary} summary */
const drawCells = (summary) => [
  ...estimateCells(summary),
  ...[summary.mcseMean, summary.mcseSd].map((error) => significant(error, 2)),
  ...[summary.essBulk, summary.essTail].map((size) => size?.toFixed(0) ?? significant(null)),
  significant(summary.rHat),
];

/** @param {Results} results */
export function summaryTable({ words, shown, views: { mcmc, exact, quadrature, drawErrors } }) {
  if (!mcmc) return nothing;
  const truth = exact ?? quadrature;
  const signed = (/** @type {number | null} */ x) =>
    x === null ? significant(x) : `${x > 0 ? "+" : ""}${x.toFixed(2)}`;
  const { lambda, phi } = mcmc.summary;
  const kind = mcmc.failed ? "failed" : "";
  const lines = [
    { label: "λ, MCMC", cells: drawCells(lambda), kind },
    ...(phi ? [{ label: "φ, MCMC", cells: drawCells(phi), kind }] : []),
    ...(truth
      ? [
          {
            label: `λ, ${exact ? words.sources.exact : words.sources.quadrature}`,
            cells: estimateCells(truth),
            kind: "",
          },
        ]
      : []),
    ...(drawErrors
      ? [{ label: words.summary.errorRow, cells: [signed(drawErrors.mean), signed(drawErrors.sd)], kind: "" }]
      : []),
  ];
  const columns = summaryColumns(shown.probability);
  // On a narrow screen the styles turn the table on its side.
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${words.summary.table}><table class="summary">
    <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${lines.map(
      ({ label, cells, kind }) =>
        html`<tr class=${kind}><th scope="row">${label}</th>${columns.map((_, i) => html`<td>${cells[i] ?? ""}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}
