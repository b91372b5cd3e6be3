// The page's own answers, and the scripts that it exports for them.
import { parseSpec } from "../../web/api/spec.js";
import { scripts } from "../../web/export/code/index.js";
import { code as english } from "../../web/i18n/en/code.js";
import { viewsOf } from "../support/views.js";

export const filesFor = (input, words, writers = scripts) =>
  Object.fromEntries(writers.map(({ fileName, write }) => [fileName, write(input, words)]));

export async function pageFor(input, words = english) {
  const spec = parseSpec(input);
  // `analyze` gives the next count only at exposure 1, so this asks the core for the page's views.
  const views = await viewsOf(["sample", "exact", "quadrature", "answer", "question"], { ...input, sampler: null });
  return { spec, words, files: filesFor({ spec, counts: views.sample.counts }, words), ...views };
}
