// The chapter's figures, from the sample to the unnormalised posterior.
import { fill, fromLog, interval, plain, significant, withPower } from "../i18n/format.js";
import { styles } from "../plot/palette.js";
import { bars, dots, enclosing, heightAxis } from "../plot/scene.js";
import { priorName, resolvedPrior } from "../priors/stating.js";
import { define } from "./definition.js";
import { priorHandles } from "./handles.js";
import {
  centresOf,
  chapterNotes,
  countAxis,
  curveMark,
  densityAxes,
  edgesOf,
  hasExposure,
  key,
  rule,
  there,
  withClipping,
} from "./parts.js";

/** @import { Look } from "./definition.js" */

export const sample = define({
  name: "sample",
  views: ["histogram", "sample"],
  controls: ["data"],
  curves: ["observed", "expected", "sample-mean"],
  title: (words) => words.sample.figure,
  absent: ({ words, views }) =>
    !views.histogram && (views.sample.counts ? words.sample.empty : words.figure.needsCounts),
  describe: ({ words, views: { sample } }) =>
    fill(words.sample.description, { n: plain(sample.n), mean: significant(sample.mean) }),
  scene(look) {
    const { words, views } = look;
    const { bins, observed, expected, lambda, simulated } = there(views.histogram);
    const rate = simulated ? plain(lambda) : significant(lambda);
    const { mean } = views.sample;
    return {
      x: countAxis(look, bins, observed),
      y: { ...heightAxis(words.axes.share, Math.max(...observed, ...expected)), unit: bins.width },
      marks: [
        bars("observed", styles.bars, edgesOf(bins), observed, { reads: words.sample.observed, ghost: true }),
        dots("expected", styles.expected, centresOf(bins), expected, { size: 3.4, reads: "Poisson" }),
        ...rule("sample-mean", mean, `${words.legend.sampleMean} ${significant(mean)}`),
      ],
      legend: [
        { ...key("bars", words.sample.observed), name: "observed" },
        key("expected", hasExposure(look) ? `Poisson(λt), λ = ${rate}` : `Poisson(λ = ${rate})`),
      ],
    };
  },
});

/** @param {Look<"priorFacts">} look */
export function priorText(look) {
  const { median, likely } = look.views.priorFacts;
  const name = priorName(look.words, resolvedPrior(look), look.options.greek);
  return fill(look.words.prior.description, { prior: name, median: significant(median), interval: interval(likely) });
}

export const prior = define({
  name: "prior",
  views: ["priorFigure", "priorFacts", "sample"],
  controls: ["prior"],
  curves: ["prior", "prior-mean", "sample-mean"],
  beforeData: true,
  title: (words, look) => withClipping(words.prior.figure, words, look?.views.priorFigure),
  describe: priorText,
  scene(look) {
    const { words, views, options } = look;
    const [curve] = views.priorFigure.curves;
    const { mean } = views.priorFacts;
    const rate = look.hasSample && options.curves?.includes("sample-mean") !== false ? views.sample.rate : null;
    const { x, y } = densityAxes(look, views.priorFigure);
    const withSample = (/** @type {number[]} */ range) =>
      rate === null ? range : enclosing([range, [0.97 * rate, 1.03 * rate]]);
    return {
      x: { ...x, domain: withSample(x.domain), needs: withSample(there(x.needs)) },
      y,
      marks: [
        ...rule(
          "sample-mean",
          rate,
          `${hasExposure(look) ? words.legend.sampleRate : words.legend.sampleMean} ${significant(rate)}`,
        ),
        ...rule("prior-mean", mean, `${words.legend.priorMean} ${significant(mean)}`),
        curveMark(curve, words.axes.density, { label: priorName(words, resolvedPrior(look), options.greek) }),
      ],
      handles: priorHandles(look, curve),
    };
  },
});

/** A curve in units of a power of ten. @param {"likelihood" | "unnormalised"} name @param {string} formula */
function scaled(name, formula) {
  /** @param {Look<"likelihoodFigures">} look */
  const peakOf = ({ views }) => {
    const { peakAt, logPeak } = there(views.likelihoodFigures[name]);
    return { at: significant(peakAt), height: fromLog(logPeak, 3) };
  };
  return define({
    name,
    views: ["likelihoodFigures"],
    title: (words, look) =>
      withClipping(words.likelihood.figures[name], words, look?.views.likelihoodFigures[name]?.panel),
    absent: ({ words, views }) => !views.likelihoodFigures[name] && words.likelihood.flat,
    describe: (look) => fill(look.words.likelihood.description, peakOf(look)),
    notes: chapterNotes,
    scene(look) {
      const { panel, exponent, peakAt } = there(look.views.likelihoodFigures[name]);
      const { x, y } = densityAxes(look, panel);
      const label = exponent ? `${formula} (× ${withPower(`1e${exponent}`)})` : formula;
      return {
        x,
        y: { ...y, label, unit: exponent },
        marks: [
          ...rule("marker", peakAt, fill(look.words.likelihood.maximum, peakOf(look))),
          curveMark(panel.curves[0], label),
        ],
      };
    },
  });
}

export const likelihood = scaled("likelihood", "L(λ)");
export const unnormalised = scaled("unnormalised", "L(λ) p(λ)");
