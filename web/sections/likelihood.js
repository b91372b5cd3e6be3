import { html, nothing } from "lit";
import { fill, fromLog, plain, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { curves } from "./curves.js";
import { chapterOnlyNote, equation, hasExposure, short, sideBySide } from "./parts.js";

/** @import { Results } from "./index.js" */

/** @param {Results} results */
function derivation(results) {
  const [sum, exposure] = [plain(results.views.sample.sum), short(results.views.sample.totalExposure)];
  const kernel = tex`{}\propto \lambda^{${sum}}\, e^{-${exposure}\lambda}`;
  if (hasExposure(results)) {
    return equation(
      tex`L(\lambda) = \prod_{i=1}^{n} \frac{(\lambda t_i)^{y_i} e^{-\lambda t_i}}{y_i!}`,
      tex`{}= \lambda^{\sum y_i}\, e^{-\lambda \sum t_i} \prod_{i=1}^{n} \frac{t_i^{y_i}}{y_i!}`,
      kernel,
    );
  }
  return equation(
    tex`L(\lambda) = \prod_{i=1}^{n} \frac{\lambda^{y_i} e^{-\lambda}}{y_i!}`,
    tex`{}= \frac{\lambda^{\sum y_i}\, e^{-n\lambda}}{\prod y_i!}`,
    kernel,
  );
}

/** @param {Results} results @param {"likelihood" | "unnormalised"} name */
function scaledFigure(results, name) {
  const { words, views } = results;
  const scaled = views.likelihoodFigures?.[name];
  if (scaled === null) return nothing;
  const peak = { at: significant(scaled?.peakAt), height: fromLog(scaled?.logPeak ?? Number.NaN, 3) };
  return curves(results, {
    name,
    title: words.likelihood.figures[name],
    description: scaled ? fill(words.likelihood.description, peak) : "",
    panel: scaled?.panel,
    y: `${name === "likelihood" ? "L(λ)" : "L(λ) p(λ)"}${scaled?.exponent ? ` (× 1e${scaled.exponent})` : ""}`,
    rules: [{ role: "marker", at: scaled?.peakAt ?? null, label: fill(words.likelihood.maximum, peak) }],
  });
}

/** @type {import("./index.js").Section} */
export const likelihood = {
  name: "likelihood",
  views: ["likelihoodFigures"],
  lead: ({ words }) => html`<p>${words.likelihood.intro}</p>`,
  body(results) {
    const { words, views } = results;
    const { rate } = views.sample;
    return html`${chapterOnlyNote(results)}
      ${derivation(results)}
      <p>${rate === null ? words.likelihood.flat : fill(words.likelihood.peak, { rate: significant(rate) })} ${words.likelihood.bayes}</p>
      ${equation(tex`p(\lambda \mid y) \propto L(\lambda)\, p(\lambda)`)}
      ${sideBySide(scaledFigure(results, "likelihood"), scaledFigure(results, "unnormalised"))}
      <p>${words.likelihood.tiny}</p>`;
  },
};
