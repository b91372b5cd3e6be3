// The attributes of <poisson-figure> that are no part of the spec.
import { InputError } from "../api/input-error.js";
import { controlNames, expandControls } from "../controls/named.js";
import { figureNamed, figures } from "../figures/index.js";
import { parseNumber } from "../i18n/numbers.js";
import { likelihoods } from "../likelihoods/index.js";
import { namesIn, refuseOthers } from "./names.js";

/** @import { Options } from "../figures/definition.js" */

export const figureAttributes = [
  "name",
  "controls",
  "curves",
  "x-range",
  "y-range",
  "height",
  "event",
  "unit",
  "notation",
  "parameter",
  "zoom",
];

const leastHeight = 160;

/** @param {Element} element @param {string} field @param {boolean} positive */
function rangeIn(element, field, positive) {
  const text = element.getAttribute(field);
  if (text === null) return undefined;
  const ends = text
    .trim()
    .split(/[,;]?\s+|;/)
    .map((end) => parseNumber(end));
  if (ends.length !== 2 || !(ends[0] < ends[1]) || !ends.every(Number.isFinite))
    throw new InputError({ code: "notARange", field });
  if (positive && ends[0] <= 0) throw new InputError({ code: "logarithmic", field });
  return ends;
}

/** @param {Element} element */
function heightOf(element) {
  const text = element.getAttribute("height");
  const height = text === null ? null : parseNumber(text.replace(/px\s*$/, ""));
  if (height !== null && !(height >= leastHeight))
    throw new InputError({ code: "notAHeight", field: "height", min: leastHeight });
  return height;
}

/** Throws an InputError whose field is the attribute at fault. @param {Element} element @param {import("../controls/lab.js").Lab} lab */
export function readFigure(element, lab) {
  const name = element.getAttribute("name")?.trim().toLowerCase() ?? "";
  const figure = figureNamed(name);
  if (!figure)
    throw new InputError({
      code: "unknownChoice",
      field: "name",
      value: name,
      choices: figures.map((known) => known.name),
    });
  const listed = (/** @type {string} */ field) => namesIn(element.getAttribute(field));
  const [controls, [notation]] = ["controls", "notation"].map(listed);
  // A coefficient is named after a column, whatever its case and spaces, and only the core knows them all.
  const isOfRegression = figure.anyParameter && figure.views.includes("regressionModel");
  const parameter = isOfRegression ? element.getAttribute("parameter")?.trim() : listed("parameter")[0];
  const curves = listed("curves");
  // Against the author's spec: a reader who changes the family elsewhere only makes a slider go.
  const authored = { words: lab.words, store: lab.store, spec: lab.initial };
  refuseOthers("controls", expandControls(authored, controls), controlNames(authored));
  refuseOthers("curves", curves, figure.curves ?? []);
  refuseOthers("notation", listed("notation"), ["a-b", "alpha-beta"]);
  const parameters = ["lambda", ...likelihoods.flatMap((likelihood) => likelihood.parameters.map((own) => own.name))];
  if (!isOfRegression) refuseOthers("parameter", listed("parameter"), figure.anyParameter ? parameters : []);
  /** @type {Options} */
  const options = {
    bare: true,
    controls,
    curves: curves.length > 0 ? curves : undefined,
    xRange: rangeIn(element, "x-range", name === "ratio"),
    yRange: rangeIn(
      element,
      "y-range",
      name === "joint" || name === "regression-prior" || (!isOfRegression && (parameter ?? "lambda") !== "lambda"),
    ),
    event: element.getAttribute("event")?.trim() || undefined,
    unit: element.getAttribute("unit")?.trim() || undefined,
    greek: notation === "alpha-beta",
    parameter,
    zoom: element.hasAttribute("zoom") ? 1 : 0,
  };
  return { figure, options, height: heightOf(element) };
}
