/** @import { Problem } from "../api/input-error.js" */
/** @import { Counts, DecimalMark, Positions, Table } from "./types.js" */

/**
 * @typedef {object} Inspection What was read, as far as the reading got.
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {Table | null} table
 * @property {Positions} positions
 * @property {Map<number, number>} bad The column at fault in each bad row.
 * @property {DecimalMark | null} decimal Null if no value depended on it.
 * @property {Counts | null} data
 * @property {Problem | null} problem
 */

/** @returns {Inspection} */
export const nothingSeen = () => ({
  sheets: [],
  sheet: null,
  table: null,
  positions: {},
  bad: new Map(),
  decimal: null,
  data: null,
  problem: null,
});
