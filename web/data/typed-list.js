/** Numbers typed with spaces, commas or semicolons on any number of lines, or a row pasted from a spreadsheet. */
/** @import { Grid } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { isLabel, isMissing, isNumber } from "./cells.js";
import { rowAt } from "./lines.js";
import { commonest, countsUp, increases } from "./sequences.js";

const LEADING_NAME = /^\s*\p{L}[^\n\t,;:=<]{0,80}(?:[:=\t]|<-)/u;
const TOKEN = /\n|[,;\t]|[^\s,;]+/g;
const TOKEN_WITH_COMMAS = /\n|[,;\t]|[^\s,;]+(?:,\d[^\s,;]*){0,6}/g;
const UNBREAKABLE_THOUSANDS = /\d{1,3}[\u00a0\u2009\u202f]\d{3}\b/;
const SPACED_THOUSANDS = /^\d{1,2}( \d{3})+$/;
// Tables without a header are narrow; lines of a typed list are long.
const WRAPPED_WIDTH = 4;

/** @param {string} line */
const valuesOf = (line) => line.split(/[\s,;]+/).filter(Boolean);

/** @param {string} line */
const isTitle = (line) => {
  const [first = ""] = valuesOf(line);
  return !isNumber(first) && (isLabel(first) || first[0] === "#");
};

/**
 * How to take lines that have no header over columns: as one list, as a rectangle that is probably a wrapped list,
 * or as a table.
 * @param {string[]} lines The first filled lines.
 * @returns {{ shape: "list" | "wrapped" | "table", titles: number }}
 */
export function shapeOf(lines) {
  if (lines.length === 1) return { shape: "list", titles: 0 };
  const named = LEADING_NAME.test(lines[0]) && valuesOf(lines[0].replace(LEADING_NAME, "")).filter(isNumber).length > 1;
  if (named && !lines.slice(1).some(isTitle) && !lines[0].includes("\t")) return { shape: "list", titles: 0 };
  const titles = lines.findIndex((line) => !isTitle(line));
  const body = lines.slice(titles).map((line) => line.trim());
  const rows = body.map(valuesOf);
  const startWithValues = titles >= 0 && rows.every(([first = ""]) => isNumber(first) || isMissing(first));
  const titlesHoldData = lines.slice(0, titles).some((line) => line.split(/[,;\t]/).some(isNumber));
  const isColumn = body.every((line) => isMissing(line) || isNumber(line) || valuesOf(line).length === 1);
  if (!startWithValues || titlesHoldData) return { shape: "table", titles };
  if (isColumn && (titles > 0 || !body.some((line) => line.includes(" ")))) {
    return { shape: body.some((line) => /\d,$/.test(line)) ? "list" : "table", titles };
  }
  return { shape: shapeOfBlock(body, rows, titles > 0), titles };
}

/**
 * @param {string[]} lines
 * @param {string[][]} rows The values on each line.
 * @param {boolean} hasTitle
 */
function shapeOfBlock(lines, rows, hasTitle) {
  if (lines.length === 1) return "list";
  if (lines.some((line) => /\t|;.*\d,\d|\d,\d.*;/.test(line))) return "table";
  const { value: width, times } = commonest(rows.map((values) => values.length));
  const runsOn = lines[0].endsWith(",") && !lines[lines.length - 1].endsWith(",");
  const endsShort = width > 2 && times === rows.length - 1 && rows[rows.length - 1].length < width;
  if (width < 2 || times < 2 || 2 * times <= rows.length || runsOn || endsShort) return "list";
  const isTyped = lines.every((line) => /^\d+([,;]? \d+)*[,;]?$/.test(line));
  // Row numbers and years run down a table's first column; the values of R's table() run along its first row.
  const hasMargin = increases(rows[0]) || (rows.length > 2 && countsUp(rows.map(([first]) => first)));
  return isTyped && width >= WRAPPED_WIDTH && !hasMargin && !hasTitle ? "wrapped" : "table";
}

/**
 * @param {string} text
 * @param {string[]} lines The first filled lines.
 * @param {number} titles How many of them come before the values.
 * @returns {Grid}
 */
export function typedList(text, lines, titles) {
  let start = 0;
  for (const title of lines.slice(0, titles)) start = text.indexOf(title, start) + title.length;
  const name = LEADING_NAME.exec(text.slice(start))?.[0] ?? "";
  if (!isMissing(name.trim())) start += name.length;
  const body = text.slice(start);
  checkThousands(text, lines);
  const tokens = hasCommasInNumbers(body) ? TOKEN_WITH_COMMAS : TOKEN;
  return {
    isList: true,
    eachRow(visit) {
      let row = rowAt(text, start);
      let separator = "";
      let emptyCells = 0;
      let lineHasValue = false;
      for (const [token] of body.matchAll(tokens)) {
        if (token === "\n") {
          row++;
          lineHasValue = false;
        } else if (",;\t".includes(token)) {
          if (token === separator) emptyCells++;
          separator = token;
        } else {
          for (; lineHasValue && emptyCells > 0; emptyCells--) if (visit([""], row)) return;
          if (visit([token.replace(/^"(.*)"$/, "$1")], row)) return;
          separator = "";
          emptyCells = 0;
          lineHasValue = true;
        }
      }
    },
  };
}

/**
 * In "1,5 2,5" something else separates the values, and in "1,000" nobody would write a count as 000.
 * @param {string} body
 */
const hasCommasInNumbers = (body) =>
  /\d,0\d\d/.test(body) || (/\d,?[ ;\t]+\d/.test(body) && !/\d,\d{1,2},\d/.test(body));

/**
 * Refuses "1 200" where it is as likely one number as two.
 * @param {string} text
 * @param {string[]} lines
 */
function checkThousands(text, lines) {
  const isColumn = lines.length > 1 && lines.every((line) => isNumber(line.trim()));
  const value =
    UNBREAKABLE_THOUSANDS.exec(text)?.[0] ??
    /\b\d{1,3} 0\d\d\b/.exec(text)?.[0] ??
    (isColumn ? lines.find((line) => SPACED_THOUSANDS.test(line.trim())) : undefined);
  if (value) throw new InputError({ code: "space-ambiguous", row: rowAt(text, text.indexOf(value)), value });
}
