import { html } from "lit";
import { row } from "../controls/fields.js";
import { sliders } from "../controls/named.js";
import { gridNotes, gridProblem, gridText } from "../figures/grid.js";
import { tex } from "../i18n/tex.js";
import { answerBox } from "./parts.js";
import { equation, figure, live, mainSliders } from "./placing.js";

/** @param {import("./index.js").Results<"gridFigure" | "answer">} results */
function outcome(results) {
  const problem = gridProblem(results);
  if (problem) return html`<p class="verdict caution">${problem}</p>`;
  return [
    answerBox(results, gridText(results)),
    gridNotes(results).map(
      ({ headline, text }) => html`<p class="verdict caution"><strong>${headline}</strong> ${text}</p>`,
    ),
  ];
}

/** @type {import("./index.js").Section} */
export const grid = {
  name: "grid",
  render: (setting) => html`<p>${setting.words.grid.intro}</p>
    ${equation(tex`P(\lambda_j \mid y) \approx \frac{L(\lambda_j)\, p(\lambda_j)}{\sum_k L(\lambda_k)\, p(\lambda_k)}`)}
    ${mainSliders(setting)} ${row(sliders(setting, ["grid-from", "grid-to", "grid-points"]))}
    ${figure(setting, "grid")} ${live(setting, ["gridFigure", "answer"], outcome)} ${figure(setting, "grid-table")}`,
};
