// Figures of whole numbers: the sample, and the next count.
import { fill, plain, significant } from "../i18n/format.js";
import { bars, centresOf, countAxis, draw, edgesOf, frame, heightAxis, uprights } from "./frame.js";
import { styles } from "./palette.js";

/** @import { Bins, CountFigure, Views } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Figure, Size } from "./frame.js" */

/** @param {Bins} bins @param {Words} words */
export const binnedLabel = (bins, words, label = words.axes.count) =>
  bins.width > 1 ? fill(words.axes.binned, { label, width: plain(bins.width) }) : label;

/**
 * @param {NonNullable<Views["histogram"]>} histogram
 * @param {{ mean: number, exposed: boolean }} sample
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function sampleFigure({ bins, observed, expected, lambda, simulated }, { mean, exposed }, words, size) {
  const rate = simulated ? plain(lambda) : significant(lambda);
  return {
    plot: frame(size, countAxis(bins, binnedLabel(bins, words)), heightAxis(words.axes.share, observed, expected), [
      bars(edgesOf(bins), observed, styles.bars),
      draw(centresOf(bins), expected, styles.expected, { r: 3.4 }),
      uprights([mean], styles.sampleMean),
    ]),
    legend: [
      { ...styles.bars, label: words.sample.observed },
      { ...styles.expected, label: exposed ? `Poisson(λt), λ = ${rate}` : `Poisson(λ = ${rate})` },
      { ...styles.sampleMean, label: `${words.legend.sampleMean} ${significant(mean)}` },
    ],
  };
}

/**
 * @param {CountFigure} counts
 * @param {number | null} threshold Counts above it are marked.
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function predictiveFigure({ bins, masses, interval: [first, last] }, threshold, words, size) {
  const edges = edgesOf(bins);
  const x = countAxis(bins, binnedLabel(bins, words));
  edges[0] = x.domain[0];
  const from = threshold === null ? -1 : edges.findIndex((edge) => edge > Math.floor(threshold));
  const split = from < 0 ? masses.length : from;
  const ends = [first - 0.5, last + 0.5];
  return {
    plot: frame(size, x, heightAxis(words.axes.probability, masses), [
      bars(edges.slice(0, split + 1), masses.slice(0, split), styles.bars),
      bars(edges.slice(split), masses.slice(split), styles.above, { stroke: styles.above.colour }),
      uprights(ends, styles.marker),
    ]),
    legend: [
      ...(threshold === null ? [] : [{ ...styles.above, label: `y > ${plain(threshold)}` }]),
      { ...styles.marker, label: `${words.legend.predictiveInterval} [${plain(first)}, ${plain(last)}]` },
    ],
  };
}
