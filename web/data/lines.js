/** Lines of a text, without splitting all of it at once. */

const BLOCK_LENGTH = 65_536;

/**
 * Visits each line with its number, until `visit` returns true.
 * @param {string} text
 * @param {(line: string, row: number) => unknown} visit
 */
export function eachLine(text, visit) {
  for (let start = 0, row = 1; start < text.length; row++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (visit(text.slice(start, end), row)) return;
    start = end + 1;
  }
}

/** @param {string} text */
export function countLineBreaks(text) {
  let breaks = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) breaks++;
  return breaks;
}

/** The number of the line that holds a position. @param {string} text @param {number} position */
export const rowAt = (text, position) => 1 + countLineBreaks(text.slice(0, position));

/**
 * `text.replace(pattern, ...)` for a pattern within one line. Done in blocks, since millions of matches in one call
 * take many times the text's memory.
 * @param {string} text
 * @param {RegExp | string} pattern
 * @param {string} replacement
 */
export function replaceInLines(text, pattern, replacement) {
  const blocks = [];
  for (let start = 0; start < text.length; ) {
    // Text that breaks its lines with "\r" has no "\n" to end a block at.
    const boundary = start + BLOCK_LENGTH;
    const end = (pattern === "\r" ? boundary : text.indexOf("\n", boundary) + 1) || text.length;
    blocks.push(text.slice(start, end).split(pattern).join(replacement));
    start = end;
  }
  return blocks.join("");
}
