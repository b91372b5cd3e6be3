/**
 * @typedef {"." | ","} DecimalMark
 * @typedef {"counts" | "exposure" | "frequency" | "group"} Role
 * @typedef {string | number} Cell Trimmed text, or a number that a workbook stored as one.
 * @typedef {{ cells: Cell[], row: number }} Row `row` is the number that the user's editor shows.
 * @typedef {(visit: (cells: Cell[], row: number) => unknown) => void} EachRow
 *   Visits the rows in order, until `visit` returns true. Streaming keeps a large file from being held as cells.
 */

/**
 * @typedef {object} ReadOptions Null is the same as absent.
 * @property {string | null} [counts] A column's name, or "*" for every cell.
 * @property {string | null} [exposure]
 * @property {string | null} [frequency]
 * @property {string | null} [group]
 * @property {DecimalMark | null} [decimal]
 * @property {string | number | null} [sheet] A name, or a position from 1.
 */

/**
 * @typedef {object} Counts
 * @property {number[]} counts
 * @property {number[]} [exposure]
 * @property {number[]} [frequency]
 * @property {string[]} [group]
 * @property {number} skipped Data rows left out for a missing value.
 */

/**
 * @typedef {object} Grid Rows of cells, titles and header included.
 * @property {EachRow} eachRow
 * @property {boolean} [isList] One value a row and nothing else.
 * @property {boolean} [isWrappedList] A rectangle that reads best as one list, typed on several lines.
 * @property {boolean} [isSpaced] Split at spaces, so a cell cannot be left empty.
 * @property {DecimalMark} [fixedMark] Set by the language that printed the numbers.
 * @property {DecimalMark} [usualMark] The one that goes with the delimiter.
 */

/**
 * @typedef {Grid & { columns: string[], unnamed: boolean[], header: boolean, sample: Row[] }} Table
 *   `eachRow` visits data rows only, and `sample` holds the first of them.
 */

export {};
