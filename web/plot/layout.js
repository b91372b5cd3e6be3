// Scales, ticks and margins, from arithmetic alone: measuring text would force a layout at every move.
import { ticks } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { plain } from "../i18n/format.js";

/** @import { Axis } from "./scene.js" */
/** @typedef {{ width: number, height: number, type: number }} Size `type` is the font's size. */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const usualType = 12;

/** Enough for the widest of the systems' sans-serifs. @param {string} text @param {number} type */
export const widthOf = (text, type) => text.length * type * (/[a-z]{2}/.test(text) ? 0.57 : 0.64);

/** @param {Axis} axis @param {number} count @returns {number[]} */
function roundValues({ domain: [low, high], whole, log, ticks: given }, count) {
  if (given) return given;
  const [from, to] = [low, high].map(Math.log10);
  if (!log || to - from < 1.2) return ticks(low, high, count).filter((value) => !whole || Number.isInteger(value));
  const multiples = to - from < count / 2 ? [1, 3] : [1];
  return ticks(Math.floor(from), to, Math.min(count, Math.ceil(to - from)))
    .filter(Number.isInteger)
    .flatMap((power) => multiples.map((multiple) => Number(`${multiple}e${power}`)))
    .filter((value) => value >= low && value <= high);
}

/** As many as fit `length`, given the room that each takes. @param {Axis} axis @param {number} length @param {(text: string) => number} room */
function ticksOf(axis, length, room) {
  /** @type {Array<{ value: number, text: string }>} */
  let found = [];
  for (let count = Math.max(Math.round(length / room("0.0")), 2); count > 0; count--) {
    const fewer = roundValues(axis, count).map((value) => ({ value, text: plain(value, 14) }));
    // Crowded ticks are still better than no scale.
    if (fewer.length < Math.min(2, found.length) && found.length * room(found[0].text) < 1.6 * length) break;
    found = fewer;
    if (found.every(({ text }) => room(text) * (found.length - 1) < length)) break;
  }
  return found;
}

/** A chain that never moves still needs an axis. @param {Axis} axis @returns {Axis} */
function withWidth(axis) {
  const [low, high] = axis.domain;
  return high > low ? axis : { ...axis, domain: [low - Math.abs(low) / 20, low + (Math.abs(low) / 20 || 1)] };
}

/** @param {Axis} xAxis @param {Axis} yAxis @param {Size} size */
export function layOut(xAxis, yAxis, { width, height, type }) {
  const [across, up] = [withWidth(xAxis), withWidth(yAxis)];
  const [top, bottom] = [2.6 * type, height - 3.2 * type];
  const yTicks = ticksOf(up, bottom - top, () => 3.2 * type);
  // Room for four characters at least, so that new ticks on one axis seldom move the other.
  const left = Math.max(...["0.00", ...yTicks.map(({ text }) => text)].map((text) => widthOf(text, type))) + 0.7 * type;
  const xTicks = ticksOf(across, width - left - type, (text) => Math.max(widthOf(text, type) + 1.5 * type, 3.6 * type));
  const right = width - Math.max(0.9 * type, widthOf(xTicks.at(-1)?.text ?? "", type) / 2 + 1);
  /** @param {Axis} axis @param {number[]} range */
  const scale = ({ log, domain }, range) => (log ? scaleLog(domain, range) : scaleLinear(domain, range));
  return {
    x: scale(across, [left, right]),
    y: scale(up, [bottom, top]),
    xTicks,
    yTicks,
    left,
    right,
    top,
    bottom,
    width,
    height,
    type,
  };
}
