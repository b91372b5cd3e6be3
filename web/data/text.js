/** Any text as a grid: what a console printed, a typed list, or a table. */
/** @import { ReadOptions } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { eachItem, hasCommasInNumbers } from "../i18n/lists.js";
import { commonest, countsUp, increases, isLabel, isMissing, isNumber } from "./cells.js";
import { consoleGrid, rowAt, stripConsole } from "./console.js";
import { Grid } from "./grid.js";
import { question } from "./options.js";
import { chooseSeparator, isSpaces, splitRows, unquote } from "./separator.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks a binary file
const NOT_PLAIN_TEXT = /[\x01-\x08\x0e-\x19\x1c-\x1f]|^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table)/i;
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t]*(?=\n)/i;
const LEADING_NAME = /^\s*\p{L}[^\n\t,;:=<]{0,80}(?:[:=\t]|<-)/u;
const SAMPLE = { lines: 100, length: 50_000 };
// Tables without a header are narrow; lines of a typed list are long.
const WRAPPED_WIDTH = 4;

/** @param {string} line */
const valuesOf = (line) => line.split(/[\s,;]+/).filter(Boolean);

/** @param {string} line */
const isTitle = (line) => /^\s*#/.test(line) || isLabel(valuesOf(line)[0] ?? "");

/** How to take lines that have no names over columns. @param {string[]} lines The first filled ones. @param {number} titles */
function layoutOf(lines, titles) {
  const body = lines.slice(titles).map((line) => line.trim());
  const rows = body.map(valuesOf);
  const startWithValues = titles >= 0 && rows.every(([first = ""]) => isNumber(first) || isMissing(first));
  if (!startWithValues || lines.slice(0, titles).some((line) => line.split(/[,;\t]/).some(isNumber))) return "table";
  const isColumn = body.every((line, i) => isMissing(line) || isNumber(line) || rows[i].length === 1);
  if (isColumn && (titles > 0 || !body.some((line) => line.includes(" "))))
    return body.some((line) => /\d,$/.test(line)) ? "list" : "table";
  if (body.length === 1) return "list";
  if (body.some((line) => /\t|;.*\d,\d|\d,\d.*;/.test(line))) return "table";
  const { value: width, times } = commonest(rows.map(({ length }) => length));
  const runsOn = body[0].endsWith(",") && !body[body.length - 1].endsWith(",");
  const endsShort = width > 2 && times === rows.length - 1 && rows[rows.length - 1].length < width;
  if (width < 2 || times < 2 || 2 * times <= rows.length || runsOn || endsShort) return "list";
  const isTyped = body.every((line) => /^\d+([,;]? \d+)*[,;]?$/.test(line));
  // Row numbers and years run down a table's first column; the values of a tally run along its first row.
  const hasMargin = increases(rows[0]) || (rows.length > 2 && countsUp(rows.map(([first]) => first)));
  return isTyped && width >= WRAPPED_WIDTH && !hasMargin && titles === 0 ? "wrapped" : "table";
}

/** Such as "1 200", where it is as likely one number as two. @param {string} body @param {string[]} lines */
function doubtfulThousands(body, lines) {
  const isColumn = lines.length > 1 && lines.every((line) => isNumber(line.trim()));
  return (
    /^\s*([1-9]\d{0,2},[1-9]\d\d)\s*$/.exec(body)?.[1] ??
    /\d{1,3}[\u00a0\u2009\u202f]\d{3}\b|\b\d{1,3} 0\d\d\b/.exec(body)?.[0] ??
    (isColumn ? lines.find((line) => /^\d{1,2}( \d{3})+$/.test(line.trim())) : undefined)
  );
}

/** @param {string} text @param {string[]} lines @param {number} titles How many come before the values. @param {ReadOptions} options */
function listGrid(text, lines, titles, { thousands }) {
  let start = 0;
  for (const title of lines.slice(0, titles)) start = text.indexOf(title, start) + title.length;
  const name = LEADING_NAME.exec(text.slice(start))?.[0] ?? "";
  if (!isMissing(name.trim())) start += name.length;
  const body = text.slice(start);
  const value = doubtfulThousands(body, lines);
  if (value && !thousands)
    throw question("thousands", { code: "space-ambiguous", row: rowAt(text, text.indexOf(value)), value });
  const mark = value?.match(/\D/)?.[0];
  const joined =
    mark && thousands === "join"
      ? body.replace(new RegExp(`\\b\\d{1,3}?(${mark}\\d{3})+\\b`, "g"), (number) => number.replace(/\D/g, ""))
      : body;
  const grid = Object.assign(new Grid(), { layout: /** @type {const} */ ("list") });
  const first = rowAt(text, start);
  eachItem(joined, hasCommasInNumbers(joined), (item, line) => grid.add([unquote(item) || "NA"], first + line));
  return grid;
}

/** @param {string} text @param {string} separator @param {Grid["layout"]} layout */
function tableGrid(text, separator, layout = isSpaces(separator) ? "spaced" : "delimited") {
  const grid = Object.assign(new Grid(), { layout, separator, isQuoted: /^\s*"/.test(text) });
  // pandas writes a missing value of a single column as "", which would otherwise pass for an empty row.
  const rows = separator === "none" ? text.replace(/\n""$(?!\n"?\p{L})/gmu, "\nNA") : text;
  splitRows(rows, separator, (cells, line) => grid.add(cells, line));
  return grid;
}

/** @param {string} raw @param {ReadOptions} options */
export function textGrid(raw, options) {
  if (NOT_PLAIN_TEXT.test(raw.slice(0, SAMPLE.length))) throw new InputError({ code: "file-format" });
  // Less a byte-order mark, the padding of UTF-16 that has none, and DOS's end-of-file mark.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: see above
  const text = stripConsole(raw.replace(/^\ufeff|\0|\x1a$/g, "").replace(/\r\n?/g, "\n"));
  const declared = SEPARATOR_LINE.exec(text);
  const separator = options.separator ?? declared?.[1];
  if (separator) return tableGrid(text.slice(declared?.[0].length), separator);
  const printed = consoleGrid(text);
  if (printed) return printed;

  const lines = text
    .slice(0, SAMPLE.lines * 5000)
    .split("\n", 50 * SAMPLE.lines)
    .flatMap((line) => (/[^\s,;]/.test(line) ? line.slice(0, SAMPLE.length) : []))
    .slice(0, SAMPLE.lines);
  const onlyNames = lines.length === 1 && /^\D+[,;\t]\D+$|^[,;\t]\D+$/.test(lines[0]);
  if (lines.length === 0 || onlyNames) throw new InputError({ code: "no-data" });
  if (lines.length === 1) return listGrid(text, lines, 0, options);
  const fit = chooseSeparator(lines);
  if (fit.hasHeader) return tableGrid(text, fit.separator);
  const isNamed =
    LEADING_NAME.test(lines[0]) && valuesOf(lines[0].replace(LEADING_NAME, "")).filter(isNumber).length > 1;
  if (isNamed && !lines.slice(1).some(isTitle) && !lines[0].includes("\t")) return listGrid(text, lines, 0, options);
  const titles = lines.findIndex((line) => !isTitle(line));
  const layout = layoutOf(lines, titles);
  if (layout === "list") return listGrid(text, lines, titles, options);
  return tableGrid(text, fit.separator, layout === "wrapped" ? layout : undefined);
}
