import { loadCore } from "../../web/api/core.js";
import { Session } from "../../web/api/session.js";
import { parseSpec } from "../../web/api/spec.js";
import { isOfRegression } from "../../web/engine/protocol.js";
import { regressionData } from "../../web/examples.js";

/** What the page would be given for a spec. */
export async function viewsOf(names, input) {
  const spec = parseSpec(input);
  const session = new Session(await loadCore());
  if (spec.groups) session.setGroups(spec.groups);
  session.update(spec, spec.data);
  session.advance(Infinity);
  if (names.some(isOfRegression)) {
    session.setRegression(regressionData(spec.data));
    session.advance(Infinity, true);
  }
  const { changed, problem } = session.collect(names);
  session.release();
  if (problem) throw new Error(problem.code);
  return changed;
}

export const viewOf = async (name, input) => (await viewsOf([name], input))[name];
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
