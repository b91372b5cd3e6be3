import { html, nothing, svg } from "lit";
import { fill, plain } from "../i18n/format.js";
import { likelihoodOf } from "../likelihoods/index.js";
import { equation, hasExposure, priorName, resolvedPrior } from "./parts.js";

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

/** @type {import("./index.js").Section} */
export const model = {
  name: "model",
  lead: ({ words }) => html`<p>${words.model.intro}</p>`,
  body(results) {
    const { words, shown, views } = results;
    const { name, parameters, formulas } = likelihoodOf(shown);
    const symbols = parameters.map(({ symbol }) => symbol);
    const exposed = hasExposure(results);
    const prior = priorName(words, resolvedPrior(results));
    const mean = exposed ? "λtᵢ" : "λ";
    const counts = `${words.likelihoods[name].name}(${[mean, ...symbols].join(", ")})`;
    const n = plain(views.sample.n);
    return html`<figure class="diagram">
      <svg viewBox="0 0 300 232" role="img" aria-label=${fill(words.model.description, { prior, counts, n })}>
        <rect x="30" y="104" width="240" height="122" rx="8"></rect>
        <text x="150" y="15">${prior}</text>
        ${node(150, 48, "λ")}${arrow(150, 48)}${node(150, 146, "yᵢ", true)}
        ${exposed ? [node(68, 146, "tᵢ", true), arrow(68, 146)] : nothing}
        ${symbols.map((symbol, i) => [node(240 - 180 * i, 62, symbol), arrow(240 - 180 * i, 62)])}
        <text x="150" y="190">${counts}</text>
        <text x="262" y="217" class="range">i = 1, …, ${n}</text>
      </svg>
      <figcaption>${words.model.figure}</figcaption>
    </figure>
    ${formulas ? equation(...formulas()) : nothing}`;
  },
};
