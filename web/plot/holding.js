// When an axis keeps its domain. One that followed the marks would change its ticks and leave the curve where it was.

/** @import { Axis } from "./scene.js" */

/** How far beyond the marks an axis widens, so that it need not do so again at the next move. */
const stride = 0.4;
/** Marks that fill less of the axis than this are hard to read. */
const leastShare = 0.4;

/**
 * @param {number[] | undefined} held
 * @param {Axis} axis
 * @param {boolean} dragging
 * @returns {number[]} `held` itself if it stays.
 */
export function nextDomain(held, axis, dragging) {
  if (!held || !axis.needs) return axis.domain;
  const [from, to, low, high, least, most] = [...held, ...axis.domain, ...axis.needs].map((x) =>
    axis.log ? Math.log(x) : x,
  );
  const fits = least >= from && most <= to;
  if (!dragging) return fits && high - low >= leastShare * (to - from) ? held : axis.domain;
  if (fits) return held;
  const room = stride * (high - low);
  const widened = [low - room, high + room].map((x) => (axis.log ? Math.exp(x) : x));
  const floor = axis.least ?? -Infinity;
  return [least < from ? Math.max(widened[0], floor) : held[0], most > to ? widened[1] : held[1]];
}
