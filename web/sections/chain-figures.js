// The trace and rank figures of one parameter, which several sections show.
import { figure } from "../element/figure-element.js";
import { rankFigure, traceFigure } from "../figures/chains.js";
import { fill, interval, plain, significant } from "../i18n/format.js";

/** @import { ChainFigures, Summary } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/**
 * @param {Results} results
 * @param {ChainFigures | null | undefined} figures
 * @param {Summary} summary
 * @param {"λ" | "φ"} parameter
 */
export function chainFigures(results, figures, summary, parameter) {
  const { words } = results;
  const name = parameter === "λ" ? "lambda" : "phi";
  const values = {
    parameter,
    chains: summary.rankCounts.length,
    hdi: interval(summary.hdi),
    ess: summary.essBulk === null ? significant(null) : plain(Math.round(summary.essBulk)),
    rHat: significant(summary.rHat),
  };
  return {
    trace: figure(results, {
      name: `trace-${name}`,
      title: fill(words.mcmc.trace, values),
      description: fill(words.mcmc.traceDescription, values),
      inputs: [figures],
      draw: figures && ((size) => traceFigure(figures.trace, parameter, words, size)),
    }),
    ranks: figure(results, {
      name: `ranks-${name}`,
      title: fill(words.mcmc.ranks, values),
      description: fill(words.mcmc.ranksDescription, values),
      stature: values.chains > 8 ? "tall" : undefined,
      inputs: [figures],
      draw: figures && ((size) => rankFigure(figures.ranks, words, size)),
    }),
  };
}
