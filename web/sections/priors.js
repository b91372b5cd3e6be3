import { html, nothing } from "lit";
import { row, select } from "../controls/fields.js";
import { labelOf } from "../controls/lab.js";
import { plain } from "../i18n/format.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { familyOf, priors } from "../priors/index.js";
import { familyName } from "../priors/stating.js";
import { equation, live } from "./placing.js";
import { pinControls, posteriorAnswer } from "./posterior-answer.js";

/** @param {import("../controls/lab.js").Lab} lab */
function familyChoice({ words, spec, store }) {
  const choose = (/** @type {string} */ family) => {
    // A vague Gamma's median is next to 0, and says nothing of the rates in question.
    const { gamma, median = 1 } = store.results?.views.priorFacts ?? {};
    const typical = Math.min(Math.max(gamma && gamma.shape < 1 ? gamma.mean : median, 1e-12), 1e12);
    const parameters = Object.entries(familyOf({ family }).around(typical)).map(([name, value]) => [
      name,
      Number(plain(value, 2)),
    ]);
    store.change("prior", { family, ...Object.fromEntries(parameters) });
  };
  const families = priors.map(({ family }) => /** @type {[string, string]} */ ([family, familyName(words, family)]));
  return select("family", labelOf(words, "prior.family"), families, spec.prior.family, choose);
}

/** @type {import("./index.js").Section} */
export const otherPriors = {
  name: "priors",
  advanced: true,
  render: (setting) => html`<p>${setting.words.priors.intro}</p>${row(familyChoice(setting))}
    ${equation(familyOf(setting.spec.prior).density())} ${posteriorAnswer(setting)}
    ${live(setting, ["exact"], ({ words, shown, views }) => (views.exact ? nothing : html`<p>${words.likelihoods[likelihoodOf(shown).name].noClosedForm}</p>`))}
    ${pinControls(setting)}`,
};
