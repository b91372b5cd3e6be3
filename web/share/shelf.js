// The large parts of a document wait in IndexedDB, since each history entry is a copy of all that it holds.
import { createStore, delMany, get, keys, set } from "idb-keyval";

const longestInHistory = 20_000;
const keptFor = 7 * 24 * 3600 * 1000;
const mostKept = 30;
/** Storing holds the main thread while it copies and compresses, so a file goes a piece at a time. */
const bytesPerPiece = 2 ** 21;

const shelf = () => createStore("poisson-lab", "data");

/** @type {WeakMap<object, number>} */
const keyOf = new WeakMap();
/** @type {Map<number, WeakRef<object>>} */
const atHand = new Map();
let lastKey = 0;

/** @param {any} value */
const isLong = (value) => (value?.byteLength ?? value?.length ?? 0) > longestInHistory;
/** @param {unknown} value @returns {value is Record<string, any>} */
const isBranch = (value) =>
  Array.isArray(value) ? typeof value[0] !== "number" : Object(value).constructor === Object && Boolean(value);

/** @param {Record<string, any>} branch @param {(value: unknown) => unknown} change */
const mapped = (branch, change) =>
  Array.isArray(branch)
    ? branch.map(change)
    : Object.fromEntries(Object.entries(branch).map(([key, value]) => [key, change(value)]));

/** @param {object} part @param {number} key */
function note(part, key) {
  keyOf.set(part, key);
  atHand.set(key, new WeakRef(part));
  return part;
}

/** In place of a file's bytes it keeps how many pieces they are in. @param {number} key @param {Record<string, any>} part */
async function put(key, part) {
  const [store, { bytes }] = [shelf(), part];
  if (!(bytes instanceof ArrayBuffer)) return set(key, part, store);
  const pieces = Math.ceil(bytes.byteLength / bytesPerPiece);
  await set(key, { ...part, bytes: pieces }, store);
  for (let i = 0; i < pieces; i++) await set([key, i], bytes.slice(i * bytesPerPiece, (i + 1) * bytesPerPiece), store);
}

/** @param {number} key @returns {Promise<object | undefined>} */
async function fetched(key) {
  const store = shelf();
  const kept = await get(key, store);
  if (typeof kept?.bytes !== "number") return kept;
  const found = [];
  for (let i = 0; i < kept.bytes; i++) found.push(await get([key, i], store));
  return found.includes(undefined) ? undefined : { ...kept, bytes: await new Blob(found).arrayBuffer() };
}

/** @param {number[]} inUse */
async function tidy(inUse) {
  const stored = /** @type {Array<number | number[]>} */ (await keys(shelf()));
  const all = stored.filter((key) => typeof key === "number");
  const old = all.filter((key, i) => !inUse.includes(key) && (i < all.length - mostKept || key < lastKey - keptFor));
  for (const key of old) keyOf.delete(atHand.get(key)?.deref() ?? {});
  await delMany(
    stored.filter((key) => old.includes([key].flat()[0])),
    shelf(),
  );
}

/**
 * `value` with a key in place of each large part, and a promise that those which are new are stored.
 * @param {unknown} value
 */
export function shelve(value) {
  /** @type {number[]} */
  const inUse = [];
  /** @type {Promise<void>[]} */
  const writes = [];
  /** @param {unknown} part @returns {unknown} */
  function lighten(part) {
    if (!isBranch(part)) return part;
    if (!Object.values(part).some(isLong)) return mapped(part, lighten);
    if (!keyOf.has(part)) {
      lastKey = Math.max(Date.now(), lastKey + 1);
      note(part, lastKey);
      writes.push(put(lastKey, part));
    }
    inUse.push(Number(keyOf.get(part)));
    return { shelved: keyOf.get(part) };
  }
  const light = lighten(value);
  const stored = writes.length > 0 ? Promise.all(writes) : null;
  // What is not cleared away now will be next time.
  stored?.then(() => tidy(inUse)).catch(() => {});
  return { light, stored };
}

/** The reverse. Rejects if a part is no longer there. @param {unknown} light */
export async function unshelve(light) {
  /** @type {Map<number, unknown>} */
  const parts = new Map();
  /** @param {unknown} part @returns {unknown} */
  function restore(part) {
    if (!isBranch(part)) return part;
    if (!("shelved" in part)) return mapped(part, restore);
    if (!parts.has(part.shelved)) parts.set(part.shelved, null);
    return parts.get(part.shelved);
  }
  // The first pass only finds the keys.
  restore(light);
  for (const key of parts.keys()) {
    const part = atHand.get(key)?.deref() ?? (await fetched(key));
    if (!part) throw new Error("no longer shelved");
    parts.set(key, note(part, key));
  }
  return restore(light);
}
