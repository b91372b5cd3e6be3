// Numbers as the course writes them in both languages: a decimal point and no thousands separator.

const missing = "–";

/** @param {string} text */
const tidy = (text) => text.replace("e+", "e");

/**
 * To significant digits, keeping every digit of the whole part.
 * @param {number | null | undefined} x
 */
export function significant(x, digits = 4) {
  if (x === null || x === undefined || Number.isNaN(x)) return missing;
  if (!Number.isFinite(x)) return x > 0 ? "∞" : "-∞";
  const size = Math.abs(x);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e12) return tidy(x.toExponential(digits - 1));
  return size >= 10 ** digits - 0.5 ? x.toFixed(0) : x.toPrecision(digits);
}

/**
 * With as many digits as it takes not to read as the limit that it has passed.
 * @param {number | null} x
 * @param {number | null | undefined} limit
 * @returns {string}
 */
export function beyond(x, limit, digits = 4) {
  const text = significant(x, digits);
  return Number(text) === limit && x !== limit && digits < 17 ? beyond(x, limit, digits + 1) : text;
}

/** As short as the value allows: for what users type, and for ticks. @param {number} x */
export function plain(x, digits = 15) {
  const rounded = Number(x.toPrecision(digits));
  const size = Math.abs(rounded);
  if (Number.isSafeInteger(x) && size < 1e16) return String(x);
  return tidy(size !== 0 && (size < 1e-4 || size >= 1e15) ? rounded.toExponential() : String(rounded));
}

/** Every digit, but 1e9 for a long round number. @param {number} x */
export function compact(x) {
  const [usual, scientific] = [String(x), tidy(x.toExponential())];
  return usual.length > 7 && scientific.length < usual.length - 2 ? scientific : tidy(usual);
}

/** A parameter as it goes into a formula. @param {number} x */
export const short = (x) => compact(Number(plain(x, Number.isInteger(x) || plain(x).length < 12 ? 15 : 5)));

/**
 * A format with enough digits to tell apart values that lie `gap` apart.
 * @param {number} gap
 * @returns {(x: number | null | undefined) => string}
 */
export const resolving =
  (gap, digits = 4) =>
  (x) => {
    const needed = x && gap > 0 ? Math.ceil(Math.log10(Math.abs(x) / gap)) + 2 : 0;
    return significant(x, Math.min(Math.max(digits, needed), 15));
  };

/** @param {Array<number | null>} ends */
export function interval([lower, upper]) {
  const format = resolving((upper ?? 0) - (lower ?? 0));
  // An end is null only where a double cannot hold it.
  return `[${[lower, upper].map((end) => (end === null ? "> 1e300" : format(end))).join(", ")}]`;
}

/**
 * Never 0 or 1 by rounding.
 * @param {number} p
 * @param {number} resolution The smallest probability that the method can tell from 0.
 */
export function probability(p, resolution = 0) {
  const least = Math.max(resolution, 1e-300);
  if (p < least) return `< ${plain(least, 2)}`;
  if (p > 0.999) return "> 0.999";
  return p < 1e-4 ? significant(p, 2) : significant(p, p < 0.1 ? 2 : 3);
}

/** @param {number} share */
export const percent = (share, digits = 8) => `${plain(100 * share, digits)}%`;

/** A number known by its natural logarithm, which may be far beyond a double. @param {number} log */
export function fromLog(log, digits = 5) {
  if (!Number.isFinite(log) || Math.abs(log) < 700) return significant(Math.exp(log), digits);
  const exponent = Math.floor(log / Math.LN10);
  // The larger the logarithm, the fewer of its digits are left for the mantissa.
  const known = Math.max(1, Math.min(digits, 14 - Math.ceil(Math.log10(Math.abs(log)))));
  const [mantissa, carry] = Math.exp(Math.min(Math.max(log - exponent * Math.LN10, 0), Math.LN10))
    .toExponential(known - 1)
    .split("e");
  return `${mantissa}e${exponent + Number(carry)}`;
}

/**
 * What a user typed, with a decimal point or comma. NaN if it is no number.
 * @param {string} text
 * @param {boolean} [whole] Then "1.000" is refused: it could be one or a thousand.
 */
export function parseNumber(text, whole = false) {
  const typed = text.trim().replace(",", ".").replace("−", "-");
  if (whole && /^\d{1,3}\.\d{3}$/.test(typed)) return Number.NaN;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(typed) ? Number(typed) : Number.NaN;
}

/**
 * Puts values into a sentence's {placeholders}.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
