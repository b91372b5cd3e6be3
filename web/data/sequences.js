/** @import { Cell } from "./types.js" */

/**
 * The most frequent value (the larger of a tie, 0 of none) and how often it occurs.
 * @param {number[]} values
 */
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

/** @param {Cell[]} cells */
export const increases = (cells) => cells.every((cell, i) => i === 0 || Number(cell) > Number(cells[i - 1]));

/** @param {Cell[]} cells */
export const countsUp = (cells) => cells.every((cell, i) => Number(cell) === Number(cells[0]) + i);

/** 0, 1, 2, ... or 1, 2, 3, ... @param {Cell[]} cells */
export const numbersRows = (cells) => /^[01]$/.test(String(cells[0])) && countsUp(cells);

/** @param {Cell[]} cells */
export const areYears = (cells) => cells.length > 0 && cells.every((cell) => /^(1[89]|20)\d\d$/.test(String(cell)));
