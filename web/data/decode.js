import { analyse } from "chardet";

const SAMPLE_BYTES = 1024;
// What plain ASCII scores as UTF-8, or one stray zero byte as UTF-16, at most.
const CHANCE_CONFIDENCE = 20;

/**
 * Unicode or, as Western spreadsheets write, Windows-1252. chardet's other answers are left out: on a few short words
 * it takes Italian for Czech.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const unicode = analyse(sampleOf(bytes)).find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > CHANCE_CONFIDENCE,
  );
  return new TextDecoder(unicode?.name ?? "windows-1252").decode(bytes);
}

/**
 * chardet is far slower than the parser, and only bytes beyond ASCII tell it anything: it gets the block where they start.
 * @param {Uint8Array} bytes
 */
function sampleOf(bytes) {
  let first = 0;
  while (first < bytes.length && bytes[first] < 0x80) first++;
  const start = first < bytes.length ? first - (first % SAMPLE_BYTES) : 0;
  return bytes.subarray(start, start + 2 * SAMPLE_BYTES);
}
