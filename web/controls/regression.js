// The choices of a regression: its likelihood and terms, each coefficient's prior, and what its figure shows.
import { html, nothing } from "lit";
import { priorsOf } from "../api/result.js";
import { fill } from "../i18n/format.js";
import { centresText } from "../i18n/regression.js";
import { likelihoods } from "../likelihoods/index.js";
import { modelOf } from "../state/document.js";
import { withChange } from "../state/edits.js";
import { coefficientFields } from "./coefficient.js";
import { button, numberField, optionsFor, row, select, tick } from "./fields.js";
import { labelOf } from "./lab.js";

/** @import { Design } from "../../build/wasm/core.js" */
/** @import { Lab } from "./lab.js" */

/** @param {Lab} lab */
export const likelihoodChoice = ({ words, spec, store }) =>
  select(
    "likelihood",
    labelOf(words, "likelihood"),
    optionsFor(
      likelihoods.map(({ name }) => name),
      (name) => words.likelihoods[name].name,
    ),
    spec.likelihood,
    (name) => store.change("likelihood", name),
  );

/** From the spec alone, so that an interaction that the core refuses can be taken back. @param {Lab} lab */
export function interactionChoices({ words, spec, store }) {
  const names = Object.keys(Object(spec.data).predictors ?? {});
  const chosen = modelOf(store.document).interactions ?? [];
  const ticks = names.flatMap((a, i) =>
    names.slice(i + 1).map((b) => {
      const others = chosen.filter((pair) => !(pair.includes(a) && pair.includes(b)));
      const isOn = others.length < chosen.length;
      return tick(`${a}:${b}`, `${a} × ${b}`, isOn, () =>
        store.change("interactions", isOn ? others : [...others, [a, b]]),
      );
    }),
  );
  return ticks.length > 0
    ? html`<div class="wide ticks" role="group" aria-label=${words.regression.interactions}><span>${words.regression.interactions}</span>${ticks}</div>`
    : nothing;
}

/** A prior must not pass to a coefficient that keeps its name and changes its meaning. @param {Lab} lab @param {Design} design @param {Design["predictors"][number]} predictor @param {string} level */
function changeReference({ store }, { terms }, { name, levels }, level) {
  const { reference, priors } = modelOf(store.document);
  const own = levels.map((each) => name + each);
  const changed = terms.flatMap((term) => {
    const factors = term.factors.map((place) => terms[place].name);
    return factors.some((factor) => own.includes(factor)) ? [term.name, ...factors] : [];
  });
  const kept =
    priors && Object.fromEntries(Object.entries(priors).filter(([coefficient]) => !changed.includes(coefficient)));
  store.edit(withChange(withChange(store.document, "priors", kept), "reference", { ...reference, [name]: level }));
}

/** @param {Lab} lab @param {Design} design */
export function referenceChoices(lab, design) {
  const { words, spec } = lab;
  const choices = design.predictors.flatMap((predictor) => {
    const { name, levels } = predictor;
    const path = `reference.${name}`;
    return levels.length === 0
      ? []
      : select(path, labelOf(words, path), optionsFor([...levels].sort(), String), levels[0], (level) =>
          changeReference(lab, design, predictor, level),
        );
  });
  const isAtStake = choices.length > 0 && Object.keys(spec.priors ?? {}).length > 0;
  return [choices, isAtStake ? html`<p class="note wide">${words.regression.referenceResets}</p>` : nothing];
}

/** The one that the reader has chosen, or else the first after the intercept. @param {Lab} lab @param {string[]} names */
export const parameterOnShow = ({ store }, names) =>
  names.find((name) => name === store.document.coefficient) ?? names[1] ?? names[0];

/** @param {Lab} lab @param {string} label @param {string[]} names */
export const parameterChoice = (lab, label, names) =>
  select("coefficient", label, optionsFor(names, String), parameterOnShow(lab, names), (coefficient) =>
    lab.store.edit({ coefficient }, { minor: true }),
  );

/** @param {Lab} lab @param {Design} design */
export function priorControls(lab, design) {
  const { words, spec, store } = lab;
  const names = design.terms.map(({ name }) => name);
  const name = parameterOnShow(lab, names);
  const place = names.indexOf(name);
  const { [name]: _, ...others } = modelOf(store.document).priors ?? {};
  const isOwn = Object.hasOwn(spec.priors ?? {}, name);
  const isCentred = design.terms[place].shifts && priorsOf(design, spec.priors)[place].centred;
  const fields = coefficientFields(lab, design, place).map((field, i) =>
    numberField(lab, { ...field, label: labelOf(words, i ? "prior.sd" : "prior.mean") }),
  );
  return html`${row(parameterChoice(lab, words.regression.coefficient, names), fields)}
    <p class="note">${words.regression.normalPrior} ${isCentred ? fill(words.regression.centredPrior, { centres: centresText(design) }) : nothing}
      ${isOwn ? button(words.regression.toDefault, () => store.change("priors", others)) : words.regression.isDefault}</p>`;
}
