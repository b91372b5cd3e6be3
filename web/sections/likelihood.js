import { html } from "lit";
import { hasExposure } from "../figures/parts.js";
import { decimal, fill, plain, short } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { chapterOnlyNote } from "./parts.js";
import { equation, figure, live, mainSliders, sideBySide } from "./placing.js";

/** @param {import("./index.js").Results<"sample">} results */
export function likelihoodFormula(results) {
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

/** @param {import("./index.js").Results<"sample">} results */
function reasoning(results) {
  const {
    words,
    views: {
      sample: { rate },
    },
  } = results;
  return html`${likelihoodFormula(results)}
    <p>${rate === null ? words.likelihood.flat : fill(words.likelihood.peak, { rate: decimal(rate, results.moreDigits) })} ${words.likelihood.bayes}</p>`;
}

/** @type {import("./index.js").Section} */
export const likelihood = {
  name: "likelihood",
  render: (setting) => html`<p>${setting.words.likelihood.intro}</p>
    ${chapterOnlyNote(setting)} ${live(setting, ["sample"], reasoning)}
    ${equation(tex`p(\lambda \mid y) \propto L(\lambda)\, p(\lambda)`)} ${mainSliders(setting)}
    ${sideBySide(figure(setting, "likelihood"), figure(setting, "unnormalised"))}
    <p>${setting.words.likelihood.tiny}</p>`,
};
