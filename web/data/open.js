/** Text or bytes as one table per sheet, and the choice among sheets. */
/** @import { Grid, ReadOptions, Table } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { hasNumber } from "./cells.js";
import { decode } from "./decode.js";
import { MAX_FILE_BYTES, MEGABYTE } from "./limits.js";
import { findName, hasNames } from "./names.js";
import { columnNames } from "./options.js";
import { toTable } from "./table.js";
import { textGrid } from "./text.js";
import { openWorkbook } from "./workbook.js";

/** @typedef {{ name: string | null, table: Table }} Sheet Text is one sheet without a name. */

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const XLS_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

/**
 * @param {unknown} input
 * @param {ReadOptions} options
 * @returns {Promise<Sheet[]>}
 */
export async function openSheets(input, options) {
  const grids = await openGrids(typeof input === "string" ? input : toBytes(input));
  return grids.map(({ name, grid }) => ({ name, table: toTable(grid, columnNames(options)) }));
}

/**
 * @param {string | Uint8Array} content
 * @returns {Promise<{ name: string | null, grid: Grid }[]>}
 */
async function openGrids(content) {
  if (content.length > MAX_FILE_BYTES) throw new InputError({ code: "file-size", max: MAX_FILE_BYTES / MEGABYTE });
  if (typeof content === "string") return [{ name: null, grid: textGrid(content) }];
  if (startsWith(content, XLS_SIGNATURE)) throw new InputError({ code: "workbook-old" });
  // A workbook is read over several turns, in which its bytes could change.
  return startsWith(content, ZIP_SIGNATURE) ? openWorkbook(content.slice()) : openGrids(decode(content));
}

/** @param {unknown} input */
function toBytes(input) {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw new InputError({ code: "read-input", field: "input" });
}

/** @param {Uint8Array} bytes @param {number[]} signature */
const startsWith = (bytes, signature) => signature.every((byte, index) => bytes[index] === byte);

/** @param {Sheet[]} sheets */
export const sheetNames = (sheets) => sheets.flatMap(({ name }) => name ?? []);

/**
 * The sheet named, or else the only one with numbers and with the columns named.
 * @param {Sheet[]} sheets
 * @param {ReadOptions} options
 */
export function chooseSheet(sheets, options) {
  const { sheet: wanted } = options;
  if (wanted != null) {
    const choices = sheetNames(sheets);
    const index = typeof wanted === "number" ? wanted - 1 : findName(choices, wanted);
    if (index in choices) return sheets[index];
    throw new InputError({ code: "sheet-unknown", field: "sheet", value: wanted, choices });
  }
  const numeric = sheets.filter(({ table }) => table.sample.some(({ cells }) => hasNumber(cells)));
  const matching = numeric.filter(({ table }) => hasNames(table.columns, columnNames(options)));
  const candidates = matching.length > 0 ? matching : numeric;
  if (candidates.length > 1) {
    throw new InputError({ code: "sheet-ambiguous", field: "sheet", choices: sheetNames(candidates) });
  }
  if (sheets.length === 0) throw new InputError({ code: "no-data" });
  return candidates[0] ?? sheets[0];
}
