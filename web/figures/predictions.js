// Figures of a threshold, of the next count, and of the posterior as it forms.
import { fill, plain, probability } from "../i18n/format.js";
import { formingText, intervalName, questionTexts } from "../i18n/sentences.js";
import { styles } from "../plot/palette.js";
import { bars, enclosing, heightAxis, uprights } from "../plot/scene.js";
import { define } from "./definition.js";
import { thresholdHandle } from "./handles.js";
import {
  chapterNotes,
  countAxis,
  curveMark,
  dataNotes,
  densityAxes,
  edgesOf,
  key,
  rule,
  shade,
  there,
  withClipping,
} from "./parts.js";

/** @import { CountFigure } from "../../build/wasm/core.js" */
/** @import { Scene } from "../plot/scene.js" */
/** @import { Look } from "./parts.js" */

export const above = define({
  name: "above",
  views: ["question", "dataWarnings"],
  controls: ["threshold", "prior"],
  title: (words, look) => withClipping(words.predict.rateFigure, words, look?.views.question.rate),
  describe: (look) => questionTexts(look, look.views.question).rate,
  notes: (look) => dataNotes(look, look.views.dataWarnings),
  scene(look) {
    const { rate, threshold, rateAbove } = look.views.question;
    const [curve] = rate.curves;
    const { x, y } = densityAxes(look, rate);
    const inView = threshold >= rate.range[0] && threshold <= rate.range[1];
    return {
      x: inView ? { ...x, needs: enclosing([there(x.needs), [threshold, threshold]]) } : x,
      y,
      marks: [
        shade("above", curve, [threshold, Infinity]),
        ...rule("threshold", threshold, ""),
        curveMark(curve, look.words.axes.density),
      ],
      legend: [key("above", `P(λ > ${plain(threshold)}): ${probability(rateAbove)}`)],
      handles: [thresholdHandle(look, threshold)],
    };
  },
});

/** @param {Look} look @param {CountFigure} counts @param {number | null} threshold Counts above it are marked. @returns {Scene} */
function countScene(look, { bins, masses, interval: [first, last] }, threshold) {
  const { words } = look;
  const edges = edgesOf(bins);
  const from = threshold === null ? -1 : edges.findIndex((edge) => edge > Math.floor(threshold));
  const split = from < 0 ? masses.length : from;
  const reads = words.axes.probability;
  return {
    x: countAxis(look, bins, masses),
    y: { ...heightAxis(words.axes.probability, Math.max(...masses)), unit: bins.width },
    marks: [
      // Unseen, so that the bars on both sides of a threshold are read, and leave a copy, as one.
      bars("masses", styles.bars, edges, masses, { unseen: true, reads, ghost: true }),
      bars("below", styles.bars, edges.slice(0, split + 1), masses.slice(0, split)),
      bars("above", styles.above, edges.slice(split), masses.slice(split), { opacity: 0.75 }),
      uprights("interval", styles.marker, [first - 0.5, last + 0.5]),
      ...rule("threshold", threshold === null ? null : Math.floor(threshold) + 0.5, ""),
    ],
    legend: [
      { ...key("marker", `${words.legend.predictiveInterval} [${plain(first)}, ${plain(last)}]`), name: "interval" },
    ],
    handles: threshold === null ? [] : [thresholdHandle(look, threshold, bins.width)],
  };
}

export const predictive = define({
  name: "predictive",
  views: ["question", "dataWarnings"],
  controls: ["threshold", "prior"],
  curves: ["interval"],
  title: (words) => words.predict.countFigure,
  absent: ({ words, views }) => !views.question.count && words.predict.tooLarge,
  describe: (look) => questionTexts(look, look.views.question).count,
  notes: (look) => dataNotes(look, look.views.dataWarnings),
  scene(look) {
    const {
      shown,
      options,
      views: { question },
    } = look;
    // In a lecturer's page, a threshold that nobody mentions would only puzzle.
    const asked = !options.bare || typeof shown.threshold === "number" || options.controls?.includes("threshold");
    const scene = countScene(look, there(question.count), asked ? question.threshold : null);
    if (asked)
      scene.legend?.unshift(key("above", `P(y > ${plain(question.threshold)}): ${probability(question.countAbove)}`));
    return scene;
  },
});

export const priorPredictive = define({
  name: "prior-predictive",
  views: ["priorPredictive"],
  controls: ["prior"],
  curves: ["interval"],
  beforeData: true,
  title: (words) => words.prior.predictiveFigure,
  absent: ({ words, views }) => !views.priorPredictive && words.predict.tooLarge,
  describe: (look) =>
    fill(look.words.answer.interval, {
      name: intervalName(look),
      interval: `[${there(look.views.priorPredictive)
        .interval.map((end) => plain(end))
        .join(", ")}]`,
    }),
  scene: (look) => countScene(look, there(look.views.priorPredictive), null),
});

export const forming = define({
  name: "forming",
  views: ["sequence"],
  controls: ["first-observations"],
  curves: ["previous", "current", "final", "interval"],
  title: (words, look) => withClipping(words.predict.formingFigure, words, look?.views.sequence?.panel),
  absent: ({ words, views }) => !views.sequence && words.figure.needsCounts,
  describe: (look) => formingText(look, there(look.views.sequence)),
  notes: chapterNotes,
  scene(look) {
    const { panel, answer } = there(look.views.sequence);
    /** @type {Record<string, string>} */
    const names = look.words.legend;
    const [current] = panel.curves;
    return {
      ...densityAxes(look, panel),
      marks: [
        shade("interval", current, answer.interval),
        ...panel.curves.map((curve) => curveMark(curve, names[curve.role], { ghost: curve === current })),
      ],
      legend: panel.curves.map(({ role }) => key(role, names[role])),
    };
  },
});
