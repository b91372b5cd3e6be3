// An exercise's worked solution, with its own numbers.
import { html, nothing } from "lit";
import { quantities, quantityText } from "../exercises/quantities.js";
import { decimal, plain, short } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { groupsDerivation, posteriorSteps } from "./derivation.js";
import { equation, live } from "./placing.js";
import { priorFacts } from "./prior.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Results, Setting } from "./index.js" */

/** @param {Results<"priorFacts">} results */
function statingSteps(results) {
  const { prior } = results.shown;
  const { gamma } = results.views.priorFacts;
  if (!gamma || !("sd" in prior)) return priorFacts(results);
  const [mean, sd] = [gamma.mean, gamma.sd].map((x) => plain(x, 8));
  return html`<p>${results.words.exercises.fromMoments}</p>${equation(
    tex`a = \frac{\mu^2}{\sigma^2} = \frac{${mean}^2}{${sd}^2} = ${decimal(gamma.shape)},\quad`,
    tex`b = \frac{\mu}{\sigma^2} = \frac{${mean}}{${sd}^2} = ${decimal(gamma.rate)}`,
  )}`;
}

/** The expression that gives it in R, where the distribution is a Gamma. @param {string} ask @param {Results<keyof Views>} results */
function inR(ask, { shown, views }) {
  const [whose, what] = ask.split(".");
  if (whose === "groups") {
    const [a, b] = [views.comparison.found?.figures.a.gamma, views.comparison.found?.figures.b.gamma];
    if (!a || !b) return "";
    const [shapeA, rateA, shapeB, rateB] = [a.shape, a.rate, b.shape, b.rate].map(short);
    return what === "difference"
      ? `${shapeA}/${rateA} - ${shapeB}/${rateB}`
      : `1 - pbeta(${rateA}/(${rateA} + ${rateB}), ${shapeA}, ${shapeB})`;
  }
  const gamma = whose === "prior" ? views.priorFacts.gamma : views.exact;
  if (whose === "sample" || !gamma) return "";
  const [a, b, t] = [gamma.shape, gamma.rate, shown.futureExposure].map(short);
  const mean = `${t === "1" ? "" : `${t} * `}${a}/${b}`;
  const quantile = (/** @type {number} */ p) => `qgamma(${plain(p, 12)}, shape = ${a}, rate = ${b})`;
  /** @type {Record<string, string>} */
  const ofRate = {
    mean: `${a}/${b}`,
    sd: `sqrt(${a})/${b}`,
    median: quantile(0.5),
    probabilityAbove: `1 - pgamma(${shown.threshold}, shape = ${a}, rate = ${b})`,
    ...(shown.interval === "eti" && {
      lower: quantile((1 - shown.probability) / 2),
      upper: quantile((1 + shown.probability) / 2),
    }),
  };
  /** @type {Record<string, string>} */
  const ofCount = {
    mean,
    sd: `sqrt(${mean} + (${mean})^2/${a})`,
    probabilityAbove: `1 - pnbinom(${shown.threshold}, size = ${a}, mu = ${mean})`,
  };
  return (whose === "predictive" ? ofCount : ofRate)[what] ?? "";
}

/** @param {Setting} setting @param {string[]} asks @param {(ask: string) => string} labelOf */
export function solution(setting, asks, labelOf) {
  const [whose] = asks[0].split(".");
  /** @type {Record<string, () => unknown>} */
  const steps = {
    sample: () => nothing,
    prior: () => live(setting, ["priorFacts"], statingSteps),
    groups: () => groupsDerivation(setting, "greater"),
  };
  const notes = new Set(
    asks.map((ask) => Object(setting.words.exercises.notes)[ask.replace(/lower|upper/, setting.spec.interval)]),
  );
  const answers = asks.map((ask) =>
    live(setting, [...quantities[ask].views, "exact", "priorFacts"], (results) => {
      const code = inR(ask, results);
      return html`<p class="answer">${labelOf(ask)}: ${code ? html`<code>${code}</code> = ` : nothing}<strong>${quantityText(quantities[ask], results, null)}</strong></p>`;
    }),
  );
  return [
    (steps[whose] ?? (() => posteriorSteps(setting)))(),
    [...notes].map((note) => note && html`<p>${note}</p>`),
    answers,
  ];
}
