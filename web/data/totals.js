/** Finds the rows that may sum up the others, and would spoil the counts. */
/** @import { Cell, Table } from "./types.js" */
import { marksFor, numberUnder } from "../i18n/numbers.js";
import { isFilled } from "./cells.js";

const TOTAL_FIRST = /^(?:(?:sub-?|grand |gran )?tot(?:al[eis]?)?|somma|sum|overall|complessivo)(?:$|[\s:.(])/i;
const TOTAL_LAST = /\stotale?$/i;
const SUMMARY =
  /^(?:all|tutt[ie]|medi[ao]|mean|average|median[ae]?|m|d\.?s|s\.?d|dev\S* ?st\S*|varianza|variance|min\w*|ma(x|ssim)\w*|n)(?:$|[:.(]| \()/i;
/** Asking below this keeps the share of honest Poisson samples that are asked about under 1%, whatever their rate. */
const CHANCE = 0.025;

/** @param {Cell} cell */
export const isSummaryLabel = (cell) => typeof cell === "string" && (TOTAL_FIRST.test(cell) || SUMMARY.test(cell));

/** That the last of n Poisson counts is half their total, given the total. @param {number} n @param {number} half */
const chanceOfSum = (n, half) => ((4 * (n - 1)) / n ** 2) ** half / Math.sqrt(Math.PI * half);

/**
 * @param {Table} table
 * @param {number} column That of the counts.
 * @returns {{ places: number[], label?: Cell }} `label` is the word that marks the first, if one does.
 */
export function findTotals({ grid, roles, columns, sample }, column) {
  /** @type {Array<{ place: number, label: Cell, fits: boolean, leads: boolean }>} */
  const labelled = [];
  /** @type {number[]} */
  const others = [];
  const all = { n: 0, sum: 0 };
  let blockSum = 0;
  const last = roles.lastIndexOf("data");
  for (let place = 0; place <= last; place++) {
    if (roles[place] !== "data") continue;
    const cell = grid.at(place, column);
    const value = typeof cell === "number" ? cell : numberUnder(cell, grid.likelyMark ?? marksFor(cell)[0] ?? ".");
    const isSum = all.n > 1 && value === all.sum && value > 0;
    const isMean = all.n > 1 && (Math.abs(value - all.sum / all.n) < 1 || !Number.isInteger(value));
    /** @type {Cell | undefined} */
    let first;
    let found = -1;
    for (let c = 0; c < columns.length && found < 0; c++) {
      const text = grid.at(place, c);
      if (isFilled(text)) first ??= text;
      if (
        typeof text === "string" &&
        text.length > 2 &&
        /tot|s[ou]m|overall|compl/i.test(text) &&
        (TOTAL_FIRST.test(text) || TOTAL_LAST.test(text))
      )
        found = c;
    }
    const label = grid.at(place, Math.max(found, 0));
    const nearEnd = place > last - 8 && first !== undefined;
    const followsOne = nearEnd && Math.max(others.at(-1) ?? -2, labelled.at(-1)?.place ?? -2) === place - 1;
    // "Media" may name a group, but then it labels other rows too.
    const isSummary =
      nearEnd &&
      SUMMARY.test(String(first)) &&
      !sample.some((other) => other !== place && grid.row(other).includes(first ?? "")) &&
      (followsOne || isSum || (isMean && String(first).length > 2));
    const standsApart =
      place === last &&
      (grid.followsGap(place) || (column > 0 && !isFilled(grid.at(place, 0)) && isFilled(grid.at(sample[0], 0))));
    const isUnlabelled = place === last && isSum && (standsApart || chanceOfSum(all.n + 1, value) < CHANCE);
    if (found >= 0) {
      labelled.push({
        place,
        label,
        fits: isSum || value === blockSum,
        leads: label === first && TOTAL_FIRST.test(String(label)),
      });
      blockSum = 0;
    } else if (isSummary || isUnlabelled || (grid.sums.size > 0 && grid.sums.has(`${grid.lines[place]} ${column}`)))
      others.push(place);
    else if (value >= 0) [all.n, all.sum, blockSum] = [all.n + 1, all.sum + value, blockSum + value];
  }
  // A condition called "totale" comes up again and again, and does not add up each time.
  const isAlone = (/** @type {Cell} */ label) =>
    labelled.length < 50 && labelled.filter((row) => row.label === label).length === 1;
  const totals = labelled.every(({ fits }) => fits)
    ? labelled
    : labelled.filter(({ label, leads }) => leads && isAlone(label));
  return { places: [...totals.map(({ place }) => place), ...others].sort((a, b) => a - b), label: totals[0]?.label };
}
