/** Reads a table's numbers under one decimal mark, settled by the first cell that depends on it. */
/** @import { Cell, DecimalMark, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { excerpt, impliedMark, isEllipsis, isMissing, parseDigits, parseNumber } from "./cells.js";
import { DECIMAL_MARKS } from "./options.js";

export class NumberReader {
  /** The mark that some cell depended on. @type {DecimalMark | null} */
  usedMark = null;

  /**
   * @param {Table} table
   * @param {number[]} columns Those that will be read as numbers.
   * @param {DecimalMark | null | undefined} mark The user's choice.
   */
  constructor(table, columns, mark) {
    this.table = table;
    this.columns = columns;
    this.mark = table.fixedMark ?? mark;
  }

  /**
   * A number from 0 up, or null for a missing value.
   * @param {Cell[]} cells
   * @param {number} row
   * @param {number} position
   * @param {boolean} isWhole
   */
  read(cells, row, position, isWhole) {
    const cell = cells[position] ?? "";
    const value = this.#parse(cell, row, isWhole);
    if (value >= 0 && (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value))) return value;
    if (isMissing(cell)) return null;
    const column = this.table.header ? this.table.columns[position] : undefined;
    throw new InputError({ ...faultOf(cell, value), row, value: excerpt(cell), column });
  }

  /** @param {Cell} cell @param {number} row @param {boolean} isWhole */
  #parse(cell, row, isWhole) {
    const plain = typeof cell === "number" ? cell : parseDigits(cell);
    if (typeof cell === "number" || plain >= 0) return plain;
    if (this.usedMark) return parseNumber(cell, this.usedMark);
    if (!/[.,]/.test(cell)) return parseNumber(cell, ".");
    if (DECIMAL_MARKS.every((mark) => Number.isNaN(parseNumber(cell, mark)))) return Number.NaN;
    this.usedMark = this.mark ?? impliedMark(cell) ?? this.#settleMark(cell, row, isWhole);
    return parseNumber(cell, this.usedMark);
  }

  /**
   * For a cell such as 1.200, which is a number under both marks.
   * @param {string} cell
   * @param {number} row
   * @param {boolean} isWhole
   */
  #settleMark(cell, row, isWhole) {
    const { usualMark } = this.table;
    const { own, others } = this.#impliedMarks();
    if (own) return own;
    if (usualMark && agreesWith(usualMark, cell, isWhole)) return usualMark;
    // Other columns may hold times or codes such as 12.30, so they count only if nothing contradicts them.
    const [other] = others;
    if (others.size === 1 && (usualMark ?? other) === other) return other;
    throw new InputError({
      code: "decimal-ambiguous",
      field: "decimal",
      row,
      value: cell,
      choices: [...DECIMAL_MARKS],
    });
  }

  #impliedMarks() {
    /** @type {{ own?: DecimalMark, others: Set<DecimalMark> }} */
    const found = { others: new Set() };
    this.table.eachRow((cells) =>
      cells.some((cell, position) => {
        const mark = impliedMark(cell);
        if (mark && this.columns.includes(position)) found.own = mark;
        else if (mark) found.others.add(mark);
        return found.own;
      }),
    );
    return found;
  }
}

/**
 * Whether the cell bears out the delimiter's usual mark: an exposure written with it, or a count that is whole under
 * it alone.
 * @param {DecimalMark} mark
 * @param {string} cell
 * @param {boolean} isWhole
 */
function agreesWith(mark, cell, isWhole) {
  return isWhole ? !cell.includes(mark) && !cell.endsWith("000") : cell.includes(mark);
}

/**
 * @param {Cell} cell
 * @param {number} value
 */
function faultOf(cell, value) {
  if (value < 0) return { code: "value-negative" };
  if (value > Number.MAX_SAFE_INTEGER) return { code: "value-huge" };
  if (value > 0) return { code: "value-fraction" };
  if (isEllipsis(cell)) return { code: "truncated" };
  return { code: impliedMark(cell) ? "decimal-mixed" : "value-text" };
}
