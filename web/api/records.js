/** @param {unknown} value */
export const isPending = (value) => typeof Object(value).then === "function";

/**
 * Whether its keys are its content. A Promise, a Map or a Date has none, and would pass for a wish for every default.
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) =>
  Object.prototype.toString.call(value) === "[object Object]" &&
  !isPending(value) &&
  !(Symbol.iterator in Object(value));
