import { html, nothing } from "lit";
import { row, select } from "../controls/fields.js";
import { figure } from "../element/figure-element.js";
import { jointFigure } from "../figures/chains.js";
import { intervalsFigure, rootogramFigure, statisticFigure } from "../figures/checks.js";
import { fill, interval, plain, significant } from "../i18n/format.js";
import { chainFigures } from "./chain-figures.js";
import { cautions, intervalName, runStatus, sideBySide, verdict } from "./parts.js";
import { summaryTable } from "./summary-table.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */
/** @typedef {NonNullable<Views["fit"]>} Fit */

/** @param {Results} results @param {Fit["checks"][number]} check */
function statistic(results, check) {
  const { words } = results;
  const about = words.check.statistics[/** @type {keyof typeof words.check.statistics} */ (check.name)];
  const show = (/** @type {number} */ x) => (check.name === "dispersion" ? significant(x, 3) : plain(x));
  const numbers = fill(words.check.statistic, {
    observed: show(check.observed),
    from: show(check.usual[0]),
    to: show(check.usual[1]),
  });
  const opinion = about[/** @type {"low" | "fine" | "high"} */ (check.verdict)];
  return html`<div class="stack">
    <p class="verdict ${check.verdict === "fine" ? "fine" : "doubtful"}"><strong>${opinion}</strong> ${numbers}</p>
    ${figure(results, {
      name: `check-${check.name}`,
      title: about.title,
      description: numbers,
      stature: "short",
      inputs: [check],
      draw: (size) => statisticFigure(check, about.axis, words, size),
    })}
  </div>`;
}

/** @param {Results} results @param {Fit} fit */
function predictiveChecks(results, { rootogram, checks, replicates }) {
  const { words } = results;
  const strays = fill(words.check.strays, { strays: rootogram.strays, bars: rootogram.bins.size, replicates });
  return html`${figure(results, {
    name: "rootogram",
    title: words.check.rootogram,
    description: strays,
    inputs: [rootogram],
    draw: (size) => rootogramFigure(rootogram, words, size),
  })}
    <p>${words.check.rootogramHelp} ${strays}</p>
    ${sideBySide(...checks.map((check) => statistic(results, check)))}`;
}

/** @param {Results} results */
function negativeBinomialRun(results) {
  const {
    words,
    views: { mcmc, drawFigures, answer, poissonAnswer, samplerWarnings = [] },
  } = results;
  if (!mcmc?.summary.phi || !answer) return nothing;
  const lambda = chainFigures(results, drawFigures?.chains.lambda, mcmc.summary.lambda, "λ");
  const phi = chainFigures(results, drawFigures?.chains.phi, mcmc.summary.phi, "φ");
  const joint = drawFigures?.joint;
  const twoIntervals = poissonAnswer
    ? fill(words.check.twoIntervals, {
        name: intervalName(results),
        poisson: interval(poissonAnswer.interval),
        other: interval(answer.interval),
      })
    : "";
  const intervals = html`<p class="answer">${twoIntervals}</p>
    ${figure(results, {
      name: "two-models",
      title: words.check.intervalsFigure,
      description: twoIntervals,
      stature: "short",
      inputs: [poissonAnswer, answer],
      draw: poissonAnswer && ((size) => intervalsFigure(poissonAnswer, answer, words, size)),
    })}`;
  return html`${mcmc.failed ? nothing : intervals} ${verdict(words, samplerWarnings)} ${summaryTable(results)}
    <p>${words.check.phi}</p>
    ${sideBySide(lambda.trace, lambda.ranks, phi.trace, phi.ranks)}
    ${figure(results, {
      name: "joint",
      title: words.check.jointFigure,
      description: fill(words.check.jointDescription, {
        lambda: interval(mcmc.summary.lambda.hdi),
        phi: interval(mcmc.summary.phi.hdi),
        divergences: mcmc.divergences,
      }),
      inputs: [joint],
      draw: joint && ((size) => jointFigure(joint, words, size)),
    })}`;
}

/** @type {import("./index.js").Section} */
export const check = {
  name: "check",
  advanced: true,
  views: ({ spec }) => (spec.likelihood === "poisson" ? ["fit"] : ["fit", "drawFigures", "poissonAnswer"]),
  lead({ words, spec, store, labelOf }) {
    /** @type {Array<[string, string]>} */
    const likelihoods = [
      ["poisson", "Poisson"],
      ["negative-binomial", words.names.negativeBinomial],
    ];
    return html`<p>${words.check.intro}</p>
      ${row(select("likelihood", labelOf("likelihood"), likelihoods, spec.likelihood, (name) => store.change("likelihood", name)))}`;
  },
  body(results) {
    const {
      words,
      shown,
      views: { fit, answer, mcmc },
    } = results;
    const poisson = shown.likelihood === "poisson";
    if (!answer) return runStatus(results);
    const checks = fit && (poisson || !mcmc?.failed) ? predictiveChecks(results, fit) : nothing;
    return [
      poisson ? cautions(results) : nothing,
      fit === null ? html`<p class="verdict doubtful">${words.check.impossible}</p>` : checks,
      negativeBinomialRun(results),
    ];
  },
};
