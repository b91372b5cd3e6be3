// Figures that hold the model against the data.
import { binnedLabel } from "./counts.js";
import { bars, centresOf, countAxis, draw, edgesOf, frame, heightAxis, levels, uprights } from "./frame.js";
import { styles } from "./palette.js";

/** @import { Answer, Views } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Figure, Size } from "./frame.js" */
/** @typedef {NonNullable<Views["fit"]>} Fit */

/** @param {Fit["rootogram"]} rootogram @param {Words} words @param {Size} size @returns {Figure} */
export function rootogramFigure({ bins, top, bottom, bandLower, bandUpper }, words, size) {
  const edges = edgesOf(bins);
  const all = [...top, ...bottom, ...bandLower, ...bandUpper];
  const y = { label: words.axes.rootFrequency, domain: [1.05 * Math.min(0, ...all), 1.05 * Math.max(...all)] };
  return {
    plot: frame(size, countAxis(bins, binnedLabel(bins, words)), y, [
      bars(edges, bandUpper, styles.band, { y1: Array.from(bandLower), fillOpacity: 0.3, insetLeft: 0, insetRight: 0 }),
      bars(edges, top, styles.bars, { y1: Array.from(bottom), insetLeft: 1.5, insetRight: 1.5 }),
      levels([0], styles.marker),
      draw(centresOf(bins), top, styles.expected),
    ]),
    legend: [
      { ...styles.bars, label: words.check.observedFrequency },
      { ...styles.expected, label: words.check.expectedFrequency },
      { ...styles.band, label: words.check.band },
    ],
  };
}

/** @param {Fit["checks"][number]} check @param {string} label @param {Words} words @param {Size} size @returns {Figure} */
export function statisticFigure({ name, observed, edges, shares }, label, words, size) {
  const domain = [Math.min(edges[0], observed), Math.max(edges[edges.length - 1], observed)];
  return {
    plot: frame(size, { label, domain, whole: name !== "dispersion" }, heightAxis(words.axes.share, shares), [
      bars(edges, shares, styles.bars, { insetLeft: 0, insetRight: 0, stroke: styles.bars.colour, strokeWidth: 0.5 }),
      uprights([observed], styles.observed, { strokeWidth: 2.5 }),
    ]),
    legend: [
      { ...styles.bars, label: words.check.replicates },
      { ...styles.observed, label: words.check.yourData },
    ],
  };
}

/** @param {Array<{ answer: Answer, label: string }>} answers The simpler model's, then the other's. @param {Size} size @returns {Figure} */
export function intervalsFigure(answers, size) {
  const models = answers.map((model, i) => ({ ...model, row: 2 - i, style: i === 0 ? styles.groupB : styles.groupA }));
  const ends = models.flatMap(({ answer }) => answer.interval);
  const margin = (Math.max(...ends) - Math.min(...ends)) / 20;
  const x = { label: "λ", domain: [Math.max(Math.min(...ends) - margin, 0), Math.max(...ends) + margin] };
  const marks = models.flatMap(({ answer, row, style }) => [
    draw(answer.interval, [row, row], style, { strokeWidth: 4 }),
    draw([answer.median], [row], { colour: style.colour, shape: "dot" }, { r: 5 }),
  ]);
  return {
    plot: frame(size, x, { label: "", domain: [0.4, 2.4], ticks: [] }, marks),
    legend: models.map(({ style, label }) => ({ ...style, label })),
  };
}
