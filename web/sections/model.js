import { html, nothing } from "lit";
import { likelihoodShown } from "./parts.js";
import { equation, mainFigure } from "./placing.js";

/** @type {import("./index.js").Section} */
export const model = {
  name: "model",
  render(setting) {
    const formulas = likelihoodShown(setting)?.formulas?.();
    return html`<p>${setting.words.model.intro}</p>${mainFigure(setting, "model")}${formulas ? equation(...formulas) : nothing}`;
  },
};
