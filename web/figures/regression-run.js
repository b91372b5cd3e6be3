// A regression's table, chains and checks, drawn as those of one rate are.
import { summaryColumns } from "../export/csv.js";
import { estimateFormat, fill, interval } from "../i18n/format.js";
import { describeRun, rankScene, traceScene } from "./chain-scenes.js";
import { rootogram, statistics } from "./checks.js";
import { define } from "./definition.js";
import { there } from "./parts.js";
import { ofFit } from "./regression.js";
import { drawCells } from "./summary.js";
import { table } from "./tables.js";

/** @import { Look } from "./definition.js" */

/** All the columns but the two standard errors, which are in the CSV. @param {unknown} _ @param {number} column */
const isShown = (_, column) => column !== 4 && column !== 5;

const summary = define({
  name: "regression-summary",
  views: ["regressionModel", "regressionFit"],
  ...ofFit,
  stature: "short",
  title: (words) => words.regression.table,
  describe: () => "",
  content(look) {
    const { words, shown, views, moreDigits } = look;
    const { names, parameters, verdict } = there(views.regressionFit);
    const rows = parameters.map(({ ratio: { median, eti }, ...found }, k) => [
      names[k],
      // A scale has no ratio, and the intercept's may be the rate in the year 0.
      k > 0 && k < there(views.regressionModel.design).terms.length
        ? `${estimateFormat(eti, moreDigits)(median)}\u00a0${interval(eti, moreDigits)}`
        : "",
      ...drawCells({ ...look, shown: { ...shown, interval: "eti" } }, found, verdict).filter(isShown),
    ]);
    const heads = summaryColumns(shown.probability, "eti").filter(isShown);
    return table(words.regression.table, ["", "exp(β)", ...heads], rows);
  },
});

/** The one asked for, or else the first after the intercept. @param {Look<"regressionFit">} look */
function placeOf({ views, options: { parameter } }) {
  const names = views.regressionFit?.names ?? [];
  return parameter === undefined ? Math.min(1, names.length - 1) : names.indexOf(parameter);
}

/** @param {Look<"regressionFit" | "regressionChains">} look */
function runOf(look) {
  const { names, parameters, verdict } = there(look.views.regressionFit);
  const k = placeOf(look);
  const parameter = { name: "", symbol: names[k], logarithmic: false, signed: true };
  return { figures: look.views.regressionChains[k], summary: parameters[k], verdict, parameter };
}

const chains = /** @type {const} */ ([
  ["trace", "trace", traceScene],
  ["rank", "ranks", rankScene],
]).map(([name, key, scene]) =>
  define({
    name: `regression-${name}`,
    views: ["regressionModel", "regressionFit", "regressionChains"],
    ...ofFit,
    anyParameter: true,
    absent: (look) =>
      ofFit.absent(look) ||
      (placeOf(look) < 0 &&
        fill(String(look.words.problems.unknownChoice), {
          field: "parameter",
          choices: String(look.views.regressionFit?.names.join(", ")),
        })),
    title: (words, look) =>
      fill(words.mcmc[key], { parameter: look?.views.regressionFit?.names[placeOf(look)] ?? "…" }),
    describe: (look) => describeRun(look.words.mcmc[`${key}Description`], runOf(look)),
    scene: (look) => scene(look, runOf(look)),
  }),
);

/** @param {Look<"regressionCheck">} look */
const asOneRate = (look) =>
  /** @type {Look} */ ({ ...look, views: { ...look.views, fit: look.views.regressionCheck } });

const checks = [rootogram, ...statistics].map(({ name, title, stature, absent, describe, scene }) =>
  define({
    name: `regression-${name}`,
    views: ["regressionModel", "regressionFit", "regressionCheck"],
    ...ofFit,
    title: (words) => title(words),
    stature,
    absent: (look) => ofFit.absent(look) || there(absent)(asOneRate(look)),
    describe: (look) => describe(asOneRate(look)),
    scene: (look) => there(scene)(asOneRate(look)),
  }),
);

export const regressionRun = [summary, ...chains, ...checks];
