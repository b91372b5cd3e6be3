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

/** A copy with one value changed, however deep. @param {Record<string, any>} object @param {string[]} keys @param {unknown} value @returns {any} */
export const replaced = (object, [key, ...rest], value) =>
  key === undefined ? value : { ...object, [key]: replaced(object?.[key], rest, value) };

/** A coefficient's name may itself hold dots. @param {string} path */
export const keysOf = (path) => path.match(/^(priors)\.(.*)\.(mean|sd)$/s)?.slice(1) ?? path.split(".");

/** @param {unknown} object @param {string} path Such as "prior.shape". @returns {any} */
export const valueAt = (object, path) => keysOf(path).reduce((inner, key) => Object(inner)[key], object);
