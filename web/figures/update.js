// Prior, likelihood and posterior together.
import { fill, percent, plain, significant } from "../i18n/format.js";
import { answerText } from "../i18n/sentences.js";
import { styles } from "../plot/palette.js";
import { dots, enclosing } from "../plot/scene.js";
import { priorName, resolvedPrior } from "../priors/stating.js";
import { priorText } from "./chapter.js";
import { define } from "./definition.js";
import { priorHandles } from "./handles.js";
import { curveMark, dataNotes, densityAxes, key, rule, shade, withClipping } from "./parts.js";

/** @import { LegendItem } from "../plot/scene.js" */

/** A curve taller still leaves the frame, rather than flatten the posterior onto the axis. */
const mostAbovePosterior = 8;

export const update = define({
  name: "update",
  views: ["posteriorFigures", "answer", "exact", "priorFacts", "dataWarnings"],
  curves: ["prior", "likelihood", "posterior", "interval", "truth", "pinned", "quadrature"],
  stature: "tall",
  title(words, look) {
    const zoom = look?.choices.zoom ?? 0;
    const peak = look?.views.answer.peaks[zoom - 2];
    if (peak) return fill(words.posterior.peakFigure, { lambda: significant(peak.lambda) });
    return withClipping(
      words.posterior.figures[zoom > 0 ? "close" : "overall"],
      words,
      look?.views.posteriorFigures.overall,
    );
  },
  describe: (look) => (String(look.options.curves) === "prior" ? priorText(look) : answerText(look, look.views.answer)),
  zooms: ({ views }) => 1 + views.posteriorFigures.zooms.length,
  notes: (look) => [
    ...(look.views.posteriorFigures.conflict
      ? [{ grade: "caution", headline: look.words.figure.conflict, text: look.words.answer.conflict }]
      : []),
    ...dataNotes(look, look.views.dataWarnings),
  ],
  scene(look) {
    const { words, shown, views, options, choices } = look;
    const { overall, zooms, quadrature } = views.posteriorFigures;
    const curves = overall.curves.filter(({ role }) => options.curves?.includes(role) !== false);
    const named = Object.fromEntries(overall.curves.map((curve) => [curve.role, curve]));
    const framed = curves.length > 0 ? curves : [named.posterior];
    const truth = "simulate" in shown.data ? shown.data.simulate.lambda : null;
    const zoom = choices.zoom > 0 && (zooms[choices.zoom - 1] ?? zooms[0]);
    const whole = {
      range: enclosing(framed.map(({ range }) => range)),
      ceiling: Math.min(
        Math.max(...framed.map(({ ceiling }) => ceiling)),
        curves.includes(named.posterior) ? mostAbovePosterior * named.posterior.ceiling : Infinity,
      ),
    };
    const axes = densityAxes(look, zoom ? { ...zoom, curves: [named.posterior] } : { ...whole, curves: framed });
    /** @type {Record<string, string>} */
    const names = words.legend;
    const { exact } = views;
    /** @type {Record<string, string | undefined>} */
    const labels = {
      prior: priorName(words, resolvedPrior(look), options.greek),
      posterior: exact
        ? priorName(words, { family: "gamma", shape: exact.shape, rate: exact.rate }, options.greek)
        : undefined,
    };
    const checked =
      choices.zoom === 1 && quadrature.x.length > 0 && (!options.bare || options.curves?.includes("quadrature"));
    return {
      ...axes,
      marks: [
        shade("interval", named.posterior, views.answer.interval),
        ...rule("truth", truth, fill(words.legend.trueRate, { lambda: plain(truth ?? 0) })),
        ...curves.map((curve) => curveMark(curve, names[curve.role], { label: labels[curve.role] })),
        ...(checked ? [dots("quadrature", styles.quadrature, quadrature.x, quadrature.y, { of: "posterior" })] : []),
      ],
      legend: [
        ...curves.map(({ role }) => /** @type {LegendItem} */ ({ ...key(role, names[role]), press: "switch" })),
        key("interval", `${shown.interval.toUpperCase()} ${percent(shown.probability)}`),
        ...(checked ? [key("quadrature", names.quadrature)] : []),
      ],
      handles: priorHandles(look, named.prior),
    };
  },
});
