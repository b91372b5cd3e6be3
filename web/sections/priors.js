import { html } from "lit";
import { row, select } from "../controls/fields.js";
import { plain } from "../i18n/format.js";
import { familyOf, priors } from "../priors/index.js";
import { answerText, cautions, equation, familyName, sideBySide, withAnswer } from "./parts.js";
import { pinControls, posteriorFigure } from "./posterior-figure.js";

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
  body: (results) =>
    withAnswer(
      results,
      (
        answer,
      ) => html`${sideBySide(posteriorFigure(results, answer, "overall"), posteriorFigure(results, answer, "close"))}
        <p class="answer">${answerText(results, answer)}</p>
        ${cautions(results)}
        <p>${answer.source === "quadrature" ? results.words.posterior.noClosedForm : ""}</p>
        ${pinControls(results)}`,
    ),
};
