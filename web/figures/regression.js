// A regression's data with its bands, before and after the data, and the counts in their order that lead to one.
import { fromCore } from "../api/outcome.js";
import { labelOf } from "../controls/lab.js";
import { explain } from "../i18n/explain.js";
import { fill, percent, significant } from "../i18n/format.js";
import { predictorName, stopText } from "../i18n/regression.js";
import { rateMeasure } from "../i18n/units.js";
import { chainStyle, styles } from "../plot/palette.js";
import { dots, line, ribbon, stems } from "../plot/scene.js";
import { define } from "./definition.js";
import { hasExposure, there, verdictNotes } from "./parts.js";

/** @import { Curves } from "../../build/wasm/core.js" */
/** @import { Style } from "../plot/palette.js" */
/** @import { Axis, Scene } from "../plot/scene.js" */
/** @import { Look, Note } from "./definition.js" */

/** Why there is no model, if so. @param {Pick<Look<"regressionModel">, "words" | "views">} look */
export function noModel({ words, views }) {
  const { problem } = views.regressionModel;
  return problem ? explain(words.problems, fromCore(problem), labelOf(words, problem.field)) : false;
}

/** @param {Pick<Look<"regressionFit">, "words" | "views">} look */
export const objectionTexts = ({ words, views }) =>
  there(views.regressionFit).objections.map(({ code, value }) =>
    fill(Object(words.regression)[code], { value: significant(value, 3) }),
  );

/** @typedef {Look<"regressionModel" | "regressionFit">} Fitted */

/** What every figure of a fit has. */
export const ofFit = {
  controls: ["slope-mean", "slope-sd"],
  /** @param {Fitted} look */
  absent: (look) => noModel(look) || (!look.views.regressionFit && look.words.mcmc.off),
  /** @param {Fitted} look @returns {Note[]} */
  notes: (look) => [
    ...verdictNotes(look, there(look.views.regressionFit).verdict, true),
    ...objectionTexts(look).map((text) => ({ grade: "caution", headline: look.words.figure.misfit, text })),
  ],
};

/** @param {Look<never>} look @param {number[]} values @param {boolean} [log] @returns {Axis} */
function rateAxis(look, values, log) {
  const needs = [Math.min(...values), Math.max(...values)];
  const room = (needs[1] - needs[0]) / 12;
  const { regression, axes } = look.words;
  return {
    label: rateMeasure(look) || (hasExposure(look) ? regression.rate : axes.count),
    domain: log ? [needs[0] / 1.5, needs[1] * 1.5] : [Math.max(needs[0] - room, 0), needs[1] + room],
    needs,
    least: 0,
    log,
    say: significant,
  };
}

/** @param {string} label @param {ArrayLike<number>} x In rising order. @returns {Axis} */
function numberAxis(label, x) {
  const [low, high] = [x[0], x[x.length - 1]];
  return { label, domain: [low - (high - low) / 25, high + (high - low) / 25], whole: high - low > 2 };
}

/** @param {Look<"regressionModel">} look @param {Curves} curves @param {Style} alone The style of a single series. @returns {Scene} */
function bandScene(look, { focus, by, x, series, exposure }, alone, log = false) {
  const {
    words: { regression: words },
    shown,
  } = look;
  const { predictors } = there(look.views.regressionModel.design);
  const { name = "", levels = [""] } = focus === null ? {} : predictors[focus];
  const all = series.flatMap(({ data, rate, count }) => [
    ...data.y,
    ...rate.lower,
    ...rate.upper,
    ...count.lower,
    ...count.upper,
  ]);
  // A logarithmic axis has no 0, and the tails of vague priors go on for ever.
  const floor = Math.max(Math.min(0.3 / exposure, ...all.filter((y) => y > 0)), 1e-4 / exposure);
  const height = (/** @type {number} */ y) => Math.min(log ? Math.max(y, floor) : y, 1e15 / exposure);
  const slot = 0.8 / series.length;
  const styleOf = (/** @type {number} */ i) =>
    by === null ? alone : { ...chainStyle(i), dash: [undefined, "7 4", "2 3", "9 3 2 3"][i % 4] };
  const labels = series.map(({ at }) =>
    by === null ? words.rate : `${predictors[by].name} = ${stopText(predictors[by], at)}`,
  );
  const layers = series.map(({ data, median, rate, count }, i) => {
    const style = styleOf(i);
    const solid = { ...style, dash: undefined };
    const at = levels.length > 0 ? x.map((place) => place + slot * (i + 0.5) - 0.4) : x;
    /** @type {(part: string, band: typeof rate, opacity: number, size: number) => import("../plot/scene.js").Mark} */
    const band = (part, { lower, upper }, opacity, size) =>
      (levels.length > 0 ? stems : ribbon)(part, solid, at, upper.map(height), {
        base: lower.map(height),
        opacity,
        size,
      });
    // The golden ratio spreads equal counts evenly.
    const spread =
      levels.length > 0 ? data.x.map((place, row) => at[place] + 0.6 * slot * (((row * 0.618) % 1) - 0.5)) : data.x;
    const estimate = { reads: labels[i], values: median, symbol: i, size: 5 };
    return [
      band("predictive", count, 0.13, Math.min(48, 150 / (x.length * series.length))),
      band("interval", rate, levels.length > 0 ? 0.9 : 0.3, 4),
      dots("data", by === null ? styles.quadrature : solid, spread, data.y.map(height), {
        symbol: i,
        size: data.x.length > 200 ? 1.5 : 2.6,
        opacity: data.x.length > 30 ? 0.4 : 0.75,
      }),
      ...(levels.length > 0 ? [] : [line("fitted", style, at, median.map(height), { ghost: by === null })]),
      dots("fitted", solid, at, median.map(height), { ...estimate, unseen: levels.length === 0 }),
    ];
  });
  const level = { level: percent(shown.probability) };
  const label = name && predictorName(look, name);
  const colour = by === null ? alone.colour : "currentColor";
  return {
    x:
      levels.length > 0
        ? { label, domain: [-0.5, x.length - 0.5], names: levels, say: (at) => levels[Math.round(at)] }
        : numberAxis(label, x),
    y: { ...rateAxis(look, all.map(height), log), unit: `${name} ${by}` },
    marks: layers[0].flatMap((_, layer) => layers.map((marks) => marks[layer])),
    legend: [
      ...(by === null
        ? [{ ...styles.quadrature, name: "data", label: words.data }]
        : labels.map((text, i) => ({ ...styleOf(i), label: text }))),
      { colour, shape: "area", name: "interval", label: fill(words.rateBand, level) },
      { colour, shape: "wash", name: "predictive", label: fill(words.countBand, level) },
    ],
  };
}

/** @param {Look<never>} look @param {ArrayLike<number>} heights */
const fromTo = ({ words }, heights) =>
  fill(words.regression.description, { from: significant(heights[0]), to: significant(heights[heights.length - 1]) });

const curves = ["data", "fitted", "interval", "predictive"];

export const regression = define({
  name: "regression",
  views: ["regressionModel", "regressionFit", "regressionCurves"],
  ...ofFit,
  curves,
  showsProgress: true,
  title: (words) => words.regression.fitted,
  describe: (look) =>
    there(look.views.regressionCurves)
      .series.map(({ median }) => fromTo(look, median))
      .join(" "),
  scene: (look) => bandScene(look, there(look.views.regressionCurves), styles.posterior),
});

export const regressionPrior = define({
  name: "regression-prior",
  views: ["regressionModel", "regressionPrior"],
  controls: ofFit.controls,
  curves,
  absent: noModel,
  title: (words) => words.regression.beforeData,
  describe(look) {
    const { lower, upper } = there(look.views.regressionPrior).series[0].rate;
    return fromTo(look, [Math.min(...lower), Math.max(...upper)]);
  },
  scene: (look) => bandScene(look, there(look.views.regressionPrior), styles.prior, true),
});

export const inOrder = define({
  name: "in-order",
  views: ["inOrder"],
  stature: "short",
  absent: ({ words, views, shown }) =>
    (views.inOrder.x.length === 0 || "frequency" in shown.data) && words.figure.needsCounts,
  title: (words) => words.regression.inOrder,
  describe: (look) => fromTo(look, look.views.inOrder.y),
  scene(look) {
    const { x, y } = look.views.inOrder;
    const { order, data } = look.words.regression;
    return {
      x: numberAxis(order, x),
      y: rateAxis(look, [...y]),
      marks: [dots("data", styles.point, x, y, { reads: data })],
    };
  },
});
