import { figure } from "../element/figure-element.js";
import { curvesFigure } from "../figures/curves.js";

/**
 * A figure of curves, which redraws when its panel or its labels change.
 * @param {import("./index.js").Results} results
 * @param {{ name: string, title: string, description: string, panel: import("../../build/wasm/core.js").Panel | undefined }
 *   & import("../figures/curves.js").CurveOptions} content
 */
export const curves = (results, { name, title, description, panel, ...options }) =>
  figure(results, {
    name,
    title: panel?.clipped ? `${title} ${results.words.page.clipped}` : title,
    description,
    inputs: [panel, JSON.stringify(options)],
    draw: panel && ((size) => curvesFigure(panel, options, results.words, size)),
  });
