// Figures of MCMC chains.
import { fill } from "../i18n/format.js";
import { draw, frame, levels, uprights } from "./frame.js";
import { chainStyle, styles } from "./palette.js";

/** @import { ChainFigures, Views } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Figure, Size } from "./frame.js" */

/** @type {Array<import("@observablehq/plot").SymbolType>} */
const chainSymbols = ["circle", "square", "triangle", "diamond"];

/** @param {number} chains @param {Words} words */
const chainLegend = (chains, words) =>
  Array.from({ length: chains }, (_, i) => ({ ...chainStyle(i), label: fill(words.legend.chain, { number: i + 1 }) }));

/**
 * @param {ChainFigures["trace"]} trace
 * @param {{ symbol: string, logarithmic: boolean }} parameter
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function traceFigure({ chains, divergent, length, range }, parameter, words, size) {
  const x = { label: words.axes.draw, domain: [0, length], whole: true };
  const tickTop = parameter.logarithmic
    ? range[0] * (range[1] / range[0]) ** 0.06
    : range[0] + 0.06 * (range[1] - range[0]);
  return {
    plot: frame(size, x, { label: parameter.symbol, domain: range, log: parameter.logarithmic }, [
      ...chains.map((chain, i) =>
        draw(chain.x, chain.y, chainStyle(i), {
          strokeWidth: 0.8,
          strokeOpacity: 0.7,
          strokeLinejoin: "bevel",
          clip: false,
        }),
      ),
      divergent.length > 0 ? uprights(divergent, { ...styles.observed }, { y1: range[0], y2: tickTop }) : null,
    ]),
    legend: [
      ...chainLegend(chains.length, words),
      ...(divergent.length > 0 ? [{ ...styles.observed, label: words.legend.divergent }] : []),
    ],
  };
}

/**
 * ArviZ's `vlines`: a row per chain, with stems from the level that perfect mixing would give.
 * @param {ChainFigures["ranks"]} ranks
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function rankFigure({ centres, counts, level, total }, words, size) {
  const furthest = Math.max(level, ...counts.flat().map((count) => Math.abs(count - level)));
  const rows = counts.map((_, chain) => chain + 1);
  const marks = counts.flatMap((chain, i) => {
    const tips = chain.map((count) => rows[i] + (0.7 * (count - level)) / furthest);
    const { colour } = chainStyle(i);
    return [
      uprights(centres, { colour, shape: "line" }, { y1: rows[i], y2: tips }),
      draw(centres, tips, { colour, shape: "dot" }, { symbol: chainSymbols[i % 4] }),
    ];
  });
  const y = { label: words.axes.chain, domain: [0.3, counts.length + 0.7], ticks: rows };
  return {
    plot: frame(size, { label: words.axes.rank, domain: [0, total], whole: true }, y, [
      levels(rows, styles.marker),
      ...marks,
    ]),
    legend: [{ ...styles.marker, label: words.legend.uniformLevel }],
  };
}

/** @param {Float64Array} correlations @param {Words} words @param {Size} size @returns {Figure} */
export function autocorrelationFigure(correlations, words, size) {
  const lags = Array.from(correlations.keys());
  const x = { label: words.axes.lag, domain: [-1, lags.length], whole: true };
  return {
    plot: frame(size, x, { label: words.axes.autocorrelation, domain: [Math.min(-0.1, ...correlations), 1] }, [
      levels([0], styles.marker),
      uprights(lags, styles.draws, { y1: 0, y2: Array.from(correlations), strokeWidth: 2.5 }),
    ]),
    legend: [],
  };
}

/**
 * @param {NonNullable<Views["drawFigures"]>["joint"][number]} joint
 * @param {{ symbol: string, logarithmic: boolean }} parameter
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function jointFigure({ ordinary, divergent }, parameter, words, size) {
  const extent = (/** @type {"x" | "y"} */ axis) =>
    [Math.min, Math.max].map((end) => end(...ordinary[axis], ...divergent[axis]));
  return {
    plot: frame(
      size,
      { label: "λ", domain: extent("x") },
      { label: parameter.symbol, domain: extent("y"), log: parameter.logarithmic },
      [
        draw(ordinary.x, ordinary.y, styles.point, { r: 1.8, fillOpacity: 0.5 }),
        draw(divergent.x, divergent.y, styles.divergent),
      ],
    ),
    legend: [
      { ...styles.point, label: words.legend.draws },
      { ...styles.divergent, label: words.legend.divergent },
    ],
  };
}
