// What a table's columns look like. The package gives a column no role unasked, but the page can ask.
import { hoursIn, isLabel, tidy, word } from "../data/cells.js";
import { AGE, DURATION, freeColumns } from "../data/columns.js";

/** @import { Cell, Positions, Table } from "../data/types.js" */

const frequency = word("freq\\w*");
const timeUnits = {
  second: word("s|sec\\w*"),
  minute: word("min\\w*"),
  hour: word("or[ae]|h|h(ou)?rs?"),
  day: word("giorn[oi]|days?"),
  week: word("settiman[ae]|weeks?"),
  month: word("mes[ei]|months?"),
  year: word("anni|years"),
};
const saysNothing = /^(.|\d+|[vq]\d+|conteggi\w*|counts?|values?|valor[ei]|freq\w*|.{30,})$/i;

/** "OreOsservate" and "ore_osservate" as words. @param {string} name */
const spelt = (name) => name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replaceAll("_", " ");
/** @param {Cell[]} cells */
const areTimes = (cells) => cells.some((cell) => hoursIn(cell) >= 0);

/** The free columns that could have each role. @param {Table} table @param {Positions} taken */
export function likelyColumns(table, taken) {
  const { counts, ...others } = taken;
  const free = freeColumns(table, others).filter(({ cells }) => cells.length > 0);
  /** @param {(column: (typeof free)[number]) => boolean} looksSo */
  const namesOf = (looksSo) =>
    free.filter((column) => column.position !== counts && looksSo(column)).map(({ name }) => name);
  const levels = (/** @type {Cell[]} */ cells) => new Set(cells.map((cell) => tidy(cell).toLowerCase())).size;
  const exposure = namesOf(
    ({ name, cells, numbers }) =>
      areTimes(cells) || (numbers.length > 0 && DURATION.test(spelt(name)) && !AGE.test(name)),
  );
  return {
    counts: free.filter(({ name, numbers }) => numbers.length > 0 && !exposure.includes(name)).map(({ name }) => name),
    exposure,
    frequency: namesOf(({ name, numbers }) => numbers.length > 0 && frequency.test(name)),
    group: namesOf(
      ({ name, cells }) =>
        levels(cells) > 1 &&
        (/^(grupp|group|condi)/i.test(name) ||
          (cells.some(isLabel) && levels(cells) <= Math.min(cells.length / 2 + 1, 6))),
    ),
  };
}

/** What is counted, and in what unit, as far as the columns say. @param {Table} table @param {Positions} positions @returns {import("../api/types.js").Naming} */
export function namingOf({ grid, header, columns, sample }, { counts = -1, exposure }) {
  const event = header >= 0 && !saysNothing.test(columns[counts] ?? "y") ? columns[counts] : undefined;
  if (exposure === undefined) return { event };
  const name = columns[exposure];
  const time = areTimes(sample.map((place) => grid.at(place, exposure)))
    ? "hour"
    : Object.entries(timeUnits).find(([, words]) => words.test(spelt(name)))?.[0];
  return { event, ...(time ? { time } : { unit: header >= 0 && !saysNothing.test(name) ? name : undefined }) };
}
