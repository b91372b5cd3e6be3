/** A row of totals would double the counts, so it is refused. */
/** @import { Cell, Row } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { excerpt, isFilled, startsWithDigit } from "./cells.js";

const TOTAL = /^(?:(?:sub-?|grand |gran )?tot(?:al[eis]?)?|somma|sum|overall|complessivo)(?:$|[\s:.(])|\stotale?$/i;
const SUMMARY = /^(?:all|tutt[ie]|medi[ao]|mean|average)\b/i;

/**
 * @param {Cell[]} cells
 * @param {number} row
 * @param {number[]} positions The columns in which a label can stand.
 */
export function checkNotLabelledTotal(cells, row, positions) {
  for (const position of positions) {
    const cell = cells[position];
    if (typeof cell === "string" && !startsWithDigit(cell) && TOTAL.test(cell))
      throw new InputError({ code: "total", row, value: excerpt(cell) });
  }
}

/**
 * The last count is taken for a total when it is the sum of the others and chance is no explanation: its row lacks
 * the first row's label, or it towers over the rest. A label such as "Media" may name a group, so it needs the sum or
 * the mean beside it.
 * @param {number[]} counts
 * @param {Row} first
 * @param {Row} last
 */
export function checkNotFinalTotal(counts, first, last) {
  const others = counts.length - 1;
  if (others < 2) return;
  let sum = 0;
  let largest = 0;
  for (let index = 0; index < others; index++) {
    sum += counts[index];
    largest = Math.max(largest, counts[index]);
  }
  const value = counts[others];
  const isSummary = last.cells.some((cell) => SUMMARY.test(String(cell)));
  const lacksLabel = isFilled(first.cells[0]) && !isFilled(last.cells[0]);
  const towers = others >= 4 && sum >= 10 && sum >= 2.5 * largest;
  const isSum = value === sum && sum > 0 && (isSummary || lacksLabel || towers);
  if (isSum || (isSummary && value * others === sum)) {
    throw new InputError({ code: "total-suspected", row: last.row, value });
  }
}
