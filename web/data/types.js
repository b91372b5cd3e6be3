/** @import { Grid } from "./grid.js" */

/**
 * @typedef {import("../i18n/numbers.js").DecimalMark} DecimalMark
 * @typedef {"counts" | "exposure" | "frequency" | "group" | "participant"} Role One that a single column has.
 * @typedef {Partial<Record<Role, number>> & { predictors?: number[] }} Positions Each role's column, from 0.
 * @typedef {string | number} Cell Trimmed text, or a number that needs no decimal mark to be read.
 * @typedef {"data" | "header" | "title" | "note" | "total" | "hidden" | "excluded" | "missing" | "bad"} RowRole
 */

/**
 * @typedef {object} ReadOptions Null is the same as absent. Rows are numbered as in the user's editor.
 * @property {string | null} [counts] A column's name, or "*" for every cell.
 * @property {string | null} [exposure]
 * @property {string | null} [frequency]
 * @property {string | null} [group]
 * @property {string[] | null} [predictors] Each is read as numbers if most of its cells are, and else as labels.
 * @property {string[] | null} [categorical] Those of the predictors whose numbers are codes, and are read as labels.
 * @property {string | null} [participant]
 * @property {string | number | null} [sheet] A name, or a position from 1.
 * @property {string | number | null} [header] The row of the names, or "none".
 * @property {number[] | null} [include] Rows that are data, whatever they look like.
 * @property {number[] | null} [exclude]
 * @property {number | null} [per] Divides the exposures: 60 turns seconds into minutes.
 * @property {DecimalMark | null} [decimal]
 * @property {string | null} [separator]
 * @property {"join" | "split" | null} [thousands]
 * @property {"skip" | "keep" | null} [totals]
 * @property {"skip" | "keep" | null} [hidden]
 * @property {"skip" | null} [badValues]
 * @property {"fill" | "skip" | null} [emptyGroups]
 * @property {"label" | "skip" | null} [naGroup]
 */

/**
 * @typedef {object} Counts
 * @property {number[]} counts
 * @property {number[]} [exposure]
 * @property {number[]} [frequency]
 * @property {string[]} [group]
 * @property {Record<string, number[] | string[]>} [predictors]
 * @property {string[]} [participant]
 * @property {number} skipped Data rows left out for a missing value.
 */

/**
 * @typedef {object} Table A grid with a role for each row, and a name for each column.
 * @property {Grid} grid
 * @property {RowRole[]} roles
 * @property {number} header Its place in the grid, or -1.
 * @property {Cell[]} labels The header's cells, each over its column.
 * @property {string[]} columns Unique names.
 * @property {number[]} sample The places of the first data rows.
 * @property {boolean} doubtful Its first row may be names or data.
 */

export {};
