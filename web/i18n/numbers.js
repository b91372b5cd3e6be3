// Numbers as people write them: in a cell, a field or an attribute.

/** @typedef {"." | ","} DecimalMark */

export const decimalMarks = /** @type {const} */ ([".", ","]);
const longest = 64;

/** @param {string} mark @param {string} thousands */
const pattern = (mark, thousands) =>
  new RegExp(
    `^[-+−]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${thousands}'’\\s])\\d{3}(\\2\\d{3})*)([${mark}]\\d*)?(e[-+]?\\d+)?$`,
    "i",
  );
const whole = { ".": pattern(".", ","), ",": pattern(",", ".") };
const simple = { ".": /^\d+\.?\d*$/, ",": /^\d+,?\d*$/ };
const grouping = { ".": /[,'’\s]/g, ",": /[.'’\s]/g };

/** Its value under a decimal mark, or NaN. Thousands must come in threes. @param {string | number} text @param {DecimalMark} mark */
export function numberUnder(text, mark) {
  if (typeof text === "number") return text;
  if (text.length > longest) return Number.NaN;
  if (simple[mark].test(text)) return Number(mark === "." ? text : text.replace(",", "."));
  if (!whole[mark].test(text)) return Number.NaN;
  // Adding 0 turns -0 into 0.
  return Number(text.replace(grouping[mark], "").replace(",", ".").replace("−", "-")) + 0;
}

/** The decimal marks under which it is a number. @param {string | number} text */
export const marksFor = (text) => decimalMarks.filter((mark) => !Number.isNaN(numberUnder(text, mark)));

/**
 * An attribute's number, whose point or comma is decimal. NaN if it is none.
 * @param {string} text
 * @param {boolean} [isWhole] Then "1.000" is refused: it could be one or a thousand.
 */
export function parseNumber(text, isWhole = false) {
  const values = new Set(marksFor(text.trim()).map((mark) => numberUnder(text.trim(), mark)));
  const [only = Number.NaN, other] = values;
  if (other === undefined) return only;
  return isWhole ? Number.NaN : numberUnder(text.trim(), text.includes(",") ? "," : ".");
}

/** @typedef {{ thousandsMark: string, whole?: boolean, isProbability?: boolean }} Manner */

/** @param {string} text @param {Manner} manner */
function readingsOfOne(text, { thousandsMark, whole, isProbability }) {
  const values = [...new Set(marksFor(text).map((mark) => numberUnder(text, mark)))];
  if (values.length < 2) return values;
  const [asDecimal, asThousands] = values.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (isProbability || !(whole || text.includes(thousandsMark))) return [asDecimal];
  return whole && !Number.isInteger(asDecimal) ? [asThousands] : values;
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
