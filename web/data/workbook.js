/** An xlsx file as one grid per sheet. The libraries that tell of merges, hidden rows and formats are too large to ship. */
/** @import { Cell } from "./types.js" */
import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";
import { InputError } from "../api/input-error.js";
import { Grid } from "./grid.js";
import { MAX_BYTES, MAX_ROWS, MEGABYTE } from "./limits.js";

/** @typedef {Record<string, (attributes: Record<string, string>, text: string, parent: string) => void>} Listeners */
/** @typedef {{ strings: string[], formats: string[], epoch: number, isUncomputed: boolean }} Book */

const DAY = 86_400_000;
const BUILT_IN_FORMATS = { d: /^(1[4-7]|22)$/, h: /^(1[89]|2[01]|4[5-7])$/ };
/** A range down one column, or a table's subtotal. */
const COLUMN_RANGE =
  /^(?!.*(?:IFS?|LOOKUP|RANK)\()[A-Z.(]+\((?:\d+,)?(?:\$?([A-Z]+)\$?\d+:\$?\1\$?\d+|(?<=SUBTOTAL\(\d+,))/;

/** Calls each element's listener at its end. @param {string} xml @param {Listeners} listeners */
function walk(xml, listeners) {
  /** @type {Array<{ name: string, attributes: Record<string, string>, text: string }>} */
  const open = [];
  new Parser()
    .on("openTag", (tag, attributesOf, decode) => {
      const name = tag.slice(tag.indexOf(":") + 1);
      const attributes = Object.hasOwn(listeners, name) ? attributesOf() : {};
      if (attributes.name) attributes.name = decode(attributes.name);
      if (attributes.formatCode) attributes.formatCode = decode(attributes.formatCode);
      open.push({ name, attributes, text: "" });
    })
    .on("text", (text, decode) => {
      if (open.length > 0) open[open.length - 1].text += decode(text);
    })
    .on("closeTag", () => {
      const { name = "", attributes = {}, text = "" } = open.pop() ?? {};
      if (Object.hasOwn(listeners, name)) listeners[name](attributes, text, open.at(-1)?.name ?? "");
    })
    .parse(xml);
}

/** The line, from 1, and the column, from 0, of an address such as "B12". @param {string} address */
function placeOf(address) {
  const [, letters = "", line] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  return [Number(line), [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1];
}

/** A number as its format shows it, if that is a date or a duration. @param {number} value @param {string} format @param {number} epoch */
function formatted(value, format, epoch) {
  const milliseconds = Math.round(value * DAY);
  if (/[dy]/.test(format))
    return new Date(epoch + milliseconds).toJSON()?.replace(/T00:00:00\.000Z|\.000Z/, "") ?? "#DATE!";
  if (!/[hs]/.test(format) || value < 0) return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  return (
    Math.floor(milliseconds / 3_600_000) +
    new Date(milliseconds % DAY)
      .toJSON()
      .slice(13, 23)
      .replace(/(:00)?\.000/, "")
  );
}

/** @param {string} xml @param {Book} book */
function sheetGrid(xml, { strings, formats, epoch, isUncomputed }) {
  const grid = new Grid();
  // A program that cannot calculate writes 0 for every formula, or nothing.
  const allZero = isUncomputed && !/<\/f><v>(?!0<)/.test(xml);
  /** @type {Cell[]} */
  let cells = [];
  /** @type {number[]} */
  let sums = [];
  let [line, next, value, formula] = [0, 0, "", /** @type {string | null} */ (null)];
  /** A formula that was dragged is written once, under a number. @type {Set<string | undefined>} */
  const sharedSums = new Set();
  let shared = /** @type {string | undefined} */ (undefined);
  walk(xml, {
    v: (_, text) => (value = text),
    t: (_, text, parent) => (value += parent === "rPh" ? "" : text),
    f: ({ si }, text, parent) => ([formula, shared] = [parent === "c" ? text || "…" : null, si]),
    c({ r, t = "n", s }) {
      const column = r ? placeOf(r)[1] : next;
      const number = t === "n" && value !== "" ? formatted(Number(value), formats[Number(s)] ?? "", epoch) : null;
      const text = t === "s" ? strings[Number(value)] : t === "b" ? String(value === "1") : value;
      const lacksValue = formula !== null && t === "n" && (value === "" || allZero);
      const cell = lacksValue ? `=${formula}` : (number ?? text.trim());
      while (cell !== "" && cells.length <= column) cells.push(cells.length === column ? cell : "");
      const range = formula && COLUMN_RANGE.exec(formula);
      if (range ? !range[1] || placeOf(`${range[1]}1`)[1] === column : formula && shared && sharedSums.has(shared)) {
        sums.push(column);
        sharedSums.add(shared);
      }
      [next, value, formula] = [column + 1, "", null];
    },
    row({ r, hidden }) {
      line = r ? Number(r) : line + 1;
      grid.add(cells, line);
      if (hidden === "1" || hidden === "true") grid.hidden.add(line);
      for (const column of sums) grid.sums.add(`${line} ${column}`);
      [cells, sums, next] = [[], [], 0];
    },
    mergeCell({ ref }) {
      const [[first, column], [last] = [0]] = ref.split(":").map(placeOf);
      const top = last > first ? grid.lines.indexOf(first) : -1;
      for (let place = top + 1; top >= 0 && grid.lines[place] <= last && grid.merged.size < MAX_ROWS; place++)
        grid.merged.set(`${grid.lines[place]} ${column}`, grid.at(top, column));
    },
  });
  return grid;
}

/** @param {Uint8Array} bytes */
function sheetsIn(bytes) {
  let expanded = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
      expanded += Math.max(size, originalSize);
      if (expanded > MAX_BYTES) throw new InputError({ code: "workbook-size", max: MAX_BYTES / MEGABYTE });
      return true;
    },
  });
  if (!parts["xl/workbook.xml"]) throw new InputError({ code: "file-format" });
  /** By id, and by kind. @type {Record<string, string>} */
  const paths = { sharedStrings: "xl/sharedStrings.xml", styles: "xl/styles.xml" };
  const xmlOf = (/** @type {string} */ path) => (parts[path] ? strFromU8(parts[path]) : "<none/>");
  walk(xmlOf("xl/_rels/workbook.xml.rels"), {
    Relationship: ({ Id, Type, Target }) =>
      (paths[Id] = paths[Type.replace(/.*\//, "")] = Target.replace(/^(\/?xl\/)?/, "xl/")),
  });
  /** @type {Book} */
  const book = { strings: [""], formats: [], epoch: Date.UTC(1899, 11, 30), isUncomputed: false };
  walk(xmlOf(paths.sharedStrings), {
    t: (_, text, parent) => (book.strings[book.strings.length - 1] += parent === "rPh" ? "" : text),
    si: () => book.strings.push(""),
  });
  /** @type {Record<string, string>} */
  const custom = {};
  walk(xmlOf(paths.styles), {
    // Less its literal text, colours and locales.
    numFmt: ({ numFmtId, formatCode }) =>
      (custom[numFmtId] = formatCode.toLowerCase().replace(/"[^"]*"|\\.|\[(?![hms]+\]).*?\]|general/g, "")),
    xf({ numFmtId: id }, _, parent) {
      const builtIn = Object.entries(BUILT_IN_FORMATS).find(([, ids]) => ids.test(id))?.[0];
      if (parent === "cellXfs") book.formats.push(custom[id] ?? builtIn ?? "");
    },
  });
  /** @type {Array<Record<string, string>>} */
  const sheets = [];
  walk(xmlOf("xl/workbook.xml"), {
    sheet: (attributes) => sheets.push(attributes),
    workbookPr: ({ date1904 }) => (book.epoch = /1|true/.test(date1904) ? Date.UTC(1904, 0, 1) : book.epoch),
    calcPr: ({ fullCalcOnLoad }) => (book.isUncomputed = fullCalcOnLoad === "1"),
  });
  return sheets.map(({ name, state = "visible", ...others }) => {
    const [, id = ""] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
    return { name, isHidden: state !== "visible", grid: sheetGrid(strFromU8(parts[paths[id]]), book) };
  });
}

/** @param {Uint8Array} bytes */
export function openWorkbook(bytes) {
  try {
    return sheetsIn(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError({ code: "workbook-damaged" });
  }
}
