/** Which separator a text table uses. Papa Parse's own guess takes the decimal comma of "3;1,5" for one. */
/** @import { Cell } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { hasNumber, isFilled, isLabelRow, isNumber } from "./cells.js";
import { commonest } from "./sequences.js";
import { isSpaces, NO_SEPARATOR, SPACES, splitRows, WIDE_SPACES } from "./split.js";

// In order of preference: a tab or a semicolon is never part of a number.
const SEPARATORS = ["\t", ";", "|", ",", SPACES, WIDE_SPACES];
// A score counts rows. A header that fits is worth more than one of them, and all tie-breaks together less.
const HEADER_SCORE = 1.5;
const TIE_BREAK_SCORE = 0.125;

/**
 * The separator that gives the most rows of equal width with a number in them.
 * @param {string[]} lines The first filled lines.
 * @returns {{ separator: string, hasHeader: boolean }} `hasHeader`: a row of names splits as the data do.
 */
export function chooseSeparator(lines) {
  const sample = lines.join("\n");
  let best = { separator: NO_SEPARATOR, hasHeader: false, score: singleColumnScore(lines) };
  for (const separator of SEPARATORS.filter((candidate) => sample.includes(candidate))) {
    const fit = fitOf(sample, separator);
    if (fit.score > best.score) best = { separator, ...fit };
  }
  return best;
}

/**
 * Lines such as "1,5" fit one column and two alike. They count as one when a single name stands over them, or when
 * they all look like thousands.
 * @param {string[]} lines
 */
function singleColumnScore(lines) {
  const cells = lines.map((line) => line.trim().replace(/^"([^"]*)"$/, "$1"));
  const numbers = cells.filter(isNumber);
  const winsTies = isLabelRow([cells[0]]) || numbers.every((cell) => /^[1-9]\d{0,2},\d{3}/.test(cell));
  return numbers.length === 0 ? 0 : numbers.length + (winsTies ? 3 * TIE_BREAK_SCORE : 0);
}

/**
 * @param {string} sample
 * @param {string} separator
 */
function fitOf(sample, separator) {
  /** @type {Cell[][]} */
  const rows = [];
  try {
    splitRows(sample, separator)((cells) => void rows.push(cells));
  } catch (error) {
    // Quotes look misplaced under the wrong separator, which then scores only the rows before them.
    if (!(error instanceof InputError)) throw error;
  }
  const split = rows.filter((cells) => cells.length > 1);
  const width = commonest(split.filter(hasNumber).map((cells) => cells.length)).value;
  const header = rows
    .slice(0, Math.max(0, rows.findLastIndex(hasNumber)))
    .findIndex((cells) => isLabelRow(cells) && headsColumns(cells, width, separator, sample));
  const hasHeader = header >= 0;
  const numeric = rows.slice(header + 1).filter((cells) => cells.length > 1 && hasNumber(cells));
  const times = numeric.filter((cells) => cells.length === width).length;
  const namesEveryColumn = rows[header]?.length === width;
  const allNumbers = times > 0 && numeric.every((cells) => cells.filter(isFilled).every(isNumber));
  // A table whose numbers are all mistyped should still be split, so that the error names a cell.
  const textOnly = times === 0 && !isSpaces(separator) && split.length > 1;
  const tieBreaks = [namesEveryColumn, allNumbers || textOnly].filter(Boolean).length;
  return { hasHeader, score: times + (hasHeader ? HEADER_SCORE : 0) + tieBreaks * TIE_BREAK_SCORE };
}

/**
 * A printed data frame has one name fewer than it has columns.
 * @param {Cell[]} names
 * @param {number} width
 * @param {string} separator
 * @param {string} sample
 */
function headsColumns(names, width, separator, sample) {
  if (names.length === width) return width > 1;
  if (names[0] === "#") return false;
  return names.length === width - 1 && (names.length > 1 || (isSpaces(separator) && /^[ "]/.test(sample)));
}
