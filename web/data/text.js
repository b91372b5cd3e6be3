/** Any text as a grid: tells printed lists, typed lists and tables apart. */
/** @import { DecimalMark, Grid } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { seriesGrid, stripConsole } from "./console.js";
import { eachLine, replaceInLines } from "./lines.js";
import { printedList } from "./printed-list.js";
import { chooseSeparator } from "./separator.js";
import { isSpaces, NO_SEPARATOR, splitRows } from "./split.js";
import { shapeOf, typedList } from "./typed-list.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks a binary file
const NOT_PLAIN_TEXT = /[\x00-\x08\x0e-\x19\x1c-\x1f]|^\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table)/i;
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t]*(?=\n)/i;
const SAMPLE_LINES = 100;
const SAMPLE_LINE_LENGTH = 5000;

/** @type {Record<string, DecimalMark | undefined>} */
const USUAL_MARK = { ",": ".", ";": "," };

/**
 * @param {string} raw
 * @returns {Grid}
 */
export function textGrid(raw) {
  if (NOT_PLAIN_TEXT.test(raw.slice(0, SAMPLE_LINE_LENGTH))) throw new InputError({ code: "file-format" });
  const text = stripConsole(normalise(raw));
  const declared = SEPARATOR_LINE.exec(text);
  if (declared) return tableGrid(text.slice(declared[0].length), declared[1]);
  return seriesGrid(text) ?? printedList(text) ?? listOrTable(text);
}

/** Without a byte-order mark or DOS's end-of-file mark, and with "\n" for every line break. @param {string} raw */
function normalise(raw) {
  const text = raw.slice(raw.startsWith("\ufeff") ? 1 : 0, raw.endsWith("\x1a") ? -1 : undefined);
  return text.includes("\r") ? replaceInLines(replaceInLines(text, "\r\n", "\n"), "\r", "\n") : text;
}

/**
 * @param {string} text
 * @returns {Grid}
 */
function listOrTable(text) {
  /** @type {string[]} */
  const lines = [];
  eachLine(text, (line) => /[^\s,;]/.test(line) && lines.push(line.slice(0, SAMPLE_LINE_LENGTH)) === SAMPLE_LINES);
  const onlyNames = lines.length === 1 && /^\D+[,;\t]\D+$|^[,;\t]\D+$/.test(lines[0]);
  if (lines.length === 0 || onlyNames) throw new InputError({ code: "no-data" });
  const { separator, hasHeader } = chooseSeparator(lines);
  if (hasHeader) return tableGrid(text, separator);
  const { shape, titles } = shapeOf(lines);
  if (shape === "list") return typedList(text, lines, titles);
  return { ...tableGrid(text, separator), isWrappedList: shape === "wrapped" };
}

/**
 * @param {string} text
 * @param {string} separator
 * @returns {Grid}
 */
function tableGrid(text, separator) {
  // pandas writes a missing value of a single column as "", which would otherwise pass for an empty row.
  // Above the header it is one.
  const hasQuotedBlanks = separator === NO_SEPARATOR && text.includes('\n""');
  const rows = hasQuotedBlanks ? replaceInLines(text, /^""$(?!\n"?\p{L})/mu, "NA") : text;
  return { eachRow: splitRows(rows, separator), isSpaced: isSpaces(separator), usualMark: USUAL_MARK[separator] };
}
