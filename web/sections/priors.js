import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { familyChoice, priorFields } from "../controls/prior.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { familyOf } from "../priors/index.js";
import { equation, live } from "./placing.js";
import { pinControls, posteriorAnswer } from "./posterior-answer.js";

/** @type {import("./index.js").Section} */
export const otherPriors = {
  name: "priors",
  render: (
    setting,
  ) => html`<p>${setting.words.priors.intro}</p>${row(familyChoice(setting), priorFields(setting, Boolean(setting.alone)))}
    ${equation(familyOf(setting.spec.prior).density())} ${posteriorAnswer(setting)}
    ${live(setting, ["exact"], ({ words, shown, views }) => (views.exact ? nothing : html`<p>${words.likelihoods[likelihoodOf(shown).name].noClosedForm}</p>`))}
    ${pinControls(setting)}`,
};
