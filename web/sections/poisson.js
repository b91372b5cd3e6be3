import { html } from "lit";
import { row } from "../controls/fields.js";
import { sliders } from "../controls/named.js";
import { questionFields } from "../controls/questions.js";
import { askedText } from "../i18n/sentences.js";
import { answerBox } from "./parts.js";
import { figure, live } from "./placing.js";

/** @param {import("./index.js").Setting} setting */
export const poissonAnswer = (setting) => [
  figure(setting, "poisson"),
  live(setting, ["knownPoisson"], (results) => {
    const { knownPoisson } = results.views;
    return answerBox(results, askedText(results, knownPoisson, knownPoisson.asked, "poisson"));
  }),
];

/** @type {import("./index.js").Section} */
export const poisson = {
  name: "poisson",
  beforeData: true,
  render: (setting) =>
    html`<p>${setting.words.poisson.intro}</p>${row(sliders(setting, ["known-lambda"]), questionFields(setting))}${poissonAnswer(setting)}`,
};
