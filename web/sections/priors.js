import { html } from "lit";
import { row, select } from "../controls/fields.js";
import { plain } from "../i18n/format.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { familyOf, priors } from "../priors/index.js";
import { equation, familyName } from "./parts.js";
import { pinControls, posteriorAnswer } from "./posterior-figure.js";

/** @import { Lab } from "./index.js" */

/** @param {Lab} lab */
function familyChoice({ words, spec, store, labelOf }) {
  const choose = (/** @type {string} */ family) => {
    // A vague Gamma's median is next to 0, and says nothing of the rates in question.
    const { gamma, median = 1 } = store.views.priorFacts ?? {};
    const typical = Math.min(Math.max(gamma && gamma.shape < 1 ? gamma.mean : median, 1e-12), 1e12);
    const parameters = Object.entries(familyOf({ family }).around(typical)).map(([name, value]) => [
      name,
      Number(plain(value, 2)),
    ]);
    store.change("prior", { family, ...Object.fromEntries(parameters) });
  };
  const families = priors.map(({ family }) => /** @type {[string, string]} */ ([family, familyName(words, family)]));
  return select("family", labelOf("prior.family"), families, spec.prior.family, choose);
}

/** @type {import("./index.js").Section} */
export const otherPriors = {
  name: "priors",
  advanced: true,
  views: ["posteriorFigures"],
  lead: (lab) =>
    html`<p>${lab.words.priors.intro}</p>${row(familyChoice(lab))}${equation(familyOf(lab.spec.prior).density())}`,
  body: (results) => html`${posteriorAnswer(results)}
    <p>${results.views.exact ? "" : results.words.likelihoods[likelihoodOf(results.shown).name].noClosedForm}</p>
    ${pinControls(results)}`,
};
