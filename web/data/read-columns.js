/** The chosen columns as counts, in one pass over the table. */
/** @import { Positions } from "./columns.js" */
/** @import { Cell, Counts, DecimalMark, Row, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { extent, isNotAvailable, isNumber } from "./cells.js";
import { EVERY_COLUMN } from "./columns.js";
import { MAX_ROWS } from "./limits.js";
import { NumberReader } from "./numbers.js";
import { checkNotFinalTotal, checkNotLabelledTotal } from "./totals.js";

const SKIPPED_ROWS_LISTED = 20;

/**
 * @param {Table} table
 * @param {Positions & { counts: number }} positions
 * @param {DecimalMark | null | undefined} decimal
 * @returns {{ data: Counts, decimal: DecimalMark | null, skippedRows: number[] }}
 */
export function readColumns(table, positions, decimal) {
  if (positions.counts === EVERY_COLUMN) return readColumns(cellByCell(table), { counts: 0 }, decimal);
  const numeric = [positions.counts, positions.exposure ?? [], positions.frequency ?? []].flat();
  const numbers = new NumberReader(table, numeric, decimal);
  const labelPositions = table.isList ? [] : labelColumns(table);
  const readGroup = groupReader(table, positions.group);
  /** @type {Counts} */
  const data = {
    counts: [],
    ...(positions.exposure !== undefined && { exposure: [] }),
    ...(positions.frequency !== undefined && { frequency: [] }),
    ...(positions.group !== undefined && { group: [] }),
    skipped: 0,
  };
  /** @type {number[]} */
  const skippedRows = [];
  /** @type {Row} */
  const last = { cells: [], row: 0 };

  table.eachRow((cells, row) => {
    checkNotLabelledTotal(cells, row, labelPositions);
    const count = numbers.read(cells, row, positions.counts, true);
    const exposure = positions.exposure === undefined ? 1 : numbers.read(cells, row, positions.exposure, false);
    const frequency = positions.frequency === undefined ? 1 : numbers.read(cells, row, positions.frequency, true);
    const group = readGroup(cells);
    if (count === null || exposure === null || frequency === null || group === null) {
      if (data.skipped++ < SKIPPED_ROWS_LISTED) skippedRows.push(row);
      return;
    }
    if (exposure === 0 && count > 0) throw new InputError({ code: "exposure-zero", row, value: count });
    if (data.counts.push(count) > MAX_ROWS) throw new InputError({ code: "too-many-rows", row, max: MAX_ROWS });
    data.exposure?.push(exposure);
    data.frequency?.push(frequency);
    data.group?.push(group);
    last.cells = cells;
    last.row = row;
  });

  if (data.counts.length === 0) throw new InputError({ code: data.skipped > 0 ? "all-missing" : "no-data" });
  if (!table.isList && !data.frequency) checkNotFinalTotal(data.counts, table.sample[0], last);
  return { data, decimal: numbers.usedMark, skippedRows: [...new Set(skippedRows)] };
}

/**
 * The first column, and those where the first rows hold anything but numbers.
 * @param {Table} table
 */
const labelColumns = ({ columns, sample }) =>
  [...columns.keys()].filter(
    (position) => position === 0 || !sample.every(({ cells }) => isNumber(cells[position] ?? "")),
  );

/**
 * @param {Table} table
 * @returns {Table}
 */
function cellByCell(table) {
  return {
    ...table,
    isList: true,
    header: false,
    eachRow: (visit) => table.eachRow((cells, row) => cells.slice(0, extent(cells)).some((cell) => visit([cell], row))),
  };
}

/**
 * @param {Table} table
 * @param {number | undefined} position
 * @returns {(cells: Cell[]) => string | null} Null for a missing label.
 */
function groupReader({ sample }, position) {
  if (position === undefined) return () => "";
  // Among Italy's province codes, NA is Naples.
  const codes = sample.map(({ cells }) => String(cells[position] ?? "")).filter((code) => code && code !== "NA");
  const areProvinces = codes.length > 0 && codes.every((code) => /^[A-Z]{2}$/.test(code));
  /** One string per group, however many rows it has. @type {Map<Cell, string | null>} */
  const labels = new Map();
  return (cells) => {
    const cell = cells[position] ?? "";
    let label = labels.get(cell);
    if (label === undefined) {
      label = isNotAvailable(cell) && !(areProvinces && cell === "NA") ? null : String(cell).normalize();
      if (labels.size < 10_000) labels.set(cell, label);
    }
    return label;
  };
}
