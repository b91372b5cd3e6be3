// The page's own answers, and the scripts that it exports for them.
import { loadCore } from "../../web/api/core.js";
import { Session } from "../../web/api/session.js";
import { parseSpec } from "../../web/api/spec.js";
import { scripts } from "../../web/export/code/index.js";
import { code as english } from "../../web/i18n/en/code.js";

export async function pageFor(input, words = english) {
  const spec = parseSpec(input);
  // Where our own answer is by MCMC, a long run keeps its error well below the script's.
  const sampler = spec.likelihood === "poisson" ? null : { draws: 25_000 };
  // `analyze` gives the next count only at exposure 1, so this asks the core for the page's views.
  const session = new Session(await loadCore());
  session.update(parseSpec({ ...input, sampler }), spec.data);
  session.advance(Infinity);
  const views = session.collect(["sample", "exact", "quadrature", "answer", "question", "mcmc"]).changed;
  session.release();
  const files = Object.fromEntries(
    scripts.map(({ fileName, write }) => [fileName, write({ spec, counts: views.sample.counts }, words)]),
  );
  return { spec, words, files, ...views };
}
