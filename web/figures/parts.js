// What several figures share.
import { fill, plain } from "../i18n/format.js";
import { verdictText, warningText } from "../i18n/sentences.js";
import { eventName, rateMeasure } from "../i18n/units.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { styles } from "../plot/palette.js";
import { area, enclosing, heightAxis, inSight, line, uprights } from "../plot/scene.js";

/** @import { Bins, Panel, Verdict, Warning } from "../../build/wasm/core.js" */
/** @import { Role } from "../plot/palette.js" */
/** @import { Axis, LegendItem, Mark } from "../plot/scene.js" */
/** @import { Note } from "./definition.js" */
/** @typedef {import("./definition.js").Look<never>} Look */
/** @typedef {Panel["curves"][number]} Curve */

/** The core leaves this much room above a curve. */
const headroom = 1.06;

/** @template T @param {T} value Known to be there, since the figure is not absent. */
export const there = (value) => /** @type {NonNullable<T>} */ (value);

/** Such as "λ (errors per hour)". @param {Look} look */
export function rateLabel(look, symbol = "λ") {
  const measure = rateMeasure(look);
  return measure ? `${symbol} (${measure})` : symbol;
}

/** @param {Pick<Look, "shown">} look */
export const hasExposure = ({ shown: { data } }) =>
  "totalExposure" in data || ("exposure" in data && Boolean(data.exposure));

/** @param {string} name @param {string} label @returns {LegendItem} */
export const key = (name, label) => ({ ...styles[/** @type {Role} */ (name)], name, label });

/** @param {Curve} curve @param {string} reads @param {Partial<Mark>} [more] */
export const curveMark = ({ role, x, y }, reads, more) =>
  line(role, styles[/** @type {Role} */ (role)], x, y, { reads, ghost: true, ...more });

/** @param {Role} role @param {Curve} curve @param {number[]} within */
export const shade = (role, curve, within) => area(role, styles[role], curve.x, curve.y, { within, of: curve.role });

/** None where there is no value. @param {Role} role @param {number | null} at @param {string} label */
export const rule = (role, at, label) => (at === null ? [] : [uprights(role, styles[role], [at], { label })]);

/**
 * Axes for densities of lambda.
 * @param {Look} look
 * @param {{ range: number[], ceiling: number, curves: Curve[] }} panel
 * @returns {{ x: Axis, y: Axis }}
 */
export function densityAxes(look, { range, ceiling, curves }) {
  const needs = enclosing(curves.map(({ x, y, ceiling: own }) => inSight(x, y, own, range)));
  return {
    x: { label: rateLabel(look), domain: range, needs: curves.length > 0 ? needs : range, least: 0 },
    y: heightAxis(look.words.axes.density, ceiling / headroom),
  };
}

/** @param {string} title @param {Look["words"]} words @param {Panel | undefined} panel */
export const withClipping = (title, words, panel) => (panel?.clipped ? `${title} ${words.page.clipped}` : title);

/** @param {Bins} bins */
export const edgesOf = ({ first, width, size }) =>
  Array.from({ length: size + 1 }, (_, i) => Math.max(first + i * width, 0) - 0.5);
/** @param {Bins} bins */
export const centresOf = ({ first, width, size }) =>
  Array.from({ length: size }, (_, i) => first - 0.5 + (i + 0.5) * width);

/** @param {Look} look @param {Bins} bins @param {ArrayLike<number>} [heights] With them it holds still. @returns {Axis} */
export function countAxis(look, bins, heights) {
  const { words } = look;
  const edges = edgesOf(bins);
  const domain = [edges[0], edges[bins.size]];
  const label = eventName(look) ? `${eventName(look)} (y)` : words.axes.count;
  /** @param {number} at */
  function say(at) {
    const first = bins.first + Math.floor((at + 0.5 - bins.first) / bins.width) * bins.width;
    return bins.width > 1
      ? `${plain(Math.max(first, 0))} ≤ y ≤ ${plain(first + bins.width - 1)}`
      : `y = ${plain(first)}`;
  }
  return {
    label: bins.width > 1 ? fill(words.axes.binned, { label, width: plain(bins.width) }) : label,
    domain,
    needs: heights && inSight(edges, heights, Math.max(...Array.from(heights)), domain),
    least: -0.5,
    whole: true,
    say,
  };
}

/** @param {Look} look @param {Verdict | null} verdict @returns {Note[]} */
export function verdictNotes({ words }, verdict, isOnlyAnswer = false) {
  if (!verdict || verdict.grade === "fine") return [];
  const { grade, reasons } = verdictText(words, verdict, isOnlyAnswer);
  return [{ grade: verdict.grade, headline: grade, text: reasons }];
}

/** @param {Look} look @param {Warning[]} warnings @returns {Note[]} */
export const dataNotes = ({ words }, warnings) =>
  warnings.map((warning) => ({ grade: "caution", headline: words.figure.misfit, text: warningText(words, warning) }));

/** For a figure that keeps to the chapter's likelihood. @param {Look} look @returns {Note[]} */
export const chapterNotes = ({ words, shown }) =>
  likelihoodOf(shown).simpler
    ? [{ grade: "caution", headline: words.figure.underPoisson, text: words.likelihood.stillPoisson }]
    : [];
