/** Finds the rows that may sum up the others, and would spoil the counts. */
/** @import { Cell, Table } from "./types.js" */
import { marksFor, numberUnder } from "../i18n/numbers.js";
import { isFilled, isLabel, isNumber, word } from "./cells.js";

const TOTAL = word("(sub-?)?tot(al[eis]?)?|somma|sum|overall|complessivo|all|tutt[ie]");
const MEAN = word("medi[ao]|mean|average");
const SIZE = /^(n|conteggio|count)\W?$/i;
const LONGEST_SUMMARY = 12;
/** Asking below this keeps the share of honest Poisson samples that are asked about under 1%, whatever their rate. */
const CHANCE = 0.025;

/** @param {Cell} cell */
export const isSummaryLabel = (cell) => typeof cell === "string" && (TOTAL.test(cell) || MEAN.test(cell));

/** That the last of n Poisson counts is half their total, given the total. @param {number} n @param {number} half */
const chanceOfSum = (n, half) => ((4 * (n - 1)) / n ** 2) ** half / Math.sqrt(Math.PI * half);

/** @typedef {{ n: number, sum: number }} Tally */
/** @param {number} value @param {Tally} above */
const isMean = (value, { n, sum }) => n > 1 && Math.abs(value - sum / n) < 1;

/**
 * A row is one if its label or its formula says so and its value bears that out, or if it ends the table and chance is
 * no explanation. The few rows under the last such go with it.
 * @param {Table} table
 * @param {number} column That of the counts.
 * @returns {{ places: number[], label?: Cell }}
 */
export function findTotals({ grid, roles, columns, sample }, column) {
  const last = roles.lastIndexOf("data");
  const valueAt = (/** @type {number} */ place) => {
    const cell = grid.at(place, column);
    return typeof cell === "number" ? cell : numberUnder(cell, grid.likelyMark ?? marksFor(cell)[0] ?? ".");
  };
  const worded = [...columns.keys()].filter((c) => c === 0 || sample.some((place) => !isNumber(grid.at(place, c))));
  /** The rows with each label. A condition called "totale" or "media" does not add up every time. @type {Map<Cell, { places: number[], fits: boolean }>} */
  const found = new Map();
  const all = { n: 0, sum: 0 };
  let block = { n: 0, sum: 0 };
  for (let place = 0; place <= last; place++) {
    if (roles[place] !== "data") continue;
    const value = valueAt(place);
    const isSum = all.n > 1 && value === all.sum && value > 0;
    const lead = grid.at(place, column === 0 && typeof grid.at(place, 0) === "number" ? 1 : 0) || grid.at(place, 1);
    const total = worded.find((c) => typeof grid.at(place, c) === "string" && TOTAL.test(String(grid.at(place, c))));
    let label = total === undefined ? "" : grid.at(place, total);
    let fits = label !== "" && (isSum || (block.n > 1 && value === block.sum));
    if (!label && typeof lead === "string" && (MEAN.test(lead) || SIZE.test(lead))) {
      label = lead;
      fits = block.n > 1 && (SIZE.test(lead) ? value === all.n : isMean(value, block) || isMean(value, all));
    } else if (!label && place > last - LONGEST_SUMMARY && place > sample[0]) {
      const standsApart =
        grid.followsGap(place) || (lead === grid.at(place, column) && isFilled(grid.at(place - 1, 0)) && column > 0);
      const endsIt = place === last || (place === last - 1 && isMean(valueAt(last), all));
      const isHeading =
        grid.followsGap(place) && place < last && isLabel(grid.at(place, 0)) && !grid.row(place).some(isNumber);
      const isBare = !isFilled(grid.at(place, 0)) && standsApart && isMean(value, all);
      fits = isHeading || (endsIt && (isBare || (isSum && (standsApart || chanceOfSum(all.n + 1, value) < CHANCE))));
    }
    fits ||= grid.sums.size > 0 && grid.sums.has(`${grid.lines[place]} ${column}`);
    if (label || fits) {
      const rows = found.get(label) ?? { places: [], fits: true };
      found.set(label, rows);
      rows.places.push(place);
      rows.fits &&= fits;
    }
    if (fits) block = { n: 0, sum: 0 };
    else if (value >= 0) {
      all.n++;
      all.sum += value;
      block.n++;
      block.sum += value;
    }
  }
  const sure = [...found].filter(
    ([label, { places, fits }]) => fits || (places.length === 1 && /^(tot|somma\b|sum\b)/i.test(String(label))),
  );
  const places = sure.flatMap(([, rows]) => rows.places).sort((a, b) => a - b);
  const end = places.at(-1) ?? last;
  for (let place = end + 1; place <= last && last - end < LONGEST_SUMMARY; place++)
    if (roles[place] === "data") places.push(place);
  return { places, label: sure.find(([, rows]) => rows.places[0] === places[0])?.[0] || undefined };
}
