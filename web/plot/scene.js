// A figure as data: two axes, marks and a legend.

/** @import { Style } from "./palette.js" */
/** @typedef {ArrayLike<number>} Values */

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {number[]} domain The one that suits the marks.
 * @property {number[]} [needs] What must stay in view. With it, the axis keeps its domain for as long as it can.
 * @property {number} [least] It is never widened below this.
 * @property {unknown} [unit] A kept domain means nothing once this has changed.
 * @property {boolean} [whole]
 * @property {boolean} [log]
 * @property {number[]} [ticks]
 * @property {string[]} [names] Those of categories at 0, 1 and so on, which are then its ticks.
 * @property {{ to(position: number): number, from(value: number): number }} [shownAs] Its ticks are round values of another quantity.
 * @property {(value: number) => string} [say] How a position is read out.
 */

/**
 * @typedef {object} Mark
 * @property {string} name Its node's key, and its `part`.
 * @property {"line" | "trace" | "area" | "ribbon" | "dots" | "bars" | "stems" | "uprights" | "levels"} kind
 * @property {Style} style
 * @property {Values} x For bars, their edges.
 * @property {Values} y
 * @property {Values | number} [base] Where bars, stems and a ribbon start.
 * @property {number[]} [within] The stretch of an area.
 * @property {number} [size] A line's width or a dot's radius.
 * @property {number} [opacity]
 * @property {number} [symbol] Which of the shapes of dot.
 * @property {string} [of] It is switched off, or singled out, with this other mark.
 * @property {string} [label] Written beside it.
 * @property {string} [reads] What its value is called when it is read out.
 * @property {Values} [values] What is read out, where that is not `y`.
 * @property {boolean} [unseen] It is only read out, or copied.
 * @property {boolean} [ghost] It leaves a faint copy where a drag began.
 */

/**
 * @typedef {object} Handle A point that can be dragged along the x axis.
 * @property {string} name
 * @property {string} label
 * @property {string} of The mark that it moves.
 * @property {number} x
 * @property {number} [y] Half-way up without one.
 * @property {number} value As it is announced.
 * @property {number} [step] A key's.
 * @property {(x: number) => [path: string, value: unknown]} to The change of the spec that puts it there.
 */

/** @typedef {Style & { label: string, name?: string, title?: string, press?: "switch" | "single" }} LegendItem */
/** @typedef {{ x: Axis, y: Axis, marks: Mark[], legend?: LegendItem[], handles?: Handle[] }} Scene */

/** @param {Mark["kind"]} kind @returns {(name: string, style: Style, x: Values, y: Values, more?: Partial<Mark>) => Mark} */
const markOf = (kind) => (name, style, x, y, more) => ({ name, kind, style, x, y, ...more });

export const line = markOf("line");
export const trace = markOf("trace");
export const area = markOf("area");
export const ribbon = markOf("ribbon");
export const dots = markOf("dots");
export const bars = markOf("bars");
export const stems = markOf("stems");
/** Across the whole frame. @type {(name: string, style: Style, x: Values, more?: Partial<Mark>) => Mark} */
export const uprights = (name, style, x, more) => markOf("uprights")(name, style, x, [], more);
/** @type {(name: string, style: Style, y: Values) => Mark} */
export const levels = (name, style, y) => markOf("levels")(name, style, [], y);

/** From 0 to the tallest, with room for it to grow and for a label. @param {string} label @param {number} tallest @returns {Axis} */
export const heightAxis = (label, tallest) => ({ label, domain: [0, 1.2 * tallest], needs: [0, tallest] });

/** @param {number[][]} ranges */
export const enclosing = (ranges) => [
  Math.min(...ranges.map(([from]) => from)),
  Math.max(...ranges.map(([, to]) => to)),
];

/** The part of `range` in which a curve, or bars, can be told from the axis. @param {Values} x @param {Values} y @param {number} top @param {number[]} range */
export function inSight(x, y, top, [from, to]) {
  let [first, last] = [0, y.length - 1];
  while (first < last && y[first] < 0.03 * top) first++;
  while (last > first && y[last] < 0.03 * top) last--;
  return [x[first], x[last + x.length - y.length]].map((end) => Math.min(Math.max(end, from), to));
}
