// A frame's history entry does not outlast a reload of its host, so a frame keeps its document in the tab's storage too.
import { fromBase64, toBase64 } from "../api/base64.js";

export const isFramed = () => window !== parent;

/** The same frame of the same page, after a reload. */
function key() {
  const place = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
  return `poisson-lab ${document.referrer} ${place} ${location.href}`;
}

/** What JSON would lose. @param {string} _ @param {unknown} value */
function written(_, value) {
  if (value instanceof ArrayBuffer) return { base64: toBase64(new Uint8Array(value)) };
  if (ArrayBuffer.isView(value)) return Array.from(Object(value));
  return Number.isNaN(value) ? { notANumber: true } : value;
}

/** @param {string} _ @param {any} value */
const read = (_, value) =>
  value?.notANumber ? Number.NaN : typeof value?.base64 === "string" ? fromBase64(value.base64).buffer : value;

/** @param {unknown} state */
export function keepForFrame(state) {
  try {
    sessionStorage.setItem(key(), JSON.stringify(state, written));
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** @returns {unknown} */
export function keptForFrame() {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? "null", read);
  } catch {
    return null;
  }
}
