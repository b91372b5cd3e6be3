// What a reader types into a number field.
import { parseNumber } from "./format.js";

/** @typedef {{ thousandsMark: string, whole?: boolean, isProbability?: boolean }} Manner */

/** @param {string} text @param {Manner} manner */
function readingsOfOne(text, { thousandsMark, whole, isProbability }) {
  const [, mark, again] = text.match(/^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/) ?? [];
  const asThousands = Number(text.replace(/\D/g, ""));
  if (again) return [asThousands];
  const asDecimal = parseNumber(text);
  if (Number.isNaN(asDecimal)) return [];
  if (isProbability || !(mark === thousandsMark || (mark && whole))) return [asDecimal];
  return whole && !Number.isInteger(asDecimal) ? [asThousands] : [asDecimal, asThousands];
}

/**
 * The numbers that a text can mean: none, one, or two where a mark may be decimal or stand for thousands.
 * It may be a quotient such as 3/1.52, and a probability may be a percentage.
 * @param {string} text
 * @param {Manner} manner
 */
export function readingsOf(text, manner) {
  const percentage = manner.isProbability && text.trim().endsWith("%");
  const parts = (percentage ? text.trim().slice(0, -1) : text).split("/").map((part) => part.trim());
  if (parts.length > 2) return [];
  const [above, below = [1]] = parts.map((part) => readingsOfOne(part, manner));
  const values = [...new Set(above.flatMap((a) => below.map((b) => a / b)))].filter(Number.isFinite);
  // From 10 up it can only be a percentage; 1.5 is more likely a slip.
  return values.map((x) => (percentage || (manner.isProbability && x >= 10) ? Number((x / 100).toPrecision(15)) : x));
}
