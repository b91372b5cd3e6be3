import { draw, frame, uprights } from "./frame.js";
import { styles } from "./palette.js";

/** @import { Panel } from "../../build/wasm/core.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Figure, Size } from "./frame.js" */
/** @import { Role } from "./palette.js" */

/**
 * @typedef {object} CurveOptions
 * @property {string} [x] The axes' labels; lambda and its density by default.
 * @property {string} [y]
 * @property {boolean} [log]
 * @property {Partial<Record<Role, string>>} [labels] In place of the usual ones.
 * @property {Array<{ role: Role, at: number | null, label: string }>} [rules]
 */

/**
 * Densities and other curves, with shaded stretches and marked values.
 * @param {Panel} panel
 * @param {CurveOptions} options
 * @param {Words} words
 * @param {Size} size
 * @returns {Figure}
 */
export function curvesFigure({ range, ceiling, curves }, { x = "λ", y, log, labels, rules = [] }, words, size) {
  const drawn = curves.map((curve) => ({ ...curve, role: /** @type {Role} */ (curve.role) }));
  const marked = rules.flatMap(({ at, ...rule }) =>
    at !== null && at >= range[0] && at <= range[1] ? [{ at, ...rule }] : [],
  );
  /** @type {Partial<Record<Role, string>>} */
  const names = { ...words.legend, ...labels };
  const order = Object.keys(styles);
  return {
    plot: frame(size, { label: x, domain: range, log }, { label: y ?? words.axes.density, domain: [0, ceiling] }, [
      ...drawn.map((curve) => draw(curve.x, curve.y, styles[curve.role], { clip: true })),
      ...marked.map(({ role, at }) => uprights([at], styles[role])),
    ]),
    legend: [
      ...[...drawn]
        .sort((a, b) => order.indexOf(a.role) - order.indexOf(b.role))
        .map(({ role }) => ({ ...styles[role], label: names[role] ?? "" })),
      ...marked.map(({ role, label }) => ({ ...styles[role], label })),
    ],
  };
}
