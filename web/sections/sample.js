import { html, nothing } from "lit";
import { dataControls } from "../controls/data.js";
import { sliders } from "../controls/named.js";
import { hasExposure } from "../figures/parts.js";
import { decimal, fill, plain } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { equation, figure, fold, live, mainFigure } from "./placing.js";

const mostValuesShown = 200;

/** @param {import("./index.js").Results<never>} results @param {Float64Array} counts */
function values({ shown: { data }, words }, counts) {
  const frequency = "frequency" in data ? data.frequency : undefined;
  const listed = Array.from(counts.subarray(0, mostValuesShown), (count, i) =>
    frequency ? `${count}\u00a0(×${frequency[i]})` : count,
  );
  const more = counts.length - listed.length;
  return html`<p class="values">${listed.join(" ")} ${more > 0 ? fill(words.sample.more, { count: more }) : nothing}</p>`;
}

/** @param {import("./index.js").Results<"sample">} results */
function facts(results) {
  const { words, views, shown, moreDigits: more } = results;
  const { counts, n, sum, mean, variance, totalExposure, rate } = views.sample;
  if (mean === null) return html`<p class="verdict caution">${words.sample.empty}</p>`;
  const ofVariance =
    variance === null || hasExposure(results) ? "" : fill(words.sample.variance, { variance: decimal(variance, more) });
  const simulation = "simulate" in shown.data ? shown.data.simulate : null;
  return html`${counts ? values(results, counts) : nothing}
    ${simulation ? html`<p class="note">${words.sample.inNumpy} <code>default_rng(${simulation.seed}).poisson(${simulation.lambda}, ${simulation.n})</code></p>` : nothing}
    ${"totalExposure" in shown.data ? nothing : equation(tex`\bar{y} = \frac{\sum y_i}{n} = \frac{${plain(sum)}}{${plain(n)}} = ${decimal(mean, more)}`)}
    ${hasExposure(results) ? html`<p>${fill(words.sample.exposure, { exposure: plain(totalExposure, 8), rate: decimal(rate, more) })}</p>` : nothing}
    <p>${counts ? ofVariance : words.sample.onlyTotals}</p>`;
}

/** @type {import("./index.js").Section} */
export const sample = {
  name: "sample",
  render(setting) {
    const { words, spec, alone } = setting;
    const totals = "sum" in spec.data;
    return html`<p>${words.sample.intro}</p>
      ${equation(tex`P(Y = y \mid \lambda) = \frac{\lambda^y e^{-\lambda}}{y!},\quad`, tex`E(Y) = \mathrm{Var}(Y) = \lambda`)}
      ${"simulate" in spec.data ? html`<p>${words.sample.tryIt}</p>` : nothing}
      ${dataControls(setting, totals || !alone ? sliders(setting, ["data"]) : nothing)}
      ${totals ? nothing : mainFigure(setting, "sample", ["data"])} ${live(setting, ["sample"], facts)}
      ${totals ? nothing : fold(setting, "frequencies", words.tables.frequencies, () => figure(setting, "frequencies"))}`;
  },
};
