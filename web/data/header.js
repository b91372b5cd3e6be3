/** Where the titles end, which row names the columns, and where the data begin. */
/** @import { Cell, Row } from "./types.js" */
import { extent, hasNumber, isFilled, isLabel, isLabelRow, isNumber } from "./cells.js";
import { hasNames } from "./names.js";
import { areYears, commonest, increases, numbersRows } from "./sequences.js";

const MOST_TITLE_ROWS = 50;

/** @param {Cell[]} cells */
export const isComment = (cells) => typeof cells[0] === "string" && /^#+\s/.test(cells[0]);

/**
 * @param {Row[]} rows The first filled rows.
 * @param {boolean} isSpaced
 * @param {string[]} wanted The columns named by the user.
 * @returns {{ labels: Cell[] | null, start: number }} `start` is the position in `rows` of the first data row.
 */
export function findHeader(rows, isSpaced, wanted) {
  const numeric = rows.filter(({ cells }) => hasNumber(cells) && !isComment(cells));
  const width = commonest(numeric.map(({ cells }) => extent(cells))).value;
  const named = rows.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }) => isLabelRow(cells) && hasNames(cells, wanted));
  const isNamed = wanted.length > 0 && named >= 0;
  const index = isNamed ? named : lastRowBeforeData(rows, width, numeric.at(-1)?.row ?? Number.POSITIVE_INFINITY);
  if (index < 0) return { labels: null, start: 0 };
  const start = index + (holdsUnits(rows[index + 1]?.cells ?? []) ? 2 : 1);
  const { cells } = rows[index];
  const labels = isComment(cells) ? [String(cells[0]).replace(/^#+\s+/, ""), ...cells.slice(1)] : cells;
  if (isSpaced && labels[0] === "#") return { labels: labels.slice(1), start };
  const body = rows.slice(start).filter((row) => !isComment(row.cells));
  if (omitsRowNames(labels, body, isSpaced)) return { labels: ["", ...labels], start };
  if (isComment(cells)) return { labels: extent(labels) === width ? labels : null, start };
  if (isNamed || width <= 1 || extent(labels) > 1) return { labels, start };
  // One word over a block without a header is a title, unless it is the first of the block's own labels.
  const isData = labels.length >= width && body[0]?.row === rows[index].row + 1 && isLabel(body[0].cells[0]);
  return { labels: null, start: isData ? index : start };
}

/**
 * The first row of names as wide as the data, so that a bad value in the next row is reported and not taken for the
 * header. Only an empty row, or a closer fit, passes the role on to a later one.
 * @param {Row[]} rows
 * @param {number} width
 * @param {number} lastNumericRow
 */
function lastRowBeforeData(rows, width, lastNumericRow) {
  let found = -1;
  let foundWidth = 0;
  // Rows such as "Anno;2024" are titles if a header follows them, and data otherwise.
  let doubtful = false;
  for (const [index, { cells, row }] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const rowWidth = extent(cells);
    const settled = foundWidth > 0 && foundWidth >= width;
    if (isComment(cells) || cells[0] === "#") {
      if (!settled && !doubtful) found = index;
      if (!isComment(cells) && rowWidth === width) foundWidth = rowWidth;
    } else if (row < lastNumericRow && (isLabelRow(cells) || hasNumbersForNames(rows, index))) {
      const followsGap = index > 0 && row > rows[index - 1].row + 1;
      const fits = rowWidth >= width;
      const fitsBetter = rowWidth === width && (foundWidth > width || (width === 1 && endsTitle(rows, index)));
      if (settled && !(width > 0 && fits && (followsGap || fitsBetter))) break;
      if (doubtful && !(fits && followsGap)) continue;
      if (!fits && foundWidth > 1 && rowWidth < foundWidth) break;
      [found, foundWidth, doubtful] = [index, rowWidth, false];
    } else if (settled && width > 1) {
      break;
    } else if (isLabel(cells.find(isFilled) ?? "") || (rowWidth < width && !hasNumber(cells))) {
      doubtful ||= rowWidth === width;
    } else {
      break;
    }
  }
  return found;
}

/**
 * Over a single column only the words tell a title and a name from a name and a bad value: a title has several, and a
 * name has no number among its own.
 * @param {Row[]} rows
 * @param {number} index
 */
function endsTitle(rows, index) {
  const [above, words] = [index - 1, index].map((at) => String(rows[at]?.cells[0]).split(" "));
  return isLabelRow(rows[index + 1]?.cells ?? []) || (above.length > 1 && !words.some(isNumber));
}

/** "(n)", "[h]" and the like, under the names. @param {Cell[]} cells */
const holdsUnits = (cells) =>
  cells.length > 0 && cells.every((cell) => /^(-?|\(\D+\)|\[\D+\])$/.test(String(cell))) && cells.some(isLabel);

/**
 * Years as names ("città;2023;2024"), or the 0, 1, ... that pandas gives to columns without one (",0").
 * @param {Row[]} rows
 * @param {number} index
 */
function hasNumbersForNames(rows, index) {
  const [first, ...others] = rows[index].cells.slice(0, extent(rows[index].cells));
  const next = rows[index + 1]?.cells;
  if (!next) return false;
  if (first === "" && String(others[0]) === "0" && numbersRows(others)) return index === 0 && isFilled(next[0]);
  const years = others.filter(isNumber);
  const beneath = rows.slice(index + 1).flatMap(({ cells }) => cells.slice(1).filter(isNumber));
  const standOut = !beneath.some((cell) => Number(cell) > 1000);
  return !isNumber(first) && areYears(years) && increases(years) && standOut && !isLabelRow(next);
}

/**
 * R's write.table, and the prints of R and pandas, have no name over the row names.
 * @param {Cell[]} labels
 * @param {Row[]} body
 * @param {boolean} isSpaced
 */
function omitsRowNames(labels, body, isSpaced) {
  if (commonest(body.map(({ cells }) => cells.length)).value !== labels.length + 1) return false;
  if (isSpaced) return true;
  const names = body.map(({ cells }) => cells[0]);
  const lastIsUsed = body.some(({ cells }) => extent(cells) > labels.length);
  return labels.length > 1 && lastIsUsed && (numbersRows(names) || names.every(isLabel));
}
