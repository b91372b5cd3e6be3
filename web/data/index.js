/** Users' text and workbooks as counts: read the cells, propose roles for rows and columns, and apply them. */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Inspection } from "./inspection.js" */
/** @import { Sheet } from "./open.js" */
/** @import { Counts, Positions, ReadOptions, Table } from "./types.js" */

import { InputError } from "../api/input-error.js";
import { apply } from "./apply.js";
import { excerpt, findName, isNumber } from "./cells.js";
import { findCounts, namedColumns } from "./columns.js";
import { nothingSeen } from "./inspection.js";
import { openSheets } from "./open.js";
import { checkOptions, columnNames, question } from "./options.js";
import { proposeRows } from "./rows.js";
import { findTotals } from "./totals.js";

/** The sheet named, or else the only visible one with numbers and with the columns named. @param {Sheet[]} sheets @param {ReadOptions} options */
function chooseSheet(sheets, options) {
  const { sheet: wanted } = options;
  const namesOf = (/** @type {Sheet[]} */ some) => some.flatMap(({ name }) => name ?? []);
  if (wanted != null) {
    const choices = namesOf(sheets);
    const index = typeof wanted === "number" ? wanted - 1 : findName(choices, wanted);
    if (index in choices) return sheets[index];
    throw new InputError({ code: "sheet-unknown", field: "sheet", value: wanted, choices });
  }
  if (sheets.length === 0) throw new InputError({ code: "no-data" });
  /** @type {Array<(sheet: Sheet, table: Table) => boolean>} */
  const wishes = [
    ({ grid }, { sample }) => sample.some((place) => grid.row(place).some(isNumber)),
    (_, { columns }) => columnNames(options).every((name) => findName(columns, name) >= 0),
    ({ isHidden }) => !isHidden,
  ];
  let left = sheets;
  for (const wish of wishes) {
    const fitting = left.length > 1 ? left.filter((sheet) => wish(sheet, proposeRows(sheet.grid, options))) : left;
    left = fitting.length > 0 ? fitting : wish === wishes[0] ? left.slice(0, 1) : left;
  }
  if (left.length > 1) throw new InputError({ code: "sheet-ambiguous", field: "sheet", choices: namesOf(left) });
  return left[0];
}

/** @param {Table} table @param {Positions & { counts: number }} positions @param {ReadOptions} options */
function settleTotals(table, { counts, group }, options) {
  const { grid, roles } = table;
  if (options.totals === "keep" || grid.layout === "list" || counts < 0) return;
  const { places: found, label } = findTotals(table, counts);
  // A row without a group is skipped whatever it is.
  const hasGroup = (/** @type {number} */ place) =>
    group === undefined || options.emptyGroups === "fill" || label || grid.at(place, group) !== "";
  const places = found.filter((place) => hasGroup(place) && !options.include?.includes(grid.lines[place]));
  for (const place of places) roles[place] = "total";
  if (places.length === 0 || options.totals) return;
  const rows = places.map((place) => grid.lines[place]);
  const value = excerpt(label ?? (grid.at(places[0], counts) || grid.at(places[0], 0)));
  throw question("totals", { code: label === undefined ? "total-suspected" : "total", row: rows[0], rows, value });
}

/** @param {Sheet[]} sheets @param {ReadOptions} options @param {Inspection} seen Filled in step by step. */
function read(sheets, options, seen) {
  seen.sheets = sheets.flatMap(({ name }) => name ?? []);
  const { name, grid } = chooseSheet(sheets, options);
  const table = proposeRows(grid, options);
  [seen.sheet, seen.table] = [name, table];
  const [first] = table.sample;
  const asHeader = { field: "header", row: grid.lines[first], choices: [String(grid.lines[first])] };
  if (table.doubtful)
    throw new InputError({ ...asHeader, code: "header-ambiguous", choices: [...asHeader.choices, "none"] });
  seen.positions = namedColumns(table, options);
  const counts = seen.positions.counts ?? findCounts(table, seen.positions);
  const positions = Object.assign(seen.positions, { counts });
  settleTotals(table, positions, options);
  const { data, mark, problem, bad } = apply(table, positions, options);
  [seen.decimal, seen.bad] = [mark, bad];
  // Words right under the names may be the real names, under a title.
  const mayBeNames =
    problem?.code === "value-text" && bad.has(first) && grid.layout !== "list" && !grid.row(first).some(isNumber);
  if (problem) throw new InputError({ ...problem, ...(mayBeNames && columnNames(options).length === 0 && asHeader) });
  seen.data = data;
}

/**
 * `readCounts` for a preview: bad input comes back as `problem`, beside all that was made of it.
 * @param {() => Sheet[]} open
 * @param {ReadOptions} options
 */
export function inspect(open, options) {
  const seen = nothingSeen();
  try {
    read(open(), options, seen);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    seen.problem = error.problem;
  }
  return seen;
}

/**
 * Reads counts from typed or pasted text, a CSV, TSV or text file, or an xlsx workbook.
 * Rejects with an `InputError` when the input is wrong, or can be read in two ways.
 * @param {string | Uint8Array | ArrayBuffer} textOrBytes
 * @param {ReadOptions} [options]
 * @returns {Promise<Counts>}
 */
export async function readCounts(textOrBytes, options) {
  const checked = checkOptions(options);
  const { data, problem } = inspect(() => openSheets(textOrBytes, checked), checked);
  if (!data) throw new InputError(problem ?? { code: "no-data" });
  return data;
}
