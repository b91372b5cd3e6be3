// Figures of the spec's own run.
import { fill, interval, plain, significant } from "../i18n/format.js";
import { lambda, parametersOf } from "../likelihoods/index.js";
import { styles } from "../plot/palette.js";
import { dots } from "../plot/scene.js";
import { describeRun, rankScene, traceScene } from "./chain-scenes.js";
import { define } from "./definition.js";
import { curveMark, densityAxes, key, rateLabel, there, verdictNotes, withClipping } from "./parts.js";

/** @typedef {import("./definition.js").Look<"drawFigures" | "mcmc" | "verdict">} Look */

/** @param {Look} look */
const parameterOf = ({ shown, options }) =>
  parametersOf(shown).find(({ name }) => name === (options.parameter ?? "lambda"));

const ofRun = {
  views: /** @type {Array<keyof Look["views"]>} */ (["drawFigures", "mcmc", "verdict"]),
  /** @param {Look} look */
  absent: (look) => (!look.views.mcmc ? look.words.mcmc.off : !parameterOf(look) && look.words.figure.noParameter),
  /** @param {Look} look */
  notes: (look) => verdictNotes(look, look.views.verdict),
};

/** @param {Look} look */
function runOf(look) {
  const parameter = there(parameterOf(look));
  const { drawFigures, mcmc, verdict } = look.views;
  return {
    parameter,
    figures: there(drawFigures?.chains[parameter.name]),
    summary: there(mcmc?.summary[parameter.name]),
    verdict: there(verdict),
  };
}

/** @param {string} title @param {Look | undefined} look */
const titled = (title, look) => fill(title, { parameter: ((look && parameterOf(look)) ?? lambda).symbol });

export const draws = define({
  name: "draws",
  ...ofRun,
  curves: ["truth", "draws"],
  title: (words, look) => withClipping(words.mcmc.density, words, look?.views.drawFigures?.density),
  describe({ words, views }) {
    const { summary, draws: chains } = there(views.mcmc);
    const total = plain(chains.lambda.length * chains.lambda[0].length);
    return fill(words.mcmc.densityDescription, {
      total,
      mean: significant(summary.lambda.mean),
      sd: significant(summary.lambda.sd, 3),
    });
  },
  scene(look) {
    const { words } = look;
    const { density, source } = there(look.views.drawFigures);
    const [truth, drawn] = density.curves;
    const known = words.sources[source === "exact" ? "exact" : "quadrature"];
    return {
      ...densityAxes(look, density),
      marks: [curveMark(truth, known), curveMark(drawn, words.legend.draws, { ghost: false })],
      legend: [key("truth", known), key("draws", words.legend.draws)],
    };
  },
});

export const trace = define({
  name: "trace",
  ...ofRun,
  showsProgress: true,
  anyParameter: true,
  title: (words, look) => titled(words.mcmc.trace, look),
  describe: (look) => describeRun(look.words.mcmc.traceDescription, runOf(look)),
  scene: (look) => traceScene(look, runOf(look)),
});

export const rank = define({
  name: "rank",
  ...ofRun,
  anyParameter: true,
  title: (words, look) => titled(words.mcmc.ranks, look),
  describe: (look) => describeRun(look.words.mcmc.ranksDescription, runOf(look)),
  scene: (look) => rankScene(look, runOf(look)),
});

/** The one asked for, or else the first after lambda. @param {Look} look */
const otherOf = ({ shown, options }) =>
  parametersOf(shown)
    .slice(1)
    .find(({ name }) => name === (options.parameter ?? name));

export const joint = define({
  name: "joint",
  ...ofRun,
  anyParameter: true,
  absent: (look) => ofRun.absent(look) || (!otherOf(look) && look.words.figure.noParameter),
  title: (words, look) => fill(words.check.jointFigure, { symbol: (look && otherOf(look)?.symbol) ?? "…" }),
  describe(look) {
    const { name, symbol } = there(otherOf(look));
    const { summary, divergences } = there(look.views.mcmc);
    return fill(look.words.check.jointDescription, {
      symbol,
      lambda: interval(summary.lambda.hdi),
      other: interval(there(summary[name]).eti),
      divergences,
    });
  },
  scene(look) {
    const { words } = look;
    const { name, symbol, logarithmic } = there(otherOf(look));
    const { ordinary, divergent } = there(look.views.drawFigures?.joint.find(({ parameter }) => parameter === name));
    /** @param {"x" | "y"} side */
    const axis = (side) => {
      const needs = [Math.min, Math.max].map((end) => end(...ordinary[side], ...divergent[side]));
      return { domain: needs, needs, least: 0 };
    };
    return {
      x: { label: rateLabel(look), ...axis("x") },
      y: { label: symbol, log: logarithmic, ...axis("y") },
      marks: [
        dots("draws", styles.point, ordinary.x, ordinary.y, { size: 1.8, opacity: 0.55 }),
        dots("divergent", styles.divergent, divergent.x, divergent.y, { size: 3 }),
      ],
      legend: [key("point", words.legend.draws), key("divergent", words.legend.divergent)],
    };
  },
});
