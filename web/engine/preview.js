// What the page shows of a table: its columns' roles, and a few rows at a time.

/** @import { Inspection } from "../data/inspection.js" */
/** @import { RowRole } from "../data/types.js" */

/** @typedef {{ line: number, role: RowRole, hidden: boolean, cells: string[], bad: number }} Row `bad` is a column, or -1. */
/** @typedef {{ rows: Row[], from: number, step: number, size: number, sought: number, next: number }} Rows `sought` is the line that was asked for, and `next` that of the next row left out; else 0. */

const shown = { cells: 1500, fewestRows: 6, mostRows: 50, columns: 500, characters: 40 };

/** @param {Inspection | undefined} seen @param {{ place: number } | { line: number }} start @returns {Rows | null} */
export function rowsOf(seen, start) {
  if (!seen?.table || seen.table.grid.layout === "list") return null;
  const { grid, roles, columns, header, labels } = seen.table;
  const step = Math.min(Math.max(Math.floor(shown.cells / columns.length), shown.fewestRows), shown.mostRows);
  const wanted = "place" in start ? start.place : grid.lines.findLastIndex((line) => line <= start.line);
  const from = step * Math.floor(Math.min(Math.max(wanted, 0), grid.size - 1) / step);
  const rows = grid.lines.slice(from, from + step).map((line, i) => {
    const place = from + i;
    const own = place === header ? labels : grid.row(place);
    const cells = Array.from({ length: Math.min(Math.max(columns.length, own.length), shown.columns) }, (_, column) =>
      String(grid.merged.get(`${line} ${column}`) ?? own[column] ?? "").slice(0, shown.characters),
    );
    return { line, role: roles[place], hidden: grid.hidden.has(line), cells, bad: seen.bad.get(place) ?? -1 };
  });
  const sought = "line" in start ? Math.max(wanted, 0) : start.place >= grid.size ? grid.size - 1 : -1;
  const next = roles.findIndex((role, place) => place > Math.max(sought, from) && role !== "data" && role !== "header");
  return { rows, from, step, size: grid.size, sought: grid.lines[sought] ?? 0, next: grid.lines[next] ?? 0 };
}

/** At the row in question, if there is one. @param {Inspection} seen @param {Parameters<typeof rowsOf>[1]} start */
export function previewOf(seen, start) {
  const { sheets, sheet, table, positions, decimal, problem } = seen;
  const columns = table?.grid.layout === "list" ? [] : (table?.columns ?? []);
  const nameOf = (/** @type {number | undefined} */ position) =>
    position === -1 ? "*" : (columns[position ?? -1] ?? null);
  const { grid, roles = [], header = -1 } = table ?? {};
  return {
    sheets,
    sheet,
    decimal,
    columns: columns.slice(0, shown.columns),
    header: grid?.lines[header] ?? null,
    firstLines: grid?.lines.slice(0, 20) ?? [],
    isText: grid?.layout !== "sheet",
    hiddenRows: grid?.hidden.size
      ? grid.lines.filter((line, place) => grid.hidden.has(line) && roles[place] !== "header").length
      : 0,
    badRows: seen.bad.size,
    chosen: {
      counts: nameOf(positions.counts),
      exposure: nameOf(positions.exposure),
      frequency: nameOf(positions.frequency),
      group: nameOf(positions.group),
    },
    view: rowsOf(seen, problem?.row ? { line: problem.row } : start),
  };
}
