// The posterior on a grid: as bars over the true curve, and as the table that they come from.
import { fromCore } from "../api/outcome.js";
import { labelOf } from "../controls/lab.js";
import { explain } from "../i18n/explain.js";
import { decimal, fill, fromLog, percent, plain, significant } from "../i18n/format.js";
import { styles } from "../plot/palette.js";
import { bars, heightAxis } from "../plot/scene.js";
import { define } from "./definition.js";
import { curveMark, key, rateLabel, there } from "./parts.js";
import { table } from "./tables.js";

/** @typedef {Pick<import("./definition.js").Look<"gridFigure" | "answer">, "words" | "views" | "moreDigits">} Look */

/** The course gives a grid's numbers to five decimals. */
const extraDecimals = 2;

/** @param {Look} look */
export function gridProblem({ words, views }) {
  const { problem } = views.gridFigure.table;
  return problem ? explain(words.problems, fromCore(problem), labelOf(words, problem.field)) : false;
}

/** @param {Look} look */
export function gridText({ words, views: { gridFigure, answer }, moreDigits }) {
  const { mean, sd } = there(gridFigure.table.found);
  const [from, to] = gridFigure.range.map((end) => plain(end, 8));
  const show = (/** @type {number | null} */ x) => decimal(x, moreDigits + extraDecimals);
  return fill(words.grid.result, {
    points: plain(gridFigure.points),
    from,
    to,
    mean: show(mean),
    sd: show(sd),
    trueMean: show(answer.mean),
    trueSd: show(answer.sd),
  });
}

/** @param {Look} look */
export const gridNotes = ({ words, views }) =>
  views.gridFigure.table.warnings.map(({ code, value }) => {
    const [headline, text] = Object(words.grid.warnings)[code];
    const share = (value ?? 0) > 0.999 ? `> ${percent(0.999)}` : percent(value ?? 0, 3);
    return { grade: "caution", headline, text: fill(text, { share }) };
  });

const ofGrid = {
  views: /** @type {Array<"gridFigure" | "answer">} */ (["gridFigure", "answer"]),
  controls: ["grid-from", "grid-to", "grid-points"],
  absent: gridProblem,
  describe: gridText,
  notes: gridNotes,
};

export const grid = define({
  name: "grid",
  ...ofGrid,
  curves: ["grid", "truth"],
  title: (words) => words.grid.figure,
  scene(look) {
    const { words } = look;
    const { edges, heights, exact } = look.views.gridFigure;
    return {
      x: { label: rateLabel(look), domain: exact.range, needs: exact.range, least: 0 },
      y: heightAxis(words.axes.density, Math.max(...heights, exact.ceiling)),
      marks: [
        bars("grid", styles.bars, edges, heights, { reads: words.grid.bars }),
        curveMark(exact.curves[0], words.legend.posterior, { ghost: false }),
      ],
      legend: [{ ...key("bars", words.grid.bars), name: "grid" }, key("truth", words.legend.posterior)],
    };
  },
});

export const gridTable = define({
  name: "grid-table",
  ...ofGrid,
  stature: "tall",
  title: (words, look) =>
    (look?.views.gridFigure.table.found?.lambda.length ?? Infinity) < (look?.views.gridFigure.points ?? 0)
      ? words.grid.someRows
      : words.grid.table,
  content({ words, views: { gridFigure }, moreDigits }) {
    const { lambda, logLikelihood, posterior } = there(gridFigure.table.found);
    const show = (/** @type {number} */ log) => fromLog(log, 4 + moreDigits);
    const share = (/** @type {number} */ x) =>
      x > 1e-5 || x === 0 ? x.toFixed(5 + moreDigits) : significant(x, 2 + moreDigits);
    const rows = Array.from(lambda, (at, i) => [
      plain(at, 6 + moreDigits),
      show(gridFigure.logPrior[i]),
      show(logLikelihood[i]),
      show(gridFigure.logProduct[i]),
      share(posterior[i]),
    ]);
    const { product, normalised, sum } = words.grid;
    return table(
      words.grid.table,
      ["λ", words.legend.prior, words.legend.likelihood, product, normalised],
      [...rows, [sum, "", "", show(gridFigure.logTotal), 1]],
    );
  },
});
