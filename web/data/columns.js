/** Proposes each column's role. */
/** @import { Cell, Positions, ReadOptions, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { marksFor, numberUnder } from "../i18n/numbers.js";
import { areYears, countsUp, findName, increases, isFilled, isFormula, isNumber, word } from "./cells.js";
import { ALL_CELLS, predictorNames, ROLES } from "./options.js";

/** The position of the counts when every cell is one. */
export const EVERY_COLUMN = -1;

export const IDENTIFIER =
  /^((n\W*|num\w*\W*)?(sogg(etto)?|subj(ect)?|partecipante|participant|paziente|patient)([\W_]*(id|n[ro]?|num\w*))?\.?|p?id|id[\W_].*|codice|matricola|unnamed: 0|\.\.\.1)$/i;
const ROW_NUMBER = /^(#|n°|index|indice|row|riga|obs)$/i;
export const DURATION = word(
  "or[ae]|h|t|h(ou)?rs?|min(ut\\w+)?|sec(ond\\w*|s)?|dur(at\\w+)?|temp[oi]|time|giorni|days|settimane|weeks|mesi|months|anni|years|esposizione|exposure",
);
export const AGE = word("età|eta|age");
const COUNTED = word("y|n|num\\w*|conteggi\\w*|counts?|event\\w+|error\\w+|episod\\w+");
// A stray fraction is a mistake in a column of counts; this many make it a measurement.
const MEASUREMENT_SHARE = 1 / 3;

/** A single column without a name is a plain list. @param {Table} table */
export const visibleColumns = ({ columns, header }) => (header >= 0 || columns.length > 1 ? columns : []);

/** @param {Table} table @param {ReadOptions} options */
export function namedColumns(table, options) {
  /** @type {Positions} */
  const positions = {};
  /** @param {string} field @param {string} value */
  function find(field, value) {
    const position = findName(table.columns, value);
    if (position < 0 && !(field === "counts" && value === ALL_CELLS))
      throw new InputError({ code: "column-unknown", field, value, choices: visibleColumns(table) });
    if (positions.counts === EVERY_COLUMN || Object.values(positions).flat().includes(position))
      throw new InputError({ code: "column-reused", field, column: table.columns[position] });
    return position < 0 ? EVERY_COLUMN : position;
  }
  for (const field of ROLES) if (options[field] != null) positions[field] = find(field, options[field]);
  for (const name of predictorNames(options))
    positions.predictors = [...(positions.predictors ?? []), find("predictors", name)];
  return positions;
}

/** The columns without a role, each with its first cells. Row numbers and identifiers are not among them. @param {Table} table @param {Positions} taken */
export function freeColumns({ grid, header, labels, columns, sample }, taken) {
  return columns.flatMap((name, position) => {
    const cells = sample.map((place) => grid.at(place, position)).filter(isFilled);
    const numbers = cells.filter(isNumber);
    const isIndex =
      (position === 0 && labels[0] === "") ||
      IDENTIFIER.test(name) ||
      (ROW_NUMBER.test(name) && (/obs/i.test(name) ? countsUp : increases)(numbers));
    const isFree = !Object.values(taken).flat().includes(position) && !(header >= 0 && columns.length > 1 && isIndex);
    return isFree ? { name, position, cells, numbers } : [];
  });
}

/** @param {{ name: string, numbers: Cell[] }} column @param {Table} table */
function isMeasurement({ name, numbers }, { grid }) {
  const fractions = numbers.filter((cell) => {
    const marks = marksFor(cell);
    return !(grid.likelyMark && marks.length > 1 ? [grid.likelyMark] : marks).some((mark) =>
      Number.isInteger(numberUnder(cell, mark)),
    );
  });
  return fractions.length > (DURATION.test(name) ? 0 : MEASUREMENT_SHARE) * numbers.length;
}

/** The only column that can hold the counts. @param {Table} table @param {Positions} named */
export function findCounts(table, named) {
  if (table.sample.length === 0) throw new InputError({ code: "no-data" });
  const isAlone = Object.keys(named).length === 0;
  if (table.grid.layout === "wrapped" && isAlone) return EVERY_COLUMN;
  const free = freeColumns(table, named);
  const filled = free.filter(({ cells }) => cells.length > 0);
  const numeric = filled.filter(({ cells, numbers }) => numbers.length > 0 || cells.some(isFormula));
  const whole = numeric.filter((column) => !isMeasurement(column, table));
  // Codes, years or ages, left over as the only whole numbers, more likely mean that the counts are spoilt.
  const [{ name = "", numbers = [] } = {}] = whole;
  const isCode =
    AGE.test(name) || (numbers.length > 2 && numbers.every((cell, i) => !(Number(cell) < Number(numbers[i - 1]))));
  const spoilt = numeric.filter((column) => !DURATION.test(column.name) && (isCode || COUNTED.test(column.name)));
  const ranked =
    whole.length === 1 && areYears(numbers)
      ? [numeric.length > 1 ? numeric : filled]
      : [numeric.filter((column) => whole.includes(column) || spoilt.includes(column)), numeric, filled, free];
  const candidates = ranked.find((some) => some.length > 0) ?? [];
  if (candidates.length === 1) return candidates[0].position;
  const choices = candidates.map(({ name }) => name);
  if (numeric.length === 0)
    throw new InputError({ code: "counts-absent", field: "counts", choices: visibleColumns(table) });
  const isBlock = isAlone && (table.header < 0 || table.sample.length === 1) && whole.length === filled.length;
  throw new InputError({
    code: "counts-ambiguous",
    field: "counts",
    choices: isBlock ? [...choices, ALL_CELLS] : choices,
  });
}
