// Numbers as the course writes them in both languages: a decimal point and no thousands separator.

const missing = "–";

/** @param {string} text */
const tidy = (text) => text.replace("e+", "e");

/** Beyond these a number is written with a power of ten. @param {number} x */
const isExtreme = (x) => x !== 0 && (Math.abs(x) < 1e-4 || Math.abs(x) >= 1e12);
export const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** "2.31e-75" as a reader would write it. @param {string} text */
export const withPower = (text) =>
  text.replace(
    /^(?:1|(.*\d))e\+?(-?\d+)$/,
    (_, mantissa, /** @type {string} */ exponent) =>
      `${mantissa ? `${mantissa}\u00a0×\u00a0` : ""}10${exponent.replace(/./g, (digit) => superscripts[Number(digit)] ?? "⁻")}`,
  );

/** Keeps every digit of the whole part. @param {number} x @param {number} digits */
function toDigits(x, digits) {
  if (x === 0) return "0";
  if (isExtreme(x)) return x.toExponential(digits - 1);
  return Math.abs(x) >= 10 ** digits - 0.5 ? x.toFixed(0) : x.toPrecision(digits);
}

/** The number that `significant` shows. @param {number} x */
export const rounded = (x, digits = 4) => Number(toDigits(x, digits));

/** @param {number | null | undefined} x */
export function significant(x, digits = 4) {
  if (x === null || x === undefined || Number.isNaN(x)) return missing;
  if (!Number.isFinite(x)) return x > 0 ? "∞" : "-∞";
  return withPower(toDigits(x, digits));
}

/**
 * As many digits as it takes not to read as the limit that it has passed.
 * @param {number | null} x
 * @param {number | null | undefined} limit
 * @returns {number}
 */
export const digitsBeyond = (x, limit, digits = 4) =>
  x !== null && rounded(x, digits) === limit && x !== limit && digits < 17
    ? digitsBeyond(x, limit, digits + 1)
    : digits;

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

/** Enough digits of `x` to tell it from a value that lies `gap` away. @param {number} x @param {number} gap */
export const digitsToResolve = (x, gap, digits = 4) =>
  Math.min(Math.max(digits, x && gap > 0 ? Math.ceil(Math.log10(Math.abs(x) / gap)) + 2 : 0), 15);

/**
 * The format of an estimate with this interval: the same decimals throughout, and enough to check a worked answer by.
 * @param {Array<number | null>} ends
 * @param {number} [more] Digits that the reader has asked for.
 * @returns {(x: number | null | undefined) => string}
 */
export function estimateFormat([lower, upper], more = 0) {
  const gap = (upper ?? 0) - (lower ?? 0);
  const sizes = [lower, upper].flatMap((end) => (end && !isExtreme(end) ? Math.abs(end) : []));
  const largest = Math.max(...sizes, 0);
  const decimalsFor = (/** @type {number} */ x, /** @type {number} */ digits) =>
    x ? digits - 1 - Math.floor(Math.log10(Math.abs(x))) : 0;
  const shared = Math.max(
    largest < 1e6 ? 3 : 0,
    decimalsFor(largest, digitsToResolve(largest, gap)),
    ...sizes.map((size) => decimalsFor(size, 3)),
  );
  return (x) => {
    if (x === 0 && sizes.length === 0) return "0";
    if (typeof x !== "number" || !Number.isFinite(x)) return significant(x);
    // A mean far out in a tail needs no digits to tell it from the rest.
    if (isExtreme(x)) return significant(x, Math.min(digitsToResolve(Math.min(x, upper ?? x), gap) + more, 15));
    return x.toFixed(Math.min(Math.max(shared, decimalsFor(x, 3)) + more, Math.max(decimalsFor(largest || x, 15), 0)));
  };
}

/** An estimate that stands alone. @param {number | null | undefined} x @param {number} [more] */
export const decimal = (x, more) => estimateFormat([x ?? 0, x ?? 0], more)(x);

/** @param {Array<number | null>} ends @param {number} [more] */
export function interval(ends, more) {
  const format = estimateFormat(ends, more);
  // An end is null only where a double cannot hold it.
  return `[${ends.map((end) => (end === null ? `> ${withPower("1e300")}` : format(end))).join(", ")}]`;
}

/**
 * Never 0 or 1 by rounding.
 * @param {number} p
 * @param {number} resolution The smallest probability that the method can tell from 0.
 */
export function probability(p, resolution = 0, more = 0) {
  const least = Math.max(resolution, 1e-300);
  if (p < least) return `< ${withPower(plain(least, 2))}`;
  const most = Number((1 - Math.max(10 ** -(3 + more), Math.min(resolution, 1e-3))).toFixed(15));
  return p > most ? `> ${most}` : significant(p, (p < 0.1 ? 2 : 3) + more);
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
  return withPower(`${mantissa}e${exponent + Number(carry)}`);
}

/**
 * Puts values into a sentence's {placeholders}.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
