/** The cells of a text or a sheet, before anything is made of them. */
/** @import { Cell, DecimalMark } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { MAX_CELLS, MAX_ROWS } from "./limits.js";

/** Most cells are a few digits, which take far less room as a number. @param {Cell} cell */
function compactly(cell) {
  if (typeof cell === "number" || cell === "" || cell.length > 9 || (cell.length > 1 && cell[0] === "0")) return cell;
  let value = 0;
  for (let i = 0; i < cell.length; i++) {
    const digit = cell.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return cell;
    value = 10 * value + digit;
  }
  return value;
}

/** Empty, or the rule under a Markdown header. @param {Cell} cell */
const isBlank = (cell) => cell === "" || (typeof cell === "string" && cell[1] === "-" && /^:?-{3,}:?$/.test(cell));

export class Grid {
  /** Each row's number in the user's editor. Empty rows are not kept. @type {number[]} */
  lines = [];
  /** "list" is one value a row; "wrapped" a block that reads best as one list; in "spaced" no cell can be empty. */
  layout = /** @type {"list" | "wrapped" | "spaced" | "delimited" | "sheet"} */ ("sheet");
  /** @type {string | null} */
  separator = null;
  /** Set by the language that printed the numbers. @type {DecimalMark | undefined} */
  fixedMark;
  /** Its text is in quotes and a missing value is not, as R writes. */
  isQuoted = false;
  /** The lines that a workbook hides. @type {Set<number>} */
  hidden = new Set();
  /** By "line column": the cells that a merge covers, with its value. @type {Map<string, Cell>} */
  merged = new Map();
  /** By "line column": the cells whose formula sums up those above. @type {Set<string>} */
  sums = new Set();

  // One array for all, since an array for each of a million rows takes several times the memory.
  /** @type {Cell[]} */
  #cells = [];
  #starts = [0];

  /** The decimal mark that goes with its language or its separator. @returns {DecimalMark | undefined} */
  get likelyMark() {
    return this.fixedMark ?? (this.separator === "," ? "." : this.separator === ";" ? "," : undefined);
  }

  get size() {
    return this.lines.length;
  }

  /** @param {Cell[]} cells @param {number} line */
  add(cells, line) {
    if (cells.every(isBlank)) return;
    if (this.size > 2 * MAX_ROWS) throw new InputError({ code: "too-many-rows", row: line, max: MAX_ROWS });
    if (this.#cells.length + cells.length > MAX_CELLS) throw new InputError({ code: "workbook-cells", max: MAX_CELLS });
    for (const cell of cells) this.#cells.push(compactly(cell));
    this.#starts.push(this.#cells.length);
    this.lines.push(line);
  }

  /** @param {number} place */
  width(place) {
    return this.#starts[place + 1] - this.#starts[place];
  }

  /** @param {number} place @param {number} column */
  at(place, column) {
    return column < this.width(place) ? this.#cells[this.#starts[place] + column] : "";
  }

  /** @param {number} place */
  row(place) {
    return place < 0 || place >= this.size ? [] : this.#cells.slice(this.#starts[place], this.#starts[place + 1]);
  }

  /** Whether an empty row lies right above. @param {number} place */
  followsGap(place) {
    return this.lines[place] > this.lines[place - 1] + 1;
  }
}
