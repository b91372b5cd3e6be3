// The trace and rank figures of one parameter, which several sections show.
import { figure } from "../element/figure-element.js";
import { rankFigure, traceFigure } from "../figures/chains.js";
import { fill, interval, plain, significant } from "../i18n/format.js";
import { rHatText } from "../i18n/sentences.js";

/** @import { ChainFigures, Summary } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/**
 * @param {Results} results
 * @param {ChainFigures | null | undefined} figures
 * @param {Summary} summary
 * @param {typeof import("../likelihoods/index.js").lambda} parameter
 * @param {import("../../build/wasm/core.js").Verdict} verdict
 */
export function chainFigures(results, figures, summary, parameter, verdict) {
  const { words } = results;
  const { name } = parameter;
  const values = {
    parameter: parameter.symbol,
    chains: summary.rankCounts.length,
    hdi: interval(summary.hdi),
    ess: summary.essBulk === null ? significant(null) : plain(Math.floor(summary.essBulk)),
    rHat: rHatText(summary.rHat, verdict),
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
