/** Reads a column of group labels. */
/** @import { Cell, ReadOptions, Table } from "./types.js" */
import { isFilled, isNotAvailable, tidy } from "./cells.js";
import { question } from "./options.js";

const PROVINCES =
  "AG AL AN AO AP AQ AR AT AV BA BG BI BL BN BO BR BS BT BZ CA CB CE CH CL CN CO CR CS CT CZ EN FC FE FG FI FM FR GE GO GR IM IS KR LC LE LI LO LT LU MB MC ME MI MN MO MS MT NO NU OR PA PC PD PE PG PI PN PO PR PT PU PV PZ RA RC RE RG RI RM RN RO SA SI SO SP SR SS SU SV TA TE TN TO TP TR TS TV UD VA VB VC VE VI VR VT VV".split(
    " ",
  );

/** A merged cell's label is that of all its rows. @param {Table["grid"]} grid @param {number} place @param {number} column */
export const labelCell = (grid, place, column) =>
  (grid.merged.size > 0 ? grid.merged.get(`${grid.lines[place]} ${column}`) : undefined) ?? grid.at(place, column);

/**
 * @param {Table} table
 * @param {number} column
 * @param {ReadOptions} options
 * @returns {(place: number) => string | null} Null for a missing label. Call it on the rows in order.
 */
export function labelReader({ grid, sample, columns }, column, options) {
  const cellAt = (/** @type {number} */ place) => labelCell(grid, place, column);
  const cells = sample.map(cellAt);
  const where = (/** @type {Cell} */ cell) => ({
    row: grid.lines[sample[cells.indexOf(cell)]],
    column: columns[column],
  });
  const given = cells.filter((cell) => !isNotAvailable(cell));

  // NA is Naples among Italy's provinces, but PD and CT are clinical groups too.
  const mayBeNaples = given.length > 0 && given.every((cell) => PROVINCES.includes(String(cell)));
  const naGroup =
    options.naGroup ??
    (!mayBeNaples ? "skip" : /prov|sigla|citt/i.test(columns[column]) || given.includes("RM") ? "label" : null);
  if (!naGroup && cells.includes("NA")) throw question("naGroup", { code: "group-na", ...where("NA") });

  // Merged cells leave a CSV with a label only at the top of its rows.
  const filled = cells.filter(isFilled);
  const headsRuns =
    isFilled(cells[0]) &&
    filled.length < cells.length &&
    filled.length === given.length &&
    filled.every((cell, i) => cell !== filled[i - 1]) &&
    filled.length <= 2 * (cells.length - filled.length);
  if (headsRuns && !options.emptyGroups) throw question("emptyGroups", { code: "group-empty", ...where("") });

  /** Each spelling's label, which is the first that differs from it only in case or spaces. @type {Map<Cell, string | null>} */
  const labels = new Map();
  /** @type {string | null} */
  let above = null;
  return (place) => {
    const cell = cellAt(place);
    if (cell === "" && options.emptyGroups === "fill") return above;
    if (!labels.has(cell)) {
      const key = ` ${tidy(cell).toLowerCase()}`;
      if (!labels.has(key)) labels.set(key, tidy(cell));
      labels.set(
        cell,
        isNotAvailable(cell) && !(cell === "NA" && naGroup === "label") ? null : String(labels.get(key)),
      );
    }
    above = labels.get(cell) ?? null;
    return above;
  };
}
