// A result as CSV. Every cell is a number or a fixed name, so none needs quoting.
import { percent } from "../i18n/format.js";

/** @import { Result } from "../api/types.js" */

const rowsPerPart = 5000;

/**
 * The draws in the layout of R's posterior package, a few thousand rows at a time. Without MCMC, the header alone.
 * @param {Pick<Result, "mcmc">} result
 */
export function* drawsCsv({ mcmc }) {
  const { lambda = [], phi } = mcmc?.draws ?? {};
  yield `.chain,.iteration,.draw,lambda${phi ? ",phi" : ""}\n`;
  for (const [chain, draws] of lambda.entries()) {
    for (let first = 0; first < draws.length; first += rowsPerPart) {
      const rows = Array.from(draws.subarray(first, first + rowsPerPart), (value, offset) => {
        const i = first + offset;
        return `${chain + 1},${i + 1},${chain * draws.length + i + 1},${value}${phi ? `,${phi[chain][i]}` : ""}\n`;
      });
      yield rows.join("");
    }
  }
}

/** ArviZ's names, which the page's table shows too. @param {number} probability */
export function summaryColumns(probability) {
  const ends = [1 - probability, 1 + probability].map((twice) => `hdi_${percent(twice / 2)}`);
  return ["mean", "sd", ...ends, "mcse_mean", "mcse_sd", "ess_bulk", "ess_tail", "r_hat"];
}

/**
 * ArviZ's summary of each sampled parameter, then the exact or integrated answer. An undefined value is an empty cell.
 * @param {Pick<Result, "mcmc" | "exact" | "quadrature">} result
 * @param {number} probability That of the result's intervals.
 */
export function summaryCsv({ mcmc, exact, quadrature }, probability) {
  const rows = [`parameter,method,${summaryColumns(probability)},status`];
  for (const [parameter, summary] of Object.entries(mcmc?.summary ?? {})) {
    if (!summary) continue;
    const { mean, sd, hdi, mcseMean, mcseSd, essBulk, essTail, rHat } = summary;
    const status = mcmc?.failed ? "failed" : "ok";
    rows.push([parameter, "mcmc", mean, sd, ...hdi, mcseMean, mcseSd, essBulk, essTail, rHat, status].join());
  }
  const truth = exact ?? quadrature;
  if (truth) rows.push(`lambda,${exact ? "exact" : "quadrature"},${[truth.mean, truth.sd, ...truth.hdi]},,,,,,ok`);
  return `${rows.join("\n")}\n`;
}
