import { html, nothing } from "lit";
import { row, select } from "../controls/fields.js";
import { figure } from "../element/figure-element.js";
import { jointFigure } from "../figures/chains.js";
import { intervalsFigure, rootogramFigure, statisticFigure } from "../figures/checks.js";
import { fill, interval, plain, significant } from "../i18n/format.js";
import { likelihoodOf, likelihoods, parametersOf } from "../likelihoods/index.js";
import { chainFigures } from "./chain-figures.js";
import { intervalName, objections, otherParameters, runStatus, sideBySide, verdict } from "./parts.js";
import { summaryTable } from "./summary-table.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Likelihood } from "../likelihoods/index.js" */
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
    <p class="verdict ${check.verdict === "fine" ? "fine" : "caution"}"><strong>${opinion}</strong> ${numbers}</p>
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

/** Lambda's interval beside the one that the chapter's likelihood gives. @param {Results} results @param {Likelihood["name"]} simpler */
function twoModels(results, simpler) {
  const {
    words,
    shown,
    views: { answer, chapterAnswer },
  } = results;
  if (!chapterAnswer) return nothing;
  const models = [
    { answer: chapterAnswer, ...words.likelihoods[simpler] },
    { answer, ...words.likelihoods[likelihoodOf(shown).name] },
  ];
  const intervals = models.map((model) => `${interval(model.answer.interval)} ${model.under}`).join(", ");
  const text = fill(words.check.twoIntervals, { name: intervalName(results), intervals });
  return html`<p class="answer">${text}</p>
    ${figure(results, {
      name: "two-models",
      title: words.check.intervalsFigure,
      description: text,
      stature: "short",
      inputs: [chapterAnswer, answer],
      draw: (size) =>
        intervalsFigure(
          models.map((model) => ({ answer: model.answer, label: model.name })),
          size,
        ),
    })}
    <p>${models[1].parameters}</p>${otherParameters(results)}`;
}

/** @param {Results} results */
function jointRun(results) {
  const {
    words,
    shown,
    views: { mcmc, drawFigures, verdict: found },
  } = results;
  if (!mcmc || !found) return runStatus(results);
  const parameters = parametersOf(shown).flatMap((parameter) => {
    const summary = mcmc.summary[parameter.name];
    return summary ? { ...parameter, summary } : [];
  });
  const chains = parameters.flatMap((parameter) =>
    Object.values(chainFigures(results, drawFigures?.chains[parameter.name], parameter.summary, parameter, found)),
  );
  const joints = parameters.slice(1).map((parameter, i) => {
    const joint = drawFigures?.joint[i];
    const values = {
      symbol: parameter.symbol,
      lambda: interval(mcmc.summary.lambda.hdi),
      other: interval(parameter.summary.eti),
      divergences: mcmc.divergences,
    };
    return figure(results, {
      name: "joint",
      title: fill(words.check.jointFigure, values),
      description: fill(words.check.jointDescription, values),
      inputs: [joint],
      draw: joint && ((size) => jointFigure(joint, parameter, words, size)),
    });
  });
  return [verdict(words, found), summaryTable(results), sideBySide(...chains), joints];
}

/** @type {import("./index.js").Section} */
export const check = {
  name: "check",
  advanced: true,
  views: ({ store: { shown } }) =>
    shown && likelihoodOf(shown).simpler ? ["fit", "drawFigures", "chapterAnswer"] : ["fit"],
  lead({ words, spec, store, labelOf }) {
    const options = likelihoods.map(
      ({ name }) => /** @type {[string, string]} */ ([name, words.likelihoods[name].name]),
    );
    return html`<p>${words.check.intro}</p>
      ${row(select("likelihood", labelOf("likelihood"), options, spec.likelihood, (name) => store.change("likelihood", name)))}`;
  },
  body(results) {
    const {
      words,
      shown,
      views: { fit, dataWarnings = [] },
    } = results;
    const { simpler } = likelihoodOf(shown);
    return [
      objections(results, dataWarnings),
      fit === null
        ? html`<p class="verdict caution">${words.check.impossible}</p>`
        : fit && predictiveChecks(results, fit),
      simpler ? [twoModels(results, simpler), jointRun(results)] : nothing,
    ];
  },
};
