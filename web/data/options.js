/** @import { ReadOptions, Role } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { isRecord } from "../api/records.js";

/** @type {Role[]} */
export const ROLES = ["counts", "exposure", "frequency", "group"];
export const DECIMAL_MARKS = /** @type {const} */ ([".", ","]);

/** The `counts` option that reads every cell of a block, row by row. */
export const ALL_CELLS = "*";

const OPTIONS = [...ROLES, "decimal", "sheet"];

/**
 * @param {unknown} options
 * @returns {ReadOptions}
 */
export function checkOptions(options) {
  if (options == null) return {};
  if (!isRecord(options)) {
    throw new InputError({ code: "read-options", field: "options" });
  }
  for (const [field, value] of Object.entries(options)) {
    if (!OPTIONS.includes(field)) throw new InputError({ code: "read-option-unknown", field, choices: OPTIONS });
    if (value == null) continue;
    if (field === "decimal") {
      if (!DECIMAL_MARKS.includes(value)) throw new InputError({ code: "read-option-decimal", field });
    } else if (typeof value !== "string" && !(field === "sheet" && Number.isInteger(value))) {
      throw new InputError({ code: "read-option-name", field });
    }
  }
  // A copy, since they are read again after a workbook has been opened.
  return { ...options };
}

/** @param {ReadOptions} options */
export const columnNames = (options) => ROLES.flatMap((role) => options[role] ?? []);
