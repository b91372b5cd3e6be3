/** Users' text and workbooks as counts. */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Counts, DecimalMark, ReadOptions, Role } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { EVERY_COLUMN, findCounts, namedColumns, visibleColumns } from "./columns.js";
import { chooseSheet, openSheets, sheetNames } from "./open.js";
import { ALL_CELLS, checkOptions, ROLES } from "./options.js";
import { readColumns } from "./read-columns.js";

export { ALL_CELLS };

/**
 * @typedef {object} Inspection What was read, as far as the reading got.
 * @property {string[]} columns Unique names, usable as options; none for a plain list.
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {Record<Role, string | null>} chosen
 * @property {DecimalMark | null} decimal Null if no value depended on it.
 * @property {boolean} header
 * @property {string[][]} rows The first data rows.
 * @property {number[]} skippedRows The first rows left out for a missing value, as the user's editor numbers them.
 * @property {Counts | null} data
 * @property {Problem | null} problem
 */

const PREVIEW_ROWS = 5;

/**
 * Reads counts from typed or pasted text, a CSV, TSV or text file, or an xlsx workbook.
 * Rejects with an `InputError` when the input is wrong, or can be read in two ways.
 * @param {string | Uint8Array | ArrayBuffer} textOrBytes
 * @param {ReadOptions} [options]
 * @returns {Promise<Counts>}
 */
export async function readCounts(textOrBytes, options) {
  return read(textOrBytes, options, emptyInspection());
}

/**
 * `readCounts` for a preview: bad input comes back as `problem`, beside whatever is needed to offer a choice.
 * @param {string | Uint8Array | ArrayBuffer} textOrBytes
 * @param {ReadOptions} [options]
 * @returns {Promise<Inspection>}
 */
export async function inspect(textOrBytes, options) {
  const inspection = emptyInspection();
  try {
    inspection.data = await read(textOrBytes, options, inspection);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    inspection.problem = error.problem;
  }
  return inspection;
}

/** @returns {Inspection} */
const emptyInspection = () => ({
  columns: [],
  sheets: [],
  sheet: null,
  chosen: { counts: null, exposure: null, frequency: null, group: null },
  decimal: null,
  header: false,
  rows: [],
  skippedRows: [],
  data: null,
  problem: null,
});

/**
 * @param {unknown} input
 * @param {unknown} uncheckedOptions
 * @param {Inspection} seen Filled in step by step, so that it is of use when a later step throws.
 */
async function read(input, uncheckedOptions, seen) {
  const options = checkOptions(uncheckedOptions);
  const sheets = await openSheets(input, options);
  seen.sheets = sheetNames(sheets);

  const { name, table } = chooseSheet(sheets, options);
  seen.sheet = name;
  seen.columns = visibleColumns(table);
  seen.header = table.header;
  seen.rows = table.sample
    .slice(0, PREVIEW_ROWS)
    .map(({ cells }) => table.columns.map((_, i) => String(cells[i] ?? "")));

  const named = namedColumns(table, options);
  /** @param {number | undefined} position */
  const nameAt = (position) => (position === EVERY_COLUMN ? ALL_CELLS : (seen.columns[position ?? Number.NaN] ?? null));
  for (const role of ROLES) seen.chosen[role] = nameAt(named[role]);
  const counts = named.counts ?? findCounts(table, named);
  seen.chosen.counts = nameAt(counts);

  const { data, decimal, skippedRows } = readColumns(table, { ...named, counts }, options.decimal);
  seen.decimal = decimal;
  seen.skippedRows = skippedRows;
  return data;
}
