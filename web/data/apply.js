/** Applies the roles: the data rows' cells in the chosen columns become counts. */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Cell, Counts, DecimalMark, Positions, ReadOptions, Table } from "./types.js" */
import { marksFor, numberUnder } from "../i18n/numbers.js";
import { excerpt, extent, findName, hoursIn, isEllipsis, isFilled, isFormula, isMissing, isNumber } from "./cells.js";
import { EVERY_COLUMN, freeColumns } from "./columns.js";
import { labelReader } from "./labels.js";
import { MAX_ROWS } from "./limits.js";
import { CHOICES, question } from "./options.js";

const MOST_LOOKED_AT = 500;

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

/** A stray word among numbers is a mistake to point out, and must not turn them all into labels. @param {Table} table @param {number} column @param {ReadOptions} options */
function holdsNumbers({ grid, roles, columns }, column, { categorical }) {
  if (categorical?.some((name) => findName(columns, name) === column)) return false;
  let [seen, numbers] = [0, 0];
  for (let place = 0; place < grid.size && seen < MOST_LOOKED_AT; place++) {
    const cell = grid.at(place, column);
    if (roles[place] !== "data" || isMissing(cell)) continue;
    seen++;
    if (isNumber(cell) || isFormula(cell) || hoursIn(cell) >= 0) numbers++;
  }
  return 2 * numbers > seen;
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
  const { exposure: exposures, frequency: frequencies, group: groups, participant: people } = positions;
  const everyCell = positions.counts === EVERY_COLUMN;
  const countColumns = everyCell ? freeColumns(table, {}).map(({ position }) => position) : [positions.counts];
  const predictors = (positions.predictors ?? []).map((column) => ({
    column,
    labelAt: holdsNumbers(table, column, options) ? null : labelReader(table, column, options),
    /** @type {any[]} */
    values: [],
  }));
  const measured = predictors.flatMap(({ column, labelAt }) => (labelAt ? [] : column));
  const numeric = [countColumns, exposures ?? [], frequencies ?? [], measured].flat();
  const [labelAt, personAt] = [groups, people].map((column) =>
    column === undefined ? () => "" : labelReader(table, column, options),
  );
  /** @type {Counts} */
  const data = {
    counts: [],
    ...(exposures !== undefined && { exposure: [] }),
    ...(frequencies !== undefined && { frequency: [] }),
    ...(groups !== undefined && { group: [] }),
    ...(positions.predictors && {
      predictors: Object.fromEntries(predictors.map(({ column, values }) => [columns[column], values])),
    }),
    ...(people !== undefined && { participant: [] }),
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

  /** A number, or null. @param {number} place @param {number} column @param {boolean} isWhole */
  function read(place, column, isWhole, least = 0) {
    const cell = grid.at(place, column);
    if (typeof cell === "string" && !found.mark && /[.,]/.test(cell) && marksFor(cell).length > 0)
      found.mark =
        grid.fixedMark ??
        options.decimal ??
        impliedMark(cell) ??
        settleMark(table, numeric, { cell, row: grid.lines[place], isWhole });
    let value = numberUnder(cell, found.mark ?? ".");
    if (!isWhole && Number.isNaN(value)) value = hoursIn(cell);
    if (value >= least && (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value))) return value;
    const fault = faultOf(cell, value);
    const code = least < 0 && fault === "value-text" ? "predictor-text" : fault;
    return isMissing(cell) ? null : fail(place, column, { code, value: excerpt(cell) });
  }

  /** @param {number} place */
  const valuesAt = (place) =>
    predictors.map(({ column, labelAt }) => (labelAt ? labelAt(place) : read(place, column, false, -Infinity)));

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
      const person = personAt(place);
      const values = predictors.length > 0 ? valuesAt(place) : null;
      if (exposure === 0 && count) fail(place, exposures ?? 0, { code: "exposure-zero", value: count });
      const isBad = found.bad.size > 0 && found.bad.has(place);
      const lacksOther = group === null || person === null || values?.includes(null);
      if (count === null || exposure === null || frequency === null || lacksOther || (isBad && !everyCell)) {
        data.skipped++;
        if (isBad || !everyCell) roles[place] = isBad ? "bad" : "missing";
        continue;
      }
      data.counts.push(count);
      data.exposure?.push(exposure / (options.per ?? 1));
      data.frequency?.push(frequency);
      data.group?.push(group);
      data.participant?.push(person);
      if (values) for (const [k, value] of values.entries()) predictors[k].values.push(value);
    }
  }
  if (options.badValues === "skip") found.problem = null;
  if (data.counts.length > MAX_ROWS) found.problem ??= { code: "too-many-rows", max: MAX_ROWS };
  if (data.counts.length === 0) found.problem ??= { code: data.skipped > 0 ? "all-missing" : "no-data" };
  return { data, ...found };
}
