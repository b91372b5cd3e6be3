// What all figures share: axes that follow the data, and marks drawn from typed arrays.
import { areaY, dot, line, rect, ruleX, ruleY } from "@observablehq/plot";
import { plain } from "../i18n/format.js";

/** @import { Markish, PlotOptions, ScaleOptions } from "@observablehq/plot" */
/** @import { Bins } from "../../build/wasm/core.js" */
/** @import { Style } from "./palette.js" */

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Style & { label: string }} LegendItem */
/** @typedef {{ plot: PlotOptions, legend: LegendItem[] }} Figure */
/** @typedef {{ label: string, domain: number[], whole?: boolean, log?: boolean, ticks?: number[], format?: (x: number) => string }} Axis */
/** @typedef {ArrayLike<number>} Values */

const characterWidth = 7;

/** Round values within the domain, about `count` of them. @param {Axis} axis @param {number} count */
function ticksOf({ domain, whole, log, ticks }, count) {
  if (ticks) return ticks;
  const [low, high] = log ? domain.map(Math.log10) : domain;
  if (log && high - low < 1.2) return ticksOf({ label: "", domain }, count);
  const rough = Math.max((high - low) / count, whole || log ? 1 : 0);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((multiple) => multiple * decade >= 0.75 * rough) ?? 10);
  const first = Math.ceil(low / step);
  const values = Array.from(
    { length: Math.min(Math.floor(high / step) - first + 1, 20) },
    (_, i) => (first + i) * step,
  );
  const scaled =
    log && high - low < 2.5
      ? [first - 1, ...values].flatMap((power) => [1, 3].map((m) => power + Math.log10(m)))
      : values;
  return log ? scaled.filter((x) => x >= low && x <= high).map((power) => 10 ** power) : scaled;
}

/** @param {Axis} axis @param {number} count */
function scaleOf(axis, count) {
  const [low, high] = axis.domain;
  // A chain that never moves still needs an axis.
  const domain = high > low ? axis.domain : [low - Math.abs(low) / 20, low + (Math.abs(low) / 20 || 1)];
  const ticks = ticksOf({ ...axis, domain }, count);
  const tickFormat = axis.format ?? ((/** @type {number} */ x) => plain(x, 14));
  const longest = characterWidth * Math.max(1, ...ticks.map((tick) => tickFormat(tick).length));
  /** @type {ScaleOptions} */
  const scale = {
    type: axis.log ? "log" : "linear",
    label: axis.label,
    labelArrow: "none",
    tickSize: 4,
    domain,
    ticks,
    tickFormat,
  };
  return { scale, longest };
}

/**
 * @param {Size} size
 * @param {Axis} x
 * @param {Axis} y
 * @param {Markish[]} marks
 * @returns {PlotOptions}
 */
export function frame({ width, height }, x, y, marks) {
  const vertical = scaleOf(y, height / 55);
  const marginLeft = vertical.longest + 12;
  const { longest } = scaleOf(x, 5);
  const horizontal = scaleOf(x, Math.max(1.5, (width - marginLeft) / Math.max(longest * 1.6 + 14, 58)));
  return {
    width,
    height,
    marginLeft,
    marginRight: Math.max(10, longest / 2),
    marginTop: 24,
    marginBottom: 38,
    x: { ...horizontal.scale, labelAnchor: "center", labelOffset: 33, line: true },
    y: vertical.scale,
    marks,
  };
}

/** @param {Values} values */
const rows = (values) => ({ length: values.length });

/** @param {Values} x @param {Values} y @param {Style} style @param {object} [options] */
export function draw(x, y, { colour, shape, dash }, options) {
  const channels = /** @type {{ x: number[], y: number[] }} */ ({ x, y });
  if (shape === "area") return areaY(rows(x), { ...channels, fill: colour, fillOpacity: 0.3, clip: true, ...options });
  if (shape === "dot") return dot(rows(x), { ...channels, fill: colour, r: 2.6, ...options });
  if (shape === "cross") return dot(rows(x), { ...channels, stroke: colour, symbol: "times", r: 4, ...options });
  return line(rows(x), {
    ...channels,
    stroke: colour,
    strokeWidth: 2,
    strokeDasharray: dash,
    strokeLinecap: "butt",
    clip: true,
    ...options,
  });
}

/** @param {Style} style */
const stroke = ({ colour, dash }) => ({ stroke: colour, strokeWidth: 1.5, strokeDasharray: dash });

/** Vertical lines. @param {Values} x @param {Style} style @param {object} [options] */
export const uprights = (x, style, options) => ruleX(Array.from(x), { ...stroke(style), ...options });
/** Horizontal lines. @param {Values} y @param {Style} style @param {object} [options] */
export const levels = (y, style, options) => ruleY(Array.from(y), { ...stroke(style), strokeWidth: 1, ...options });

/**
 * Bars between consecutive edges.
 * @param {Values} edges
 * @param {Values} y
 * @param {Style} style
 * @param {object} [options]
 */
export function bars(edges, y, { colour }, options) {
  const [x1, x2] = [Array.from(edges).slice(0, -1), Array.from(edges).slice(1)];
  return rect(rows(y), {
    x1,
    x2,
    y1: 0,
    y2: Array.from(y),
    fill: colour,
    fillOpacity: 0.55,
    insetLeft: 0.5,
    insetRight: 0.5,
    ...options,
  });
}

/** @param {Bins} bins */
export const edgesOf = ({ first, width, size }) => Array.from({ length: size + 1 }, (_, i) => first - 0.5 + i * width);
/** @param {Bins} bins */
export const centresOf = (bins) =>
  edgesOf(bins)
    .slice(1)
    .map((edge) => edge - bins.width / 2);
/** @param {Bins} bins @param {string} label @returns {Axis} */
export const countAxis = (bins, label) => ({
  label,
  domain: [Math.max(bins.first, 0) - 0.5, edgesOf(bins)[bins.size]],
  whole: true,
});
/** From 0 to just above the tallest. @param {string} label @param {...Values} lists @returns {Axis} */
export const heightAxis = (label, ...lists) => ({
  label,
  domain: [0, 1.06 * Math.max(...lists.flatMap((list) => Array.from(list)))],
});
