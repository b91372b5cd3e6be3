// The model as a plate diagram.
import { html, nothing, svg } from "lit";
import { fill, plain } from "../i18n/format.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { priorName, resolvedPrior } from "../priors/stating.js";
import { define } from "./definition.js";
import { hasExposure } from "./parts.js";

/** @param {number} x @param {number} y @param {string} symbol @param {boolean} [observed] */
const node = (
  x,
  y,
  symbol,
  observed,
) => svg`<circle cx=${x} cy=${y} r="22" class=${observed ? "observed" : nothing}></circle>
  <text x=${x} y=${y + 6} class="variable">${symbol}</text>`;

/** From the rim of one node to the rim of the count's. @param {number} x @param {number} y */
function arrow(x, y) {
  const length = Math.hypot(150 - x, 146 - y);
  const angle = (Math.atan2(146 - y, 150 - x) * 180) / Math.PI;
  return svg`<path transform="translate(${x} ${y}) rotate(${angle})" d="M22 0H${length - 23}m-8 -4l8 4l-8 4"></path>`;
}

/** @param {import("./definition.js").Look<"priorFacts" | "sample">} look */
function termsOf(look) {
  const { words, shown, views, options } = look;
  const { name, parameters } = likelihoodOf(shown);
  const symbols = parameters.map(({ symbol }) => symbol);
  const counts = `${words.likelihoods[name].name}(${[hasExposure(look) ? "λtᵢ" : "λ", ...symbols].join(", ")})`;
  return {
    symbols,
    terms: { prior: priorName(words, resolvedPrior(look), options.greek), counts, n: plain(views.sample.n) },
  };
}

export const model = define({
  name: "model",
  views: ["priorFacts", "sample"],
  title: (words) => words.model.figure,
  describe: (look) => fill(look.words.model.description, termsOf(look).terms),
  content(look) {
    const { symbols, terms } = termsOf(look);
    return html`<svg class="diagram" viewBox="0 0 300 232" role="img" aria-label=${fill(look.words.model.description, terms)}>
      <rect x="30" y="104" width="240" height="122" rx="8"></rect>
      <text x="150" y="15">${terms.prior}</text>
      ${node(150, 48, "λ")}${arrow(150, 48)}${node(150, 146, "yᵢ", true)}
      ${hasExposure(look) ? [node(68, 146, "tᵢ", true), arrow(68, 146)] : nothing}
      ${symbols.map((symbol, i) => [node(240 - 180 * i, 62, symbol), arrow(240 - 180 * i, 62)])}
      <text x="150" y="190">${terms.counts}</text>
      <text x="262" y="217" class="range">i = 1, …, ${terms.n}</text>
    </svg>`;
  },
});
