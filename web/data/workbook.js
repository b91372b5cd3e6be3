/** An xlsx file as one grid per sheet. */
/** @import { Cell, Grid } from "./types.js" */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { InputError } from "../api/input-error.js";
import { MAX_SHEET_ROWS, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, MEGABYTE } from "./limits.js";

// A row costs about this many cells of memory, even when it is empty.
const CELLS_PER_ROW = 4;

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<{ name: string, grid: Grid }[]>}
 */
export async function openWorkbook(bytes) {
  try {
    const sheets = await readExcelFile(repack(bytes));
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      grid: { eachRow: (visit) => data.some((values, index) => visit(values.map(toCell), index + 1)) },
    }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError({ code: "workbook-damaged" });
  }
}

/**
 * The same workbook, checked against the limits and stored without compression: read-excel-file has no limits of its
 * own, and starts a worker to inflate a large part.
 * @param {Uint8Array} bytes
 */
function repack(bytes) {
  const parts = unzipXml(bytes);
  if (!parts["xl/workbook.xml"]) throw new InputError({ code: "file-format" });
  let cells = 0;
  for (const [path, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    const { rows, columns } = spanOf(xml);
    if (!(rows <= MAX_SHEET_ROWS)) throw new InputError({ code: "workbook-rows", max: MAX_SHEET_ROWS });
    cells += rows * Math.max(columns, CELLS_PER_ROW);
    if (cells > MAX_WORKBOOK_CELLS) throw new InputError({ code: "workbook-cells", max: MAX_WORKBOOK_CELLS });
    // read-excel-file empties error cells. As text, #N/A is a missing value and #DIV/0! is reported.
    if (xml.includes(' t="e"')) parts[path] = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
  }
  return zipSync(parts, { level: 0 }).buffer;
}

/** @param {Uint8Array} bytes */
function unzipXml(bytes) {
  let expanded = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      expanded += Math.max(size, originalSize);
      if (expanded <= MAX_WORKBOOK_BYTES) return true;
      throw new InputError({ code: "workbook-size", max: MAX_WORKBOOK_BYTES / MEGABYTE });
    },
  });
}

/**
 * The last row and the last column in use; the row is NaN if an address is malformed.
 * @param {string} xml
 */
function spanOf(xml) {
  let rows = 0;
  let columns = 0;
  const addresses = /[<:](?:c|row)\s(?:[^<>:]|:(?!c\s|row\s)){0,500}?\br\s*=\s*["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;
  for (const [tag, letters, digits] of xml.matchAll(addresses)) {
    rows = Math.max(rows, Number(digits));
    if (tag.endsWith("/>")) continue;
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
  }
  return { rows, columns };
}

/**
 * @param {unknown} value
 * @returns {Cell}
 */
function toCell(value) {
  if (typeof value === "number") return value;
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00\.000Z|\.000Z/, "") ?? "#DATE!";
  return String(value ?? "");
}
