/** Applies the roles: the data rows' cells in the chosen columns become counts. */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Cell, Counts, DecimalMark, Positions, ReadOptions, Table } from "./types.js" */
import { marksFor, numberUnder } from "../i18n/numbers.js";
import { excerpt, extent, hoursIn, isEllipsis, isFilled, isFormula, isMissing } from "./cells.js";
import { EVERY_COLUMN, freeColumns } from "./columns.js";
import { labelReader } from "./labels.js";
import { MAX_ROWS } from "./limits.js";
import { CHOICES, question } from "./options.js";

/** The only decimal mark under which the cell is a number, if there is just one. @param {Cell} cell */
function impliedMark(cell) {
  const marks = typeof cell === "string" && /[.,]/.test(cell) ? marksFor(cell) : [];
  return marks.length === 1 ? marks[0] : undefined;
}

/**
 * The table's decimal mark, given a cell such as 1.200 that is a number under both.
 * @param {Table} table
 * @param {number[]} numeric The columns that are read as numbers.
 * @param {{ cell: string, row: number, isWhole: boolean }} doubt
 */
function settleMark({ grid, roles }, numeric, { cell, row, isWhole }) {
  /** @type {Set<DecimalMark>} */
  const others = new Set();
  for (let place = 0; place < grid.size; place++) {
    for (const [column, mark] of roles[place] === "data" ? grid.row(place).map(impliedMark).entries() : []) {
      if (mark && numeric.includes(column)) return mark;
      if (mark) others.add(mark);
    }
  }
  const { likelyMark } = grid;
  // The separator's usual mark is borne out by an exposure written with it, or a count that is whole under it alone.
  if (likelyMark && (isWhole ? !cell.includes(likelyMark) && !cell.endsWith("000") : cell.includes(likelyMark)))
    return likelyMark;
  // Other columns may hold times or codes such as 12.30, so they count only if nothing contradicts them.
  const [other] = others;
  if (others.size === 1 && (likelyMark ?? other) === other) return other;
  throw question("decimal", { code: "decimal-ambiguous", row, value: cell });
}

/** @param {Cell} cell @param {number} value */
function faultOf(cell, value) {
  if (value < 0) return "value-negative";
  if (value > Number.MAX_SAFE_INTEGER) return "value-huge";
  if (value > 0) return "value-fraction";
  if (isEllipsis(cell)) return "truncated";
  return isFormula(cell) ? "value-formula" : impliedMark(cell) ? "decimal-mixed" : "value-text";
}

/**
 * Marks the rows that are missing or bad in `table.roles`, and goes on, so that all of them can be shown.
 * @param {Table} table
 * @param {Positions & { counts: number }} positions
 * @param {ReadOptions} options
 */
export function apply(table, positions, options) {
  const { grid, roles, columns } = table;
  const { exposure: exposures, frequency: frequencies, group: groups } = positions;
  const everyCell = positions.counts === EVERY_COLUMN;
  const countColumns = everyCell ? freeColumns(table, {}).map(({ position }) => position) : [positions.counts];
  const numeric = [countColumns, exposures ?? [], frequencies ?? []].flat();
  const labelAt = groups === undefined ? () => "" : labelReader(table, groups, options);
  /** @type {Counts} */
  const data = {
    counts: [],
    ...(exposures !== undefined && { exposure: [] }),
    ...(frequencies !== undefined && { frequency: [] }),
    ...(groups !== undefined && { group: [] }),
    skipped: 0,
  };
  /** The mark that some cell depended on, the first fault, and each bad row's first bad column. */
  const found = {
    mark: /** @type {DecimalMark | null} */ (null),
    problem: /** @type {Problem | null} */ (null),
    bad: new Map(),
  };

  /** @param {number} place @param {number} column @param {Problem} problem */
  function fail(place, column, problem) {
    const name = table.header >= 0 && problem.code !== "row-width" ? columns[column] : undefined;
    const wayOut = problem.code !== "truncated" && { field: "badValues", choices: CHOICES.badValues };
    found.problem ??= { row: grid.lines[place], column: name, ...problem, ...wayOut };
    if (!found.bad.has(place)) found.bad.set(place, column);
    return null;
  }

  /** A number from 0 up, or null. @param {number} place @param {number} column @param {boolean} isWhole */
  function read(place, column, isWhole) {
    const cell = grid.at(place, column);
    if (typeof cell === "string" && !found.mark && /[.,]/.test(cell) && marksFor(cell).length > 0)
      found.mark =
        grid.fixedMark ??
        options.decimal ??
        impliedMark(cell) ??
        settleMark(table, numeric, { cell, row: grid.lines[place], isWhole });
    let value = numberUnder(cell, found.mark ?? ".");
    if (!isWhole && Number.isNaN(value)) value = hoursIn(cell);
    if (value >= 0 && (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value))) return value;
    return isMissing(cell) ? null : fail(place, column, { code: faultOf(cell, value), value: excerpt(cell) });
  }

  /** A cell too many, or between spaces one too few, may have moved the others into the wrong columns. @param {number} place */
  function checkWidth(place) {
    const isOver = grid.layout !== "sheet" && isFilled(grid.at(place, columns.length));
    if (!(isOver || (grid.layout === "spaced" && grid.width(place) < columns.length))) return;
    const cells = grid.row(place);
    fail(place, columns.length - 1, {
      code: cells.some(isEllipsis) ? "truncated" : "row-width",
      value: extent(cells),
      max: columns.length,
    });
  }

  for (let place = 0; place < grid.size; place++) {
    if (roles[place] !== "data") continue;
    if (!everyCell) checkWidth(place);
    for (const column of everyCell ? countColumns.filter((c) => c < extent(grid.row(place))) : countColumns) {
      const count = read(place, column, true);
      const exposure = exposures === undefined ? 1 : read(place, exposures, false);
      const frequency = frequencies === undefined ? 1 : read(place, frequencies, true);
      const group = labelAt(place);
      if (exposure === 0 && count) fail(place, exposures ?? 0, { code: "exposure-zero", value: count });
      const isBad = found.bad.size > 0 && found.bad.has(place);
      if (count === null || exposure === null || frequency === null || group === null || (isBad && !everyCell)) {
        data.skipped++;
        if (isBad || !everyCell) roles[place] = isBad ? "bad" : "missing";
        continue;
      }
      data.counts.push(count);
      data.exposure?.push(exposure / (options.per ?? 1));
      data.frequency?.push(frequency);
      data.group?.push(group);
    }
  }
  if (options.badValues === "skip") found.problem = null;
  if (data.counts.length > MAX_ROWS) found.problem ??= { code: "too-many-rows", max: MAX_ROWS };
  if (data.counts.length === 0) found.problem ??= { code: data.skipped > 0 ? "all-missing" : "no-data" };
  return { data, ...found };
}
