import { html, nothing } from "lit";
import { dataControls } from "../controls/data.js";
import { figure } from "../element/figure-element.js";
import { sampleFigure } from "../figures/counts.js";
import { fill, plain, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { equation, hasExposure } from "./parts.js";

/** @import { Results } from "./index.js" */

const mostValuesShown = 200;

/** @param {Results} results @param {Float64Array} counts */
function values({ shown: { data }, words }, counts) {
  const frequency = "frequency" in data ? data.frequency : undefined;
  const listed = Array.from(counts.subarray(0, mostValuesShown), (count, i) =>
    frequency ? `${count}\u00a0(×${frequency[i]})` : count,
  );
  const more = counts.length - listed.length;
  return html`<p class="values">${listed.join(" ")} ${more > 0 ? fill(words.sample.more, { count: more }) : nothing}</p>`;
}

/** @type {import("./index.js").Section} */
export const sample = {
  name: "sample",
  views: ["histogram"],
  ownMainControls: true,
  lead: (lab) => html`<p>${lab.words.sample.intro}</p>
    ${equation(tex`P(Y = y \mid \lambda) = \frac{\lambda^y e^{-\lambda}}{y!},\quad`, tex`E(Y) = \mathrm{Var}(Y) = \lambda`)}
    <p>${lab.words.sample.tryIt}</p>
    ${dataControls(lab)}`,
  body(results) {
    const { words, views, shown } = results;
    const { counts, n, sum, mean, variance, totalExposure, rate } = views.sample;
    if (mean === null) return html`<p class="verdict caution">${words.sample.empty}</p>`;
    const { histogram } = views;
    const numbers = { n: plain(n), mean: significant(mean), variance: significant(variance) };
    const ofVariance = variance === null || hasExposure(results) ? "" : fill(words.sample.variance, numbers);
    const simulation = "simulate" in shown.data ? shown.data.simulate : null;
    return html`${counts ? values(results, counts) : nothing}
      ${simulation ? html`<p class="note">${words.sample.inNumpy} <code>default_rng(${simulation.seed}).poisson(${simulation.lambda}, ${simulation.n})</code></p>` : nothing}
      ${equation(tex`\bar{y} = \frac{\sum y_i}{n} = \frac{${plain(sum)}}{${plain(n)}} = ${numbers.mean}`)}
      ${hasExposure(results) ? html`<p>${fill(words.sample.exposure, { exposure: plain(totalExposure, 8), rate: significant(rate) })}</p>` : nothing}
      <p>${counts ? ofVariance : words.sample.onlyTotals}</p>
      ${
        counts && histogram !== null
          ? figure(results, {
              name: "sample",
              title: words.sample.figure,
              description: `${fill(words.sample.description, numbers)} ${ofVariance}`,
              inputs: [histogram],
              draw:
                histogram && ((size) => sampleFigure(histogram, { mean, exposed: hasExposure(results) }, words, size)),
            })
          : nothing
      }`;
  },
};
