/** What a cell holds, and what a run of cells looks like. */
/** @import { Cell } from "./types.js" */
import { marksFor } from "../i18n/numbers.js";

const NOT_AVAILABLE = /^(|na|n\/[ad]|(np\.|numpy\.)?nan|<na>|pd\.na|na_(integer|real)_|#n\/[ad]|null|#nullo?!)$/i;
const PLACEHOLDER = /^(none|missing|mancante|n\.?[ad]\.?|[-–—.?]|--)$/i;

/** Finds any of these as a whole word. @param {string} words */
export const word = (words) => new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, "iu");

/** @param {Cell} cell */
export const isFilled = (cell) => cell !== "";

/** One whose value its program has not stored. @param {Cell} cell */
export const isFormula = (cell) => /^=./.test(String(cell));

/** @param {Cell} cell */
export const isNumber = (cell) => typeof cell === "number" || marksFor(cell).length > 0;

/** Empty, or a program's own word for no value. @param {Cell} cell */
export const isNotAvailable = (cell) => typeof cell === "string" && NOT_AVAILABLE.test(cell);

/** No value where a number belongs. @param {Cell} cell */
export const isMissing = (cell) => isNotAvailable(cell) || PLACEHOLDER.test(String(cell));

/** @param {Cell} cell */
export const isEllipsis = (cell) => /^(\.{2,}|…|⋮)$/.test(String(cell));

/** Words, as opposed to a number, a mistyped number ("1O", ">5") or a missing value. @param {Cell} cell */
export const isLabel = (cell) =>
  typeof cell === "string" &&
  /\p{L}/u.test(cell) &&
  !/^[-+−<>~≤≥., ]*(\d|=|inf(inity)?$)|^#.*[!?]$/i.test(cell) &&
  !isMissing(cell);

/** The hours in "1:30", "1:30:15" or "1.30.15", or NaN. @param {Cell} cell */
export function hoursIn(cell) {
  const [, hours, minutes, seconds = "0"] =
    /^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/.exec(String(cell).replace(/^(\d+)\.(\d\d)\.(\d\d)$/, "$1:$2:$3")) ??
    [];
  return Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600;
}

/** The cell as a message quotes it. @param {Cell} cell */
export const excerpt = (cell) => (String(cell).length > 40 ? `${String(cell).slice(0, 40)}…` : String(cell));

/** @param {Cell} text */
export const tidy = (text) => String(text).normalize().replace(/\s+/g, " ").trim();

/** The place of a name, whatever its case or spacing; -1 if there is none. @param {Cell[]} names @param {string} wanted */
export function findName(names, wanted) {
  const exact = names.indexOf(tidy(wanted));
  return exact >= 0 ? exact : names.findIndex((name) => tidy(name).toLowerCase() === tidy(wanted).toLowerCase());
}

/** The number of cells up to the last filled one. @param {Cell[]} cells */
export const extent = (cells) => cells.findLastIndex(isFilled) + 1;

/** @param {Cell[]} cells */
export const increases = (cells) => cells.every((cell, i) => i === 0 || Number(cell) > Number(cells[i - 1]));

/** @param {Cell[]} cells */
export const countsUp = (cells) => cells.every((cell, i) => isFilled(cell) && Number(cell) === Number(cells[0]) + i);

/** 0, 1, 2, ... or 1, 2, 3, ... @param {Cell[]} cells */
export const numbersRows = (cells) => Number(cells[0]) <= 1 && countsUp(cells);

/** @param {Cell[]} cells */
export const areYears = (cells) => cells.length > 0 && cells.every((cell) => /^(1[89]|20)\d\d$/.test(String(cell)));

/** The most frequent value (the larger of a tie, 0 of none), and how often it occurs. @param {number[]} values */
export function commonest(values) {
  const tally = new Map();
  let best = { value: 0, times: 0 };
  for (const value of values) {
    const times = (tally.get(value) ?? 0) + 1;
    tally.set(value, times);
    if (times > best.times || (times === best.times && value > best.value)) best = { value, times };
  }
  return best;
}
