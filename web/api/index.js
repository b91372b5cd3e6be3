// The package's entry. Bad input rejects with an InputError.
import { loadCore } from "./core.js";
import { InputError } from "./input-error.js";
import { fromCore, unwrap } from "./outcome.js";
import { assembleResult, resultViews } from "./result.js";
import { Session } from "./session.js";
import { parseComparisonOptions, parseSpec, parseSummaryInput } from "./spec.js";

export { InputError };

/** @import { Views } from "../../build/wasm/core.js" */
/** @typedef {import("./types.js").SpecInput} Spec */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").ComparisonResult} Comparison */
/** @typedef {import("../../build/wasm/core.js").Summary} Summary */

/**
 * Analyses each spec in a session that lasts for the length of `use`.
 * @template T
 * @param {import("./types.js").Spec[]} specs
 * @param {(results: Result[], sessions: Session[]) => T} use
 */
async function withAnalyses(specs, use) {
  const core = await loadCore();
  const sessions = specs.map(() => new Session(core));
  try {
    for (const [i, spec] of specs.entries()) sessions[i].update(spec, spec.data);
    const results = sessions.map((session) => {
      session.advance(Infinity);
      const { changed, problem } = session.collect([...resultViews]);
      const refusal = problem ?? (changed.grid?.problem && fromCore(changed.grid.problem));
      if (refusal) throw new InputError(refusal);
      return assembleResult(/** @type {Views} */ (changed));
    });
    return use(results, sessions);
  } finally {
    for (const session of sessions) session.release();
  }
}

/**
 * The posterior in closed form, by quadrature and by MCMC. `analyze({})` is the chapter's example.
 * @param {Spec} [spec]
 * @returns {Promise<Result>}
 */
export const analyze = async (spec = {}) => withAnalyses([parseSpec(spec)], ([result]) => result);

/**
 * Two independent rates, their difference and their ratio, with intervals at the probability of `specA`.
 * @param {Spec} specA
 * @param {Spec} specB
 * @param {{ regions?: import("./types.js").Regions }} [options] Regions of practical equivalence.
 * @returns {Promise<Comparison>}
 */
export async function compare(specA, specB, options = {}) {
  const specs = [{ ...parseSpec(specA), ...parseComparisonOptions(options) }, parseSpec(specB)];
  return withAnalyses(specs, ([a, b], [first, second]) => {
    const comparison = first.compare(second);
    return { ...comparison, a: { ...a, ...comparison.a }, b: { ...b, ...comparison.b } };
  });
}

/**
 * ArviZ's summary and rank histogram of any draws.
 * @param {Array<ArrayLike<number>>} chains
 * @param {{ probability?: number }} [options]
 * @returns {Promise<Summary>}
 */
export async function summarize(chains, options = {}) {
  const input = parseSummaryInput(chains, options);
  return unwrap((await loadCore()).summarize(input.chains, input.options.probability));
}

export { readCounts } from "../data/index.js";
