/** A grid as named columns over data rows. */
/** @import { Cell, EachRow, Grid, Row, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { extent, isEllipsis, isFilled, isLabel, startsWithDigit } from "./cells.js";
import { findHeader, isComment } from "./header.js";
import { nameColumns } from "./names.js";

const SAMPLE_ROWS = 500;
const SAMPLE_CELLS = 50_000;
const SOURCE_NOTE = /^(fonte|source|not[ae]s?|n\.b)\b/i;
// "circa 5" is a bad value, not a note.
const WORD_AND_NUMBER = /^\S+ [\d.,]+$/;
const MOST_NOTES = 50;

/** Empty, or the rule under a Markdown header. @param {Cell[]} cells */
const isBlank = (cells) => cells.every((cell) => cell === "" || (typeof cell === "string" && /^:?-{3,}:?$/.test(cell)));

/**
 * @param {Grid} grid
 * @param {string[]} wanted The columns named by the user, which help to find the header.
 * @returns {Table}
 */
export function toTable(grid, wanted) {
  if (grid.isList) return { ...grid, columns: ["1"], unnamed: [true], header: false, sample: sampleOf(grid.eachRow) };
  const head = sampleOf((visit) => grid.eachRow((cells, row) => !isBlank(cells) && visit(cells, row)));
  const { labels, start } = findHeader(head, grid.isSpaced ?? false, wanted);
  const body = head.slice(start).filter(({ cells }) => !isComment(cells));
  const filledWidth = Math.max(extent(labels ?? []), ...body.map(({ cells }) => extent(cells)));
  const width = Math.min(filledWidth, labels?.length ?? filledWidth);
  const names = Array.from({ length: width }, (_, column) => labels?.[column] ?? "");
  return {
    ...grid,
    columns: nameColumns(names),
    unnamed: names.map((name) => name === ""),
    header: labels !== null,
    sample: withoutNotes(body),
    eachRow: dataRows(grid, body[0]?.row ?? Number.POSITIVE_INFINITY, labels?.length ?? width),
  };
}

/** @param {EachRow} eachRow */
function sampleOf(eachRow) {
  /** @type {Row[]} */
  const rows = [];
  let size = 0;
  eachRow((cells, row) => {
    size += cells.length;
    return rows.push({ cells, row }) >= SAMPLE_ROWS || (size > SAMPLE_CELLS && rows.length > 5);
  });
  return rows;
}

/**
 * Prose that is set off from the data, or that says it is a note.
 * @param {Cell[]} cells
 * @param {boolean} isSetOff
 */
function looksLikeNote(cells, isSetOff) {
  const [first] = cells;
  if (typeof first !== "string" || !(isSetOff || SOURCE_NOTE.test(first)) || !isLabel(first)) return false;
  const isProse = /[\s:]/.test(first) && !WORD_AND_NUMBER.test(first);
  return isProse && cells.slice(1).every((cell) => !isFilled(cell) || isLabel(cell));
}

/** @param {Row[]} rows */
function withoutNotes(rows) {
  const end = rows.findLastIndex(({ cells }) => !looksLikeNote(cells, true)) + 1;
  return rows.slice(0, end || rows.length);
}

/**
 * Leaves out titles, empty rows, comments and the notes under the table.
 * @param {Grid} grid
 * @param {number} firstRow
 * @param {number} width
 * @returns {EachRow}
 */
const dataRows = (grid, firstRow, width) => (visit) => {
  /** Rows that are notes if nothing follows them. @type {Row[]} */
  const held = [];
  let lastRow = firstRow;
  /** @param {Cell[]} cells @param {number} row */
  const accept = (cells, row) => {
    if (cells.length !== width) checkWidth(cells, row, width, grid);
    lastRow = row;
    return visit(cells, row);
  };
  grid.eachRow((cells, row) => {
    if (row < firstRow) return false;
    if (!startsWithDigit(cells[0])) {
      if (isBlank(cells) || isComment(cells)) return false;
      if (held.length < MOST_NOTES && looksLikeNote(cells, row > lastRow + 1)) return void held.push({ cells, row });
    }
    if (held.length > 0 && held.splice(0).some((note) => accept(note.cells, note.row))) return true;
    return accept(cells, row);
  });
};

/**
 * A cell too many, or between spaces one too few, may have moved the others into the wrong columns.
 * @param {Cell[]} cells
 * @param {number} row
 * @param {number} width
 * @param {Grid} grid
 */
function checkWidth(cells, row, width, { isSpaced, isWrappedList }) {
  const found = extent(cells);
  if (isWrappedList || found === width || (found < width && !isSpaced)) return;
  throw new InputError(
    cells.some(isEllipsis) ? { code: "truncated", row } : { code: "row-width", row, value: found, max: width },
  );
}
