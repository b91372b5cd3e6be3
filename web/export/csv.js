// A result as CSV. Every cell is a number or a fixed name, so none needs quoting.
import { percent } from "../i18n/format.js";

/** @import { Result } from "../api/types.js" */

const rowsPerPart = 5000;

/**
 * The draws in the layout of R's posterior package, a few thousand rows at a time. Without MCMC, the header alone.
 * @param {Pick<Result, "mcmc">} result
 */
export function* drawsCsv({ mcmc }) {
  const parameters = Object.entries(mcmc?.draws ?? { lambda: [] }).flatMap(([name, chains]) =>
    chains ? { name, chains } : [],
  );
  yield `.chain,.iteration,.draw,${parameters.map(({ name }) => name)}\n`;
  for (const [chain, draws] of parameters[0].chains.entries()) {
    for (let first = 0; first < draws.length; first += rowsPerPart) {
      const rows = Array.from(draws.subarray(first, first + rowsPerPart), (_, offset) => {
        const i = first + offset;
        return `${chain + 1},${i + 1},${chain * draws.length + i + 1},${parameters.map(({ chains }) => chains[chain][i])}\n`;
      });
      yield rows.join("");
    }
  }
}

/** @param {string} kind @param {number} probability */
const endNames = (kind, probability) =>
  [1 - probability, 1 + probability].map((twice) => `${kind}_${percent(twice / 2)}`);

/** @param {{ hdi: number[], eti: number[] }} estimate @param {string} kind */
export const intervalOf = ({ hdi, eti }, kind) => (kind === "eti" ? eti : hdi);

/** ArviZ's names, which the page's table shows too. @param {number} probability @param {string} kind Of the interval. */
export const summaryColumns = (probability, kind) => [
  "mean",
  "sd",
  ...endNames(kind, probability),
  "mcse_mean",
  "mcse_sd",
  "ess_bulk",
  "ess_tail",
  "r_hat",
];

/**
 * Each sampled parameter's summary, less the moments of one that has none: those of its draws only follow the seed.
 * @param {Pick<Result, "mcmc" | "quadrature">} result
 */
export const drawSummaries = ({ mcmc, quadrature }) =>
  Object.entries(mcmc?.summary ?? {}).flatMap(([name, summary]) => {
    if (!summary) return [];
    const absent = !quadrature.parameters[name]?.hasMoments && { mean: null, sd: null, mcseMean: null, mcseSd: null };
    return { name, ...summary, ...absent };
  });

/**
 * ArviZ's summary of each sampled parameter, then the exact or integrated answers. An undefined value is an empty cell.
 * @param {Pick<Result, "mcmc" | "exact" | "quadrature">} result
 * @param {number} probability That of the result's intervals.
 * @param {string} [kind] The interval that comes first. The other comes last.
 */
export function summaryCsv(result, probability, kind = "hdi") {
  const { mcmc, exact, quadrature } = result;
  const other = kind === "hdi" ? "eti" : "hdi";
  /** @type {(name: string, method: string, status: unknown, found: Partial<ReturnType<typeof drawSummaries>[number]>) => unknown[]} */
  const row = (name, method, status, { mean, sd, median, hdi, eti, mcseMean, mcseSd, essBulk, essTail, rHat }) => {
    const ends = { hdi: hdi ?? Array(2).fill(null), eti: eti ?? [] };
    const diagnostics = [mcseMean, mcseSd, essBulk, essTail, rHat];
    return [
      name,
      method,
      mean,
      sd,
      ...intervalOf(ends, kind),
      ...diagnostics,
      status,
      median,
      ...intervalOf(ends, other),
    ];
  };
  const rows = [
    ["parameter", "method", ...summaryColumns(probability, kind), "status", "median", ...endNames(other, probability)],
    ...drawSummaries(result).map((found) =>
      row(found.name, "mcmc", mcmc?.verdict === "fine" ? "ok" : mcmc?.verdict, found),
    ),
    row("lambda", exact ? "exact" : "quadrature", "ok", exact ?? quadrature),
    ...Object.entries(quadrature.parameters).flatMap(([name, found]) =>
      found && name !== "lambda" ? [row(name, "quadrature", "ok", found)] : [],
    ),
  ];
  return `${rows.join("\n")}\n`;
}
