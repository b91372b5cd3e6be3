// The menus for the prior's family and for the form in which a Gamma is stated, with the fields that they call for.
import { nothing } from "lit";
import { plain } from "../i18n/format.js";
import { familyOf, priors } from "../priors/index.js";
import { familyName, formOf, gammaForms } from "../priors/stating.js";
import { beliefInUse } from "../state/document.js";
import { withBelief } from "../state/edits.js";
import { optionsFor, select } from "./fields.js";
import { labelOf } from "./lab.js";
import { sliders } from "./named.js";

/** @import { Store } from "../state/store.js" */
/** @import { Lab } from "./lab.js" */

/** @param {Store} store */
const beliefIn = ({ document }) => document.beliefs[beliefInUse(document)];

/** @param {Store} store @param {keyof typeof gammaForms} form */
const restate = (store, form) =>
  store.whenKnown("priorFacts", ({ priorFacts }) => {
    const { prior, asTyped } = beliefIn(store);
    const original = asTyped ?? prior;
    const gamma = priorFacts?.gamma;
    const parameters = gammaForms[form].map((name) => [name, Number(plain(Object(gamma)[name] ?? Number.NaN, 6))]);
    const restated = form === formOf(original) ? original : { family: "gamma", ...Object.fromEntries(parameters) };
    store.edit(withBelief(store.document, { prior: restated, asTyped: original }));
  });

/** @param {Lab} lab */
export function formChoice({ words, spec, store }) {
  if (spec.prior.family !== "gamma") return nothing;
  // A very vague Gamma's interval starts too close to 0 for a number, and from 0 it would be another Gamma.
  const hasInterval = "lower" in spec.prior || (store.results?.views.priorFacts?.gamma?.lower ?? 1) > 1e-300;
  const forms = /** @type {Array<keyof typeof gammaForms>} */ (Object.keys(gammaForms)).filter(
    (form) => form !== "interval" || hasInterval,
  );
  const options = optionsFor(forms, (form) => words.prior.forms[form]);
  return select("form", words.prior.form, options, formOf(spec.prior), (form) => restate(store, form));
}

/** As it was when last in use, and else around the same rates as the present prior. @param {Store} store @param {string} family */
function changeFamily(store, family) {
  const earlier = beliefIn(store).byFamily[family];
  if (earlier) return store.change("prior", earlier);
  store.whenKnown("priorFacts", ({ priorFacts }) => {
    // A vague Gamma's median is next to 0, and says nothing of the rates in question.
    const { gamma, median = 1 } = priorFacts ?? {};
    const typical = Math.min(Math.max(gamma && gamma.shape < 1 ? gamma.mean : median, 1e-12), 1e12);
    const parameters = Object.entries(familyOf({ family }).around(typical));
    store.change("prior", {
      family,
      ...Object.fromEntries(parameters.map(([name, x]) => [name, Number(plain(x, 2))])),
    });
  });
}

/** @param {Lab} lab */
export function familyChoice({ words, spec, store }) {
  const options = optionsFor(
    priors.map(({ family }) => family),
    (family) => familyName(words, family),
  );
  return select("family", labelOf(words, "prior.family"), options, spec.prior.family, (family) =>
    changeFamily(store, family),
  );
}

/** @param {Lab} lab @param {boolean} [elsewhere] A figure beside the menu has the sliders, all but that of an interval's mass. */
export const priorFields = (lab, elsewhere) =>
  sliders(lab, [...(elsewhere ? [] : ["prior"]), ...("mass" in lab.spec.prior ? ["mass"] : [])]);
