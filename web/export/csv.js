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

/** ArviZ's names, which the page's table shows too. @param {number} probability */
export const summaryColumns = (probability) => [
  "mean",
  "sd",
  ...endNames("hdi", probability),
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
 */
export function summaryCsv(result, probability) {
  const { mcmc, exact, quadrature } = result;
  const status = mcmc?.verdict === "fine" ? "ok" : mcmc?.verdict;
  const blank = (/** @type {number} */ cells) => Array(cells).fill(null);
  const truth = exact ?? quadrature;
  const rows = [
    ["parameter", "method", ...summaryColumns(probability), "status", "median", ...endNames("eti", probability)],
    ...drawSummaries(result).map(({ name, mean, sd, hdi, mcseMean, mcseSd, essBulk, essTail, rHat, median, eti }) => [
      name,
      "mcmc",
      mean,
      sd,
      ...hdi,
      mcseMean,
      mcseSd,
      essBulk,
      essTail,
      rHat,
      status,
      median,
      ...eti,
    ]),
    [
      "lambda",
      exact ? "exact" : "quadrature",
      truth.mean,
      truth.sd,
      ...truth.hdi,
      ...blank(5),
      "ok",
      truth.median,
      ...truth.eti,
    ],
    ...Object.entries(quadrature.parameters).flatMap(([name, found]) =>
      found && name !== "lambda" ? [[name, "quadrature", ...blank(9), "ok", found.median, ...found.eti]] : [],
    ),
  ];
  return `${rows.join("\n")}\n`;
}
