// What a scene says at one position.
import { bisectCenter, bisectRight, least } from "d3-array";
import { digitsToResolve, rounded, significant } from "../i18n/format.js";
import { heightAt } from "./paths.js";

/** @import { Mark, Scene } from "./scene.js" */

/** The positions that keys step through. @param {Scene} scene */
export function stopsOf({
  marks,
  x: {
    domain: [low, high],
  },
}) {
  const mark = marks.find(({ reads }) => reads !== undefined);
  if (!mark) return [];
  if (mark.kind === "line" || mark.y.length > 60)
    return Array.from({ length: 51 }, (_, i) => low + ((high - low) * i) / 50);
  const stops = Array.from(mark.y, (_, i) => (mark.kind === "bars" ? (mark.x[i] + mark.x[i + 1]) / 2 : mark.x[i]));
  return stops.filter((stop) => stop >= low && stop <= high);
}

/** The mark's own position nearest to `at`, and its value there. @param {Mark} mark @param {number} at @returns {number[] | null} */
function pointAt(mark, at) {
  if (mark.kind === "line") return at >= mark.x[0] ? [at, heightAt(mark, at)] : null;
  const { values = mark.y } = mark;
  const nearest = bisectCenter(mark.x, at);
  if (mark.kind !== "bars") return [mark.x[nearest], values[nearest]];
  const bar = bisectRight(mark.x, at) - 1;
  return bar in mark.y ? [(mark.x[bar] + mark.x[bar + 1]) / 2, values[bar]] : null;
}

/**
 * @param {Scene} scene
 * @param {number} at
 * @param {number} [height] Of several traces, the nearest to this is read.
 * @returns {{ x: number, lines: string[] } | null}
 */
export function readAt({ marks, x, y }, at, height = 0) {
  const digitsOf = (/** @type {number} */ value) => digitsToResolve(value, (x.domain[1] - x.domain[0]) / 10, 3);
  // The curves are read at the very number that is shown.
  const shown = rounded(at, digitsOf(at));
  const points = marks.flatMap((mark) => {
    const point = mark.reads !== undefined && mark.x.length > 0 && pointAt(mark, shown);
    return point ? { mark, point } : [];
  });
  const nearest = least(points, ({ point }) => Math.abs(point[1] - height));
  if (!nearest) return null;
  const read = nearest.mark.kind === "trace" ? [nearest] : points;
  const [position] = read[0].point;
  /** A curve is known between its points to about a thousandth of the frame, and not at all far above it. @param {number} value */
  const ofCurve = (value) =>
    value < 2e-3 * y.domain[1]
      ? "≈ 0"
      : value > y.domain[1]
        ? `> ${significant(0.95 * y.domain[1], 2)}`
        : `≈ ${significant(Number(value.toPrecision(2)), 2)}`;
  const values = read.map(
    ({ mark, point }) =>
      `${mark.reads} ${mark.kind === "line" ? ofCurve(point[1]) : `= ${y.say?.(point[1]) ?? significant(point[1], 3)}`}`,
  );
  return {
    x: position,
    lines: [
      x.say?.(position) ??
        `${x.label.replace(/ \(.*/, "")} = ${x.whole ? Math.round(position) : significant(position, digitsOf(position))}`,
      ...values,
    ],
  };
}
