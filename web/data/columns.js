/** Which column plays which role. */
/** @import { Cell, ReadOptions, Role, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { isFilled, isLabel, isNumber, parseNumber } from "./cells.js";
import { findName } from "./names.js";
import { ALL_CELLS, DECIMAL_MARKS, ROLES } from "./options.js";
import { areYears, increases } from "./sequences.js";

/** @typedef {Partial<Record<Role, number>>} Positions Columns from 0. */

/** The position of the counts when every cell is one. */
export const EVERY_COLUMN = -1;

const INDEX_NAME = /^(unnamed: 0|\.\.\.1|#|index|indice|id|row|riga|obs)$/i;
// A stray fraction is a mistake in a column of counts; this many make it a measurement.
const MEASUREMENT_SHARE = 1 / 3;

/**
 * @param {Table} table
 * @param {ReadOptions} options
 * @returns {Positions}
 */
export function namedColumns(table, options) {
  /** @type {Positions} */
  const positions = {};
  for (const field of ROLES) {
    const value = options[field];
    if (value == null) continue;
    const position = findName(table.columns, value);
    if (position < 0 && !(field === "counts" && value === ALL_CELLS)) {
      throw new InputError({ code: "column-unknown", field, value, choices: visibleColumns(table) });
    }
    if (positions.counts === EVERY_COLUMN || Object.values(positions).includes(position)) {
      throw new InputError({ code: "column-reused", field, column: table.columns[position] });
    }
    positions[field] = position < 0 ? EVERY_COLUMN : position;
  }
  return positions;
}

/** A single column without a name is a plain list. @param {Table} table */
export const visibleColumns = ({ columns, header }) => (header || columns.length > 1 ? columns : []);

/**
 * The only column that can hold the counts, judged on the first rows.
 * @param {Table} table
 * @param {Positions} named
 */
export function findCounts(table, named) {
  if (table.sample.length === 0) throw new InputError({ code: "no-data" });
  const taken = Object.values(named);
  if (table.isWrappedList && taken.length === 0) return EVERY_COLUMN;
  const free = table.columns
    .map((name, position) => ({ name, position, cells: table.sample.map(({ cells }) => cells[position] ?? "") }))
    .filter(({ position }) => !taken.includes(position));
  const usable = free.filter(({ position, cells }) => cells.some(isFilled) && !isIndex(table, position, cells));
  const numeric = usable.filter(({ cells }) => cells.some(isNumber));
  const whole = numeric.filter(({ cells }) => !isMeasurement(cells.filter(isNumber), table));
  // Years left over as the only whole numbers more likely mean that the counts are spoilt.
  const onlyYears = whole.length === 1 && areYears(whole[0].cells.filter(isNumber));
  const ranked = onlyYears ? [numeric.length > 1 ? numeric : usable] : [whole, numeric, usable, free];
  const candidates = ranked.find((columns) => columns.length > 0) ?? [];
  if (candidates.length === 1) return candidates[0].position;
  const choices = candidates.map(({ name }) => name);
  if (numeric.length === 0) throw new InputError({ code: "counts-absent", field: "counts", choices });
  const isBlock = taken.length === 0 && (!table.header || table.sample.length === 1) && whole.length === usable.length;
  throw new InputError({
    code: "counts-ambiguous",
    field: "counts",
    choices: isBlock ? [...choices, ALL_CELLS] : choices,
  });
}

/**
 * @param {Table} table
 * @param {number} position
 * @param {Cell[]} cells
 */
function isIndex({ header, unnamed, columns }, position, cells) {
  if (!header || columns.length === 1) return false;
  if (position === 0 && unnamed[0]) return true;
  return INDEX_NAME.test(columns[position]) && increases(cells.filter((cell) => isFilled(cell) && !isLabel(cell)));
}

/**
 * @param {Cell[]} numbers
 * @param {Table} table
 */
function isMeasurement(numbers, { fixedMark, usualMark }) {
  const likelyMark = fixedMark ?? usualMark;
  const fractions = numbers.filter((cell) => {
    const likely = likelyMark ? parseNumber(cell, likelyMark) : Number.NaN;
    const readings = Number.isNaN(likely) ? DECIMAL_MARKS.map((mark) => parseNumber(cell, mark)) : [likely];
    return !readings.some(Number.isInteger);
  });
  return fractions.length > MEASUREMENT_SHARE * numbers.length;
}
