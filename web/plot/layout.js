// Scales, ticks and margins, from arithmetic alone: measuring text would force a layout at every move.
import { ticks } from "d3-array";
import { plain } from "../i18n/format.js";

/** @import { Axis } from "./scene.js" */
/** @typedef {{ width: number, height: number, type: number }} Size `type` is the font's size. */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const usualType = 12;

/** Enough for the widest of the systems' sans-serifs. @param {string} text @param {number} type */
export const widthOf = (text, type) => text.length * type * (/[a-z]{2}/.test(text) ? 0.57 : 0.64);

/** From values to positions, and back. @param {Axis} axis @param {number[]} range */
function scaleOf({ log, domain }, [from, to]) {
  const [forth, back] = log ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = domain.map((end) => forth(end));
  return Object.assign((/** @type {number} */ value) => from + ((to - from) * (forth(value) - low)) / (high - low), {
    domain,
    invert: (/** @type {number} */ position) => back(low + ((high - low) * (position - from)) / (to - from)),
  });
}

/** @param {number} value @param {Axis} axis */
const textOf = (value, { log, shownAs }) =>
  shownAs
    ? plain(shownAs.to(value), 9)
    : log && /^\d0{5,}$/.test(String(value))
      ? value.toExponential().replace("+", "")
      : plain(value, 14);

/** @param {Axis} axis @param {number} count @returns {number[]} */
function roundValues({ domain: [low, high], whole, log, ticks: given, shownAs }, count) {
  if (given) return given;
  if (shownAs) {
    const domain = [low, high].map((end) => Math.min(Math.max(shownAs.to(end), 1e-300), 1e300));
    return roundValues({ label: "", domain, log: true }, count)
      .map(shownAs.from)
      .filter((at) => at >= low && at <= high);
  }
  const [from, to] = [low, high].map(Math.log10);
  if (!log || to - from < 1.2) return ticks(low, high, count).filter((value) => !whole || Number.isInteger(value));
  const multiples = to - from < count / 2 ? [1, 3] : [1];
  return ticks(Math.floor(from), to, Math.min(count, Math.ceil(to - from)))
    .filter(Number.isInteger)
    .flatMap((power) => multiples.map((multiple) => Number(`${multiple}e${power}`)))
    .filter((value) => value >= low && value <= high);
}

/** Each name, cut short to its slot; if those are too narrow for any, every so many. @param {string[]} names @param {number} slot @param {(text: string) => number} room */
function namedTicks(names, slot, room) {
  const stride = Math.max(Math.ceil((0.6 * room("")) / slot), 1);
  return names.flatMap((name, value) => {
    let text = name.slice(0, 40);
    while (text.length > 3 && room(text) > stride * slot + room("") / 3) text = `${text.slice(0, -2)}…`;
    return value % stride === 0 ? { value, text } : [];
  });
}

/**
 * The most that leave `room` between neighbours, on an axis of this `length`; failing that, the outer two or one alone.
 * @param {Axis} axis
 * @param {(texts: string[]) => number} length
 * @param {(text: string) => number} room
 */
function ticksOf(axis, length, room) {
  if (axis.names) return namedTicks(axis.names, length([]) / axis.names.length, room);
  const scale = scaleOf(axis, [0, 1]);
  /** @type {Array<{ value: number, text: string }>} */
  let crowded = [];
  for (let count = Math.max(Math.round(length([]) / room("0.0")), 2); count > 0; count--) {
    const found = roundValues(axis, count).map((value) => ({ value, text: textOf(value, axis) }));
    if (found.length < Math.min(2, crowded.length)) break;
    const pixels = length(found.map(({ text }) => text));
    const fits = found
      .slice(1)
      .every(
        ({ value, text }, i) =>
          pixels * (scale(value) - scale(found[i].value)) >= (room(text) + room(found[i].text)) / 2,
      );
    if (fits || axis.ticks) return found;
    crowded = found;
  }
  return crowded.length > 2 && length(crowded.map(({ text }) => text)) > 2.2 * room(crowded[1].text)
    ? [crowded[0], ...crowded.slice(-1)]
    : crowded.slice(crowded.length >> 1).slice(0, 1);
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
  const yTicks = ticksOf(
    up,
    () => bottom - top,
    () => 2.4 * type,
  );
  // Room for four characters at least, so that new ticks on one axis seldom move the other.
  const margin =
    Math.max(...["0.00", ...yTicks.map(({ text }) => text)].map((text) => widthOf(text, type))) + 0.7 * type;
  /** The axis's ends, which leave room for a tick on either. @param {string[]} texts */
  function endsFor(texts) {
    const overhang = Math.max(0, ...texts.map((text) => widthOf(text, type) / 2 + 1));
    return [Math.max(margin, overhang), width - Math.max(0.9 * type, overhang)];
  }
  const xTicks = ticksOf(
    across,
    (texts) => endsFor(texts).reduce((from, to) => to - from),
    (text) => Math.max(widthOf(text, type) + 1.5 * type, 3.4 * type),
  );
  const [left, right] = endsFor(across.names ? [] : xTicks.map(({ text }) => text));
  return {
    x: scaleOf(across, [left, right]),
    y: scaleOf(up, [bottom, top]),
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
