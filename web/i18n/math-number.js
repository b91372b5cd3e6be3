import { mathml } from "lit";
import { superscripts, withPower } from "./format.js";

/** A formatted number inside a formula, with its power of ten raised. @param {string | number} number */
export function mathNumber(number) {
  const [, mantissa, raised] = withPower(String(number)).match(/^(?:(.+)\s×\s)?10([^\d.]+)$/) ?? [];
  if (!raised) return mathml`<mn>${number}</mn>`;
  const exponent = raised.replace(/./g, (digit) => (digit === "⁻" ? "−" : String(superscripts.indexOf(digit))));
  const power = mathml`<msup><mn>10</mn><mn>${exponent}</mn></msup>`;
  return mantissa ? mathml`<mrow><mn>${mantissa}</mn><mo>×</mo>${power}</mrow>` : power;
}
