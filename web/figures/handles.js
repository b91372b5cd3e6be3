// The points by which a figure is dragged.
import { plain } from "../i18n/format.js";
import { heightAt } from "../plot/paths.js";
import { familyOf } from "../priors/index.js";
import { formOf, resolvedPrior } from "../priors/stating.js";

/** @import { Handle } from "../plot/scene.js" */
/** @import { Look } from "./definition.js" */

/** A Gamma goes back in the form in which it was stated; as moments, if that was an interval. @param {Look<never>} look @param {Record<string, number>} moved */
function restated({ shown: { prior } }, moved) {
  const { shape, rate } = moved;
  if (prior.family !== "gamma" || formOf(prior) === "rate") return moved;
  if (formOf(prior) === "scale") return { shape, scale: 1 / rate };
  return { mean: shape / rate, ...(formOf(prior) === "meanShape" ? { shape } : { sd: Math.sqrt(shape) / rate }) };
}

/** @param {Look<"priorFacts">} look @param {import("./parts.js").Curve} curve @returns {Handle[]} */
export function priorHandles(look, curve) {
  const { family, ...parameters } = resolvedPrior(look);
  const [low, high] = curve.range;
  // Three digits, and more where so few would move a narrow prior by its own width.
  const digits = 3 + Math.min(Math.max(Math.round(Math.log10((3 * high) / (high - low)) - 0.2), 0), 9);
  return familyOf({ family })
    .grips(/** @type {Record<string, number>} */ (parameters))
    .map(({ kind, at, to }) => ({
      name: `prior-${kind}`,
      label: look.words.figure.handles[kind],
      of: "prior",
      x: at,
      y: heightAt(curve, at),
      value: at,
      to(lambda) {
        const moved = Object.entries(restated(look, to(Math.max(lambda, at / 50))));
        return [
          "prior",
          { family, ...Object.fromEntries(moved.map(([name, value]) => [name, Number(plain(value, digits))])) },
        ];
      },
    }));
}

/** @param {Look<never>} look @param {number} threshold @param {number} [step] Counts move by whole steps. @returns {Handle} */
export const thresholdHandle = ({ words }, threshold, step) => ({
  name: "threshold",
  label: words.fields.threshold,
  of: "threshold",
  x: step ? Math.floor(threshold) + 0.5 : threshold,
  value: threshold,
  step,
  to: (x) => ["threshold", Math.max(step ? Math.round(x - 0.5) : x, 0)],
});
