/** Lists as Python and R write them: [2, 1], array([2., 1.]), y <- c(2L, 1L), [1] 2 1. */
/** @import { EachRow, Grid } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { excerpt } from "./cells.js";
import { rowAt } from "./lines.js";

const PREAMBLE = String.raw`\s*(?:(?:#|import |from |library\().*\n\s*){0,50}`;
const ASSIGNMENT = String.raw`(?:[\p{L}_][\p{L}\d_.$]{0,80} *(?:=|<-|:)\s*)?`;
const CONSTRUCTOR = String.raw`(?:\w{1,9}\.)?(?:c|[Aa]rray|asarray|Series|tensor|list|integer|numeric)`;
const OPENING = new RegExp(
  String.raw`^${PREAMBLE}${ASSIGNMENT}(?:(?:${CONSTRUCTOR} ?\(|[[({])\s*){1,5}(?=[-+−.\d'"\])}#]|[Nn][AaoUp]|numpy)`,
  "u",
);
const R_OUTPUT = /^\s*\[\d+\] +[^\s,]/;
const SCALAR = String.raw`(?:np|numpy)\.(?:u?int|float)\d*\(([^()\s]*)\)`;
const CODE_TOKEN = new RegExp(String.raw`\n|#.*|${SCALAR}|[\])}]|[^\s,;\])}]+`, "g");
const R_TOKEN = /\n|\S+/g;
const CLOSING = /[\s\])};,]+|(?:dtype|shape|name) ?= ?(?:\([\d, ]*\)|"[^"]*"|'[^']*'|[\w.]+)|#.*/y;
// A short way into the text, an opening bracket may still belong to a title or a column's name, such as "(n);ore".
const BRACKETED_WORDS = /^\s*[[({] *(?!nan|NaN|NA\b|None|null|np\.|numpy\.)\p{L}/u;

/**
 * @param {string} text
 * @returns {Grid | undefined}
 */
export function printedList(text) {
  if (R_OUTPUT.test(text)) return listOf(rOutput(text));
  const opening = OPENING.exec(text);
  return opening && !BRACKETED_WORDS.test(text) ? listOf(bracketedValues(text, opening[0].length)) : undefined;
}

/** @param {EachRow} eachRow @returns {Grid} */
const listOf = (eachRow) => ({ eachRow, isList: true, fixedMark: "." });

/** @param {string} token */
const bareValue = (token) => token.replace(/^(["'])(.*)\1$|^(\d+)L$/, "$2$3");

/**
 * @param {string} text
 * @param {number} start
 * @returns {EachRow}
 */
const bracketedValues = (text, start) => (visit) => {
  let row = rowAt(text, start);
  for (const { 0: token, 1: scalar, index } of text.slice(start).matchAll(CODE_TOKEN)) {
    if (token === "\n") row++;
    else if ("])}".includes(token)) return checkNothingFollows(text, start + index);
    else if (token[0] !== "#" && visit([scalar ?? bareValue(token)], row)) return;
  }
  throw new InputError({ code: "list-unclosed", row: rowAt(text, text.trimEnd().length) });
};

/**
 * A second list, a matrix's next row or a "* 2" would change the data.
 * @param {string} text
 * @param {number} closingBracket
 */
function checkNothingFollows(text, closingBracket) {
  let end = closingBracket;
  for (CLOSING.lastIndex = end; CLOSING.test(text); ) end = CLOSING.lastIndex;
  if (end === text.length) return;
  const value = excerpt(text.slice(end).split("\n", 1)[0]);
  throw new InputError({ code: "list-followed", row: rowAt(text, end), value });
}

/**
 * Each line starts with the position of its first value, which shows whether any line was left out.
 * @param {string} text
 * @returns {EachRow}
 */
const rOutput = (text) => (visit) => {
  let row = 1;
  let values = 0;
  for (const [token] of text.matchAll(R_TOKEN)) {
    if (token === "\n") row++;
    else if (/^\[\d+\]$/.test(token)) {
      if (token === `[${values + 1}]`) continue;
      throw new InputError({ code: token === "[1]" ? "list-followed" : "truncated", row, value: token });
    } else {
      values++;
      if (visit([bareValue(token)], row)) return;
    }
  }
};
