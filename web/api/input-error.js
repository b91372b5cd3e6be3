import { messageOf } from "./message.js";

/**
 * What is wrong with an input, as plain data: it crosses a worker boundary and is worded in any language.
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} [field] The spec key, option or attribute at fault, such as "prior.shape".
 * @property {number} [row] The row as the user's editor numbers it.
 * @property {number[]} [rows] All that a question is about.
 * @property {string | number} [value] What was found there.
 * @property {string} [typed] How that was written, if a message should quote it so.
 * @property {number} [min]
 * @property {number} [max]
 * @property {string} [column] A column's name.
 * @property {string[]} [choices] What would be accepted.
 */

export class InputError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(messageOf(problem));
    this.name = "InputError";
    this.code = problem.code;
    this.field = problem.field;
    this.row = problem.row;
    this.problem = problem;
  }
}
