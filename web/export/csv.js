// A result as CSV.
import { percent } from "../i18n/format.js";

/** @import { Result } from "../api/types.js" */

const rowsPerPart = 5000;

/** A spreadsheet would run a label that starts as a formula does. @param {string} label */
const asText = (label) => `"${label.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
/** @param {string} name */
const nameCell = (name) => (/^\w+$/.test(name) ? name : asText(name));

/**
 * The draws in the layout of R's posterior package, a few thousand rows at a time. Without MCMC, the header alone.
 * @param {{ mcmc: { draws: Record<string, Float64Array[] | null> } | null }} result
 */
export function* drawsCsv({ mcmc }) {
  const parameters = Object.entries(mcmc?.draws ?? { lambda: [] }).flatMap(([name, chains]) =>
    chains ? { name, chains } : [],
  );
  yield `.chain,.iteration,.draw,${parameters.map(({ name }) => nameCell(name))}\n`;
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

/**
 * Each group's rate, then their difference and ratio, each with the probabilities asked of it.
 * @param {import("../../build/wasm/core.js").Comparison} comparison
 * @param {import("../api/types.js").Spec} spec
 * @param {string[]} names
 */
export function comparisonCsv({ a, b, difference, ratio, probabilityGreater }, { probability, regions }, names) {
  const rates = [a, b].map(({ mean, sd, median, eti, hdi }, i) => [
    `lambda_${"ab"[i]}`,
    asText(names[i]),
    mean,
    sd,
    median,
    ...eti,
    ...hdi,
  ]);
  const contrasts = Object.entries({ difference, ratio }).map(([name, { mean, sd, median, eti, region }]) => {
    const ends = Object(regions)[name] ?? [null, null];
    return [
      name,
      "",
      mean,
      sd,
      median,
      ...eti,
      "",
      "",
      probabilityGreater,
      ...ends,
      region?.below,
      region?.inside,
      region?.above,
    ];
  });
  const head = [
    "parameter",
    "group",
    "mean",
    "sd",
    "median",
    ...endNames("eti", probability),
    ...endNames("hdi", probability),
  ];
  head.push("p_a_greater", "region_lower", "region_upper", "p_below", "p_inside", "p_above");
  return `${[head, ...rates, ...contrasts].map((cells) => head.map((_, i) => cells[i])).join("\n")}\n`;
}

/**
 * Each parameter of a regression, with a coefficient's rate ratio.
 * @param {import("../../build/wasm/core.js").RegressionFit} fit
 * @param {number} coefficients How many of its parameters are.
 * @param {import("../api/types.js").Spec} spec
 */
export function regressionCsv({ names, parameters, verdict }, coefficients, { probability }) {
  const ends = endNames("eti", probability);
  const head = [
    "parameter",
    ...summaryColumns(probability, "hdi"),
    "status",
    "median",
    ...ends,
    "p_positive",
    "ratio",
    ...ends.map((end) => `ratio_${end}`),
  ];
  const rows = parameters.map(
    ({ mean, sd, hdi, mcseMean, mcseSd, essBulk, essTail, rHat, median, eti, probabilityPositive, ratio }, k) => [
      nameCell(names[k]),
      ...[
        mean,
        sd,
        ...hdi,
        mcseMean,
        mcseSd,
        essBulk,
        essTail,
        rHat,
        verdict.grade === "fine" ? "ok" : verdict.grade,
        median,
        ...eti,
      ],
      ...(k < coefficients ? [probabilityPositive, ratio.median, ...ratio.eti] : Array(4).fill(null)),
    ],
  );
  return `${[head, ...rows].join("\n")}\n`;
}
