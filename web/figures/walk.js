import { bars, draw, frame, uprights } from "./frame.js";
import { styles } from "./palette.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Figure, Size } from "./frame.js" */

/**
 * One Metropolis step over the histogram of the steps so far.
 * @param {Views["walk"]} walk
 * @param {number} step From 0.
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function walkFigure({ logit, steps, target, edges, heights }, step, words, size) {
  const bins = edges.length - 1;
  const [curve] = target.curves;
  /** @type {(x: number, logDensity: number, style: import("./palette.js").Style) => import("@observablehq/plot").Markish[]} */
  const stem = (x, logDensity, style) => [
    uprights([x], style, { y1: 0, y2: Math.exp(logDensity), strokeWidth: 2.5, clip: true }),
    x >= target.range[0] && x <= target.range[1]
      ? draw([x], [Math.exp(logDensity)], { ...style, shape: "dot" }, { r: 5 })
      : null,
  ];
  const x = { label: logit ? words.axes.logit : "log λ", domain: target.range };
  return {
    plot: frame(size, x, { label: words.axes.density, domain: [0, 1.25 * target.ceiling] }, [
      bars(edges, heights.subarray(step * bins, (step + 1) * bins), styles.band, { fillOpacity: 0.4, clip: true }),
      draw(curve.x, curve.y, styles.truth),
      ...stem(steps.from[step], steps.fromLogDensity[step], styles.here),
      ...stem(steps.proposal[step], steps.proposalLogDensity[step], styles.proposal),
    ]),
    legend: [
      { ...styles.truth, label: words.legend.posterior },
      { ...styles.here, label: words.metropolis.here },
      { ...styles.proposal, label: words.metropolis.proposal },
      { ...styles.band, label: words.metropolis.soFar },
    ],
  };
}
