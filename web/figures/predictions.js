// Figures of a threshold, of the next count, and of the posterior as it forms.
import { fill, plain } from "../i18n/format.js";
import { askedBriefly, askedText, formingText, intervalName, kindAsked, questionTexts } from "../i18n/sentences.js";
import { unitName } from "../i18n/units.js";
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

/** @import { Asked, CountFigure } from "../../build/wasm/core.js" */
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
    const { question } = look.views;
    const { rate, threshold, ofRate } = question;
    const [curve] = rate.curves;
    const { x, y } = densityAxes(look, rate);
    const [from, to] = ofRate.within;
    const ends = ofRate.within.flatMap((end) => end ?? []);
    const inView = ends.filter((end) => end >= rate.range[0] && end <= rate.range[1]);
    return {
      x: { ...x, needs: enclosing([there(x.needs), ...inView.map((end) => [end, end])]) },
      y,
      marks: [
        shade("above", curve, [from ?? 0, to ?? Infinity]),
        uprights("threshold", styles.threshold, ends),
        curveMark(curve, look.words.axes.density),
      ],
      legend: [key("above", askedBriefly(look, question, ofRate, "λ"))],
      handles: kindAsked(look.shown) === "quantile" ? [] : [thresholdHandle(look, threshold)],
    };
  },
});

/**
 * @param {Look} look
 * @param {CountFigure} counts
 * @param {{ asked: Asked, threshold: number, label: string } | null} question The counts that it is about are marked.
 * @param {boolean} [withInterval]
 * @returns {Scene}
 */
function countScene(look, { bins, masses, interval: [first, last] }, question, withInterval = true) {
  const { words } = look;
  const edges = edgesOf(bins);
  const [from, to] = question?.asked.within ?? [Infinity, Infinity];
  const isAsked = (/** @type {number} */ bar) => edges[bar + 1] > (from ?? 0) && edges[bar] < (to ?? Infinity);
  const kind = kindAsked(look.shown);
  const reads = words.axes.probability;
  return {
    x: countAxis(look, bins, masses),
    y: { ...heightAxis(words.axes.probability, Math.max(...masses)), unit: bins.width },
    marks: [
      // Unseen, so that the bars on both sides of a threshold are read, and leave a copy, as one.
      bars("masses", styles.bars, edges, masses, { unseen: true, reads, ghost: true }),
      bars(
        "below",
        styles.bars,
        edges,
        masses.map((mass, bar) => (isAsked(bar) ? 0 : mass)),
      ),
      bars(
        "above",
        styles.above,
        edges,
        masses.map((mass, bar) => (isAsked(bar) ? mass : 0)),
        { opacity: 0.75 },
      ),
      uprights("interval", styles.marker, withInterval ? [first - 0.5, last + 0.5] : []),
      ...rule("threshold", question && kind === "moreThan" ? Math.floor(question.threshold) + 0.5 : null, ""),
    ],
    legend: [
      ...(question ? [key("above", question.label)] : []),
      ...(withInterval
        ? [
            {
              ...key("marker", `${words.legend.predictiveInterval} [${plain(first)}, ${plain(last)}]`),
              name: "interval",
            },
          ]
        : []),
    ],
    handles: question && kind === "moreThan" ? [thresholdHandle(look, question.threshold, bins.width)] : [],
  };
}

export const poisson = define({
  name: "poisson",
  views: ["knownPoisson"],
  controls: ["known-lambda", "threshold"],
  beforeData: true,
  title: (words) => words.poisson.figure,
  absent: ({ words, views }) => !views.knownPoisson.count && words.predict.tooLarge,
  describe: (look) => askedText(look, look.views.knownPoisson, look.views.knownPoisson.asked, "poisson"),
  scene(look) {
    const { knownPoisson: known } = look.views;
    const label = `λ = ${plain(known.lambda)}, ${askedBriefly(look, known, known.asked, "Y")}`;
    return countScene(look, there(known.count), { ...known, label }, false);
  },
});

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
    const isAsked =
      !options.bare || typeof shown.threshold === "number" || shown.question || options.controls?.includes("threshold");
    const { ofCount: asked, threshold } = question;
    const scene = countScene(
      look,
      there(question.count),
      isAsked ? { asked, threshold, label: askedBriefly(look, question, asked, "y") } : null,
    );
    const during = unitName(look, shown.futureExposure);
    return during
      ? { ...scene, x: { ...scene.x, label: fill(look.words.axes.during, { label: scene.x.label, during }) } }
      : scene;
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
