// A figure as SVG.
import { plot } from "@observablehq/plot";

/** @import { Figure, LegendItem } from "./frame.js" */

/** @param {string} name @param {Record<string, string | number | undefined>} attributes @param {...(Node | string)} children */
export function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** @param {Figure} figure */
export function renderPlot(figure) {
  const svg = plot({ ...figure.plot, figure: false });
  // Plot's own style sheet would break a strict content security policy, and its labels are not valid ARIA.
  svg.querySelector("style")?.remove();
  for (const labelled of svg.querySelectorAll("[aria-label]")) labelled.removeAttribute("aria-label");
  svg.removeAttribute("font-family");
  svg.setAttribute("font-size", "12");
  return svg;
}

export const swatchSize = { width: 26, height: 12 };

/** @param {LegendItem} item */
export function renderSwatch({ colour, shape, dash }) {
  const shapes = {
    line: () => svgElement("path", { d: "M0 6H26", stroke: colour, "stroke-width": 2, "stroke-dasharray": dash }),
    area: () => svgElement("rect", { x: 4, width: 18, height: 12, fill: colour, "fill-opacity": 0.45 }),
    dot: () => svgElement("circle", { cx: 13, cy: 6, r: 3.5, fill: colour }),
    cross: () => svgElement("path", { d: "M9 2l8 8m0-8l-8 8", stroke: colour, "stroke-width": 1.5 }),
  };
  return svgElement("svg", { ...swatchSize, "aria-hidden": "true" }, shapes[shape]());
}
