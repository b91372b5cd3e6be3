/** What a single cell holds. */
/** @import { Cell, DecimalMark } from "./types.js" */

const NOT_AVAILABLE = /^(|na|n\/[ad]|(np\.|numpy\.)?nan|<na>|pd\.na|na_(integer|real)_|#n\/[ad]|null)$/i;
const PLACEHOLDER = /^(none|missing|mancante|n\.?[ad]\.?|[-–—.?]|--)$/i;
const ELLIPSIS = /^(\.{2,}|…|⋮)$/;
const LONGEST_NUMBER = 64;

/** @param {string} mark @param {string} thousands */
const numberPattern = (mark, thousands) =>
  new RegExp(
    `^[-+−]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${thousands}'’\\s])\\d{3}(\\2\\d{3})*)([${mark}]\\d*)?(e[-+]?\\d+)?$`,
    "i",
  );
const NUMBER = { ".": numberPattern(".", ","), ",": numberPattern(",", ".") };
const PLAIN_NUMBER = { ".": /^\d+\.?\d*$/, ",": /^\d+,?\d*$/ };
const THOUSANDS = { ".": /[,'’\s]/g, ",": /[.'’\s]/g };

/**
 * The value of a cell made of digits alone, or NaN. Most cells are, and this is several times faster than a pattern.
 * @param {string} cell
 */
export function parseDigits(cell) {
  let value = cell === "" ? Number.NaN : 0;
  for (let index = 0; index < cell.length; index++) {
    const digit = cell.charCodeAt(index) - 48;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = 10 * value + digit;
  }
  return value;
}

/** Spares most cells the slower checks for words. @param {Cell | undefined} cell */
export const startsWithDigit = (cell) =>
  typeof cell === "string" && cell.charCodeAt(0) >= 48 && cell.charCodeAt(0) <= 57;

/**
 * The cell's value under a decimal mark, or NaN. Thousands must come in threes.
 * @param {Cell} cell
 * @param {DecimalMark} mark
 */
export function parseNumber(cell, mark) {
  if (typeof cell === "number") return cell;
  if (cell.length > LONGEST_NUMBER) return Number.NaN;
  if (PLAIN_NUMBER[mark].test(cell)) return Number(mark === "." ? cell : cell.replace(",", "."));
  if (!NUMBER[mark].test(cell)) return Number.NaN;
  // Adding 0 turns -0 into 0.
  return Number(cell.replace(THOUSANDS[mark], "").replace(",", ".").replace("−", "-")) + 0;
}

/**
 * The only decimal mark under which the cell is a number, if there is just one.
 * @param {Cell} cell
 * @returns {DecimalMark | undefined}
 */
export function impliedMark(cell) {
  const failsWithPoint = Number.isNaN(parseNumber(cell, "."));
  if (failsWithPoint === Number.isNaN(parseNumber(cell, ","))) return undefined;
  return failsWithPoint ? "," : ".";
}

/** @param {Cell} cell */
export const isNumber = (cell) => !Number.isNaN(parseNumber(cell, ".")) || !Number.isNaN(parseNumber(cell, ","));

/** @param {Cell[]} cells */
export const hasNumber = (cells) => cells.some(isNumber);

/** Empty, or a program's own word for no value. @param {Cell} cell */
export const isNotAvailable = (cell) => typeof cell === "string" && NOT_AVAILABLE.test(cell);

/** No value where a number belongs. @param {Cell} cell */
export const isMissing = (cell) => isNotAvailable(cell) || PLACEHOLDER.test(String(cell));

/** @param {Cell} cell */
export const isEllipsis = (cell) => ELLIPSIS.test(String(cell));

/** @param {Cell} cell */
export const isFilled = (cell) => cell !== "";

/** Words, as opposed to a number, a mistyped number ("1O", ">5") or a missing value. @param {Cell} cell */
export const isLabel = (cell) =>
  typeof cell === "string" &&
  /\p{L}/u.test(cell) &&
  !/^[-+−<>~≤≥.,= ]*(\d|inf(inity)?$)|^#.*[!?]$/i.test(cell) &&
  !isMissing(cell);

/** A row of names. @param {Cell[]} cells */
export const isLabelRow = (cells) =>
  cells.some(isLabel) && !cells.some((cell) => isNumber(cell) || (isFilled(cell) && isNotAvailable(cell)));

/** The number of cells up to the last filled one. @param {Cell[]} cells */
export const extent = (cells) => cells.findLastIndex(isFilled) + 1;

/** The cell as a message quotes it. @param {Cell} cell */
export const excerpt = (cell) => (String(cell).length > 40 ? `${String(cell).slice(0, 40)}…` : String(cell));
