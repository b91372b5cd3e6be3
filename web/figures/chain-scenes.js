// The trace and rank plots of any run.
import { estimateFormat, fill, interval, plain, significant } from "../i18n/format.js";
import { rHatText } from "../i18n/sentences.js";
import { chainStyle, styles } from "../plot/palette.js";
import { dots, levels, stems, trace } from "../plot/scene.js";
import { key, rateLabel } from "./parts.js";

/** @import { ChainFigures, Summary, Verdict } from "../../build/wasm/core.js" */
/** @import { LegendItem, Scene } from "../plot/scene.js" */
/** @import { Look } from "./parts.js" */
/** @typedef {{ figures: ChainFigures, summary: Summary, verdict: Verdict, parameter: { name: string, symbol: string, logarithmic: boolean, signed?: boolean } }} Run */

/** @param {number} chain */
const nameOf = (chain) => `chain-${chain + 1}`;

/** @param {string} sentence @param {Run} run */
export const describeRun = (sentence, { summary, verdict }) =>
  fill(sentence, {
    chains: summary.rankCounts.length,
    hdi: interval(summary.hdi),
    ess: summary.essBulk === null ? significant(null) : plain(Math.floor(summary.essBulk)),
    rHat: rHatText(summary.rHat, verdict),
  });

/** @param {Look} look @param {Run} run @returns {Scene} */
export function traceScene(look, { figures, parameter }) {
  const { words } = look;
  const { chains, divergent, length, range } = figures.trace;
  const log = parameter.logarithmic;
  const least = parameter.signed ? -Infinity : 0;
  /** A share of the way up the draws' range. @param {number} share */
  const at = (share) =>
    log ? range[0] * (range[1] / range[0]) ** share : Math.max(range[0] + share * (range[1] - range[0]), least);
  const names = chains.map((_, i) => fill(words.legend.chain, { number: i + 1 }));
  const label = parameter.name === "lambda" ? rateLabel(look) : parameter.symbol;
  return {
    x: { label: words.axes.draw, domain: [0, length], whole: true },
    y: { label, domain: [at(-0.12), at(1.12)], needs: range, least, log, say: estimateFormat(range) },
    marks: [
      ...chains.map(({ x, y }, i) => trace(nameOf(i), chainStyle(i), x, y, { reads: names[i] })),
      stems(
        "divergent",
        styles.observed,
        divergent,
        divergent.map(() => at(0.02)),
        { base: at(-0.04) },
      ),
    ],
    legend: [
      ...names.map(
        (name, i) =>
          /** @type {LegendItem} */ ({
            ...chainStyle(i),
            name: nameOf(i),
            label: i > 0 && chains.length > 2 ? String(i + 1) : name,
            title: name,
            press: "single",
          }),
      ),
      ...(divergent.length > 0 ? [key("observed", words.legend.divergent)] : []),
    ],
  };
}

/** ArviZ's `vlines`: a row per chain, with stems from the level that perfect mixing would give. @param {Look} look @param {Run} run @returns {Scene} */
export function rankScene({ words }, { figures }) {
  const { centres, counts, level, total } = figures.ranks;
  const furthest = Math.max(level, ...counts.flat().map((count) => Math.abs(count - level)));
  const rows = counts.map((_, chain) => chain + 1);
  const marks = counts.flatMap((chain, i) => {
    const tips = chain.map((count) => rows[i] + (0.7 * (count - level)) / furthest);
    const reads = fill(words.legend.chain, { number: i + 1 });
    return [
      stems(`${nameOf(i)}-stems`, chainStyle(i), centres, tips, { base: rows[i] }),
      dots(nameOf(i), chainStyle(i), centres, tips, { symbol: i, reads, values: chain }),
    ];
  });
  return {
    x: { label: words.axes.rank, domain: [0, total], whole: true },
    y: {
      label: words.axes.chain,
      domain: [0.3, counts.length + 0.7],
      ticks: rows.filter((row) => counts.length <= 10 || row % 2 === 0),
      say: plain,
    },
    marks: [levels("level", styles.marker, rows), ...marks],
    legend: [key("marker", words.legend.uniformLevel)],
  };
}
