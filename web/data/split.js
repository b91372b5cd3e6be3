/** Text to rows of cells, once the separator is known. */
/** @import { EachRow } from "./types.js" */
import Papa from "papaparse";
import { InputError } from "../api/input-error.js";
import { MAX_ROW_LENGTH } from "./limits.js";
import { countLineBreaks, eachLine, rowAt } from "./lines.js";

export const SPACES = " ";
/** Two or more spaces, so that labels may hold single ones. */
export const WIDE_SPACES = "  ";
/** One cell a line: the unit separator occurs in no text. */
export const NO_SEPARATOR = "\x1f";

const SPACED_CELL = { [SPACES]: /"[^"]*"|\S+/g, [WIDE_SPACES]: /\S+(?: \S+)*/g };

/** @param {string} separator */
export const isSpaces = (separator) => separator === SPACES || separator === WIDE_SPACES;

/**
 * @param {string} text
 * @param {string} separator
 * @returns {EachRow}
 */
export function splitRows(text, separator) {
  checkRowLengths(text);
  return isSpaces(separator) ? spacedRows(text, SPACED_CELL[separator]) : delimitedRows(text, separator);
}

/** @param {string} text */
function checkRowLengths(text) {
  for (let start = 0; start + MAX_ROW_LENGTH < text.length; ) {
    const lastBreak = text.lastIndexOf("\n", start + MAX_ROW_LENGTH);
    if (lastBreak < start) throw new InputError({ code: "row-length", row: rowAt(text, start), max: MAX_ROW_LENGTH });
    start = lastBreak + 1;
  }
}

/** @param {string} cell */
const unquote = (cell) => (cell.length > 1 && cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1) : cell);

/**
 * @param {string} text
 * @param {RegExp} cell
 * @returns {EachRow}
 */
const spacedRows = (text, cell) => (visit) =>
  eachLine(text, (line, row) => visit((line.match(cell) ?? []).map(unquote), row));

/**
 * @param {string} text
 * @param {string} delimiter
 * @returns {EachRow}
 */
const delimitedRows = (text, delimiter) => (visit) => {
  const hasQuotes = text.includes('"');
  let row = 1;
  /** @param {Papa.ParseResult<string[]>} chunk @param {Papa.Parser} parser */
  const chunk = ({ data, errors }, parser) => {
    const badRow = errors[0]?.row;
    for (let index = 0; index < data.length; index++) {
      if (index === badRow) throw new InputError({ code: "quotes", row });
      const cells = data[index];
      let lines = 1;
      for (let column = 0; column < cells.length; column++) {
        const cell = cells[column];
        if (hasQuotes) lines += countLineBreaks(cell);
        // Papa Parse leaves the quotes on a cell that has a space before them.
        cells[column] = hasQuotes && cell[0] === " " ? unquote(cell.trim()) : cell.trim();
      }
      if (visit(cells, row)) return parser.abort();
      row += lines;
    }
    // One error may be no more than a chunk's end cutting a quoted cell; the next chunk parses that row again.
    const neverEnds = data.length === 0 && text !== "";
    if (errors.length > 1 || neverEnds) throw new InputError({ code: "quotes", row });
    // Papa Parse holds on to every chunk's rows until it has parsed the last.
    data.length = 0;
  };
  // Every chunk then holds the end of some row.
  const chunkSize = MAX_ROW_LENGTH + 1;
  // Its types know `chunk` only for files, though strings are streamed too.
  const config = /** @type {Papa.ParseConfig} */ ({ delimiter, newline: "\n", fastMode: false, chunkSize, chunk });
  Papa.parse(text, config);
};
