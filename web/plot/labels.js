// Puts each label beside its mark, at the first place that is inside the frame and clear of the rest.
import { widthOf } from "./layout.js";
import { heightAt } from "./paths.js";

/** @import { Layout } from "./layout.js" */
/** @import { Mark } from "./scene.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */

/** Top left corners, the best first. @param {Mark} mark @param {Layout} layout @param {number} width @returns {number[][]} */
function placesFor(mark, layout, width) {
  const { x, y, type } = layout;
  const gap = type / 2;
  const [low, high] = x.domain;
  if (mark.kind === "uprights") {
    const at = x(mark.x[0]);
    if (!(mark.x[0] >= low && mark.x[0] <= high)) return [];
    return [0, 1, 2, 3, 4, 5].flatMap((row) =>
      [at + gap, at - gap - width].map((left) => [left, layout.top + 1.3 * row * type]),
    );
  }
  const visible = Array.from(mark.x, (_, i) => i).filter(
    (i) => mark.x[i] >= low && mark.x[i] <= high && y(mark.y[i]) >= layout.top,
  );
  if (visible.length === 0) return [];
  const peak = visible.reduce((best, i) => (mark.y[i] > mark.y[best] ? i : best));
  const flanks = [0.9, 0.7, 0.5, 0.3, 0.15].flatMap((share) => {
    const above = visible.filter((i) => mark.y[i] >= share * mark.y[peak]);
    const [first, last] = [above[0], above[above.length - 1]];
    return [gap, 3 * gap].flatMap((distance) => [
      [x(mark.x[last]) + distance, y(mark.y[last]) - 1.4 * type],
      [x(mark.x[first]) - distance - width, y(mark.y[first]) - 1.4 * type],
    ]);
  });
  const over = y(mark.y[peak]) - 1.6 * type;
  const centred = Math.min(Math.max(x(mark.x[peak]) - width / 2, layout.left + gap), layout.right - width);
  return [[centred, over], ...flanks, [centred, over - 1.3 * type]];
}

/** @param {Mark} mark @param {Box} box @param {Layout} layout */
function crosses(mark, box, { x, y }) {
  if (mark.kind === "uprights") return x(mark.x[0]) > box.left && x(mark.x[0]) < box.right;
  if (mark.kind !== "line") return false;
  const heights = Array.from({ length: 13 }, (_, i) =>
    y(heightAt(mark, x.invert(box.left + (i * (box.right - box.left)) / 12))),
  );
  // A spike may fit between those points.
  const [from, to] = [x.invert(box.left), x.invert(box.right)];
  for (let i = 0; i < mark.x.length; i++) if (mark.x[i] > from && mark.x[i] < to) heights.push(y(mark.y[i]));
  return Math.min(...heights) < box.bottom && Math.max(...heights) > box.top;
}

/** @param {import("./scene.js").Scene} scene @param {Layout} layout */
export function placeLabels({ marks, handles = [] }, layout) {
  const ring = 0.6 * layout.type;
  /** @type {Box[]} */
  const taken = handles.flatMap(({ x, y }) => {
    const [across, up] = [layout.x(x), layout.y(y ?? 0)];
    return y === undefined ? [] : { left: across - ring, right: across + ring, top: up - ring, bottom: up + ring };
  });
  /** @param {Box} box */
  const cost = (box) => {
    const outside =
      box.left < layout.left || box.right > layout.width || box.top < layout.top - 1 || box.bottom > layout.bottom;
    const overlaps = taken.some(
      (other) => box.left < other.right && box.right > other.left && box.top < other.bottom && box.bottom > other.top,
    );
    return outside || overlaps ? Infinity : marks.filter((mark) => crosses(mark, box, layout)).length;
  };
  return [...marks].reverse().flatMap((mark) => {
    if (!mark.label) return [];
    const width = widthOf(mark.label, layout.type);
    let [best, least] = [/** @type {Box | null} */ (null), Infinity];
    for (const [left, top] of placesFor(mark, layout, width)) {
      const box = { left, right: left + width, top, bottom: top + 1.2 * layout.type };
      const here = cost(box);
      if (here < least) [best, least] = [box, here];
      if (least === 0) break;
    }
    if (!best) return [];
    taken.push(best);
    return { mark, x: Math.round((best.left + best.right) / 2), y: Math.round(best.top + 0.95 * layout.type) };
  });
}
