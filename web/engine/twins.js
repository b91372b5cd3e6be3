// Copying many megabytes to a worker would hold the main thread, so whatever makes them makes a twin that is handed over.

/** @typedef {Float64Array | ArrayBuffer} Bulk */

/** @type {WeakMap<object, Bulk>} */
const twins = new WeakMap();

/** @param {Array<[Bulk, Bulk]>} pairs Each with its twin. */
export function keepTwins(pairs) {
  for (const pair of pairs) twins.set(...pair);
}

/** @param {Blob} file */
export async function bytesWithTwin(file) {
  const pair = await Promise.all([file.arrayBuffer(), file.arrayBuffer()]);
  keepTwins([pair]);
  return pair[0];
}

/**
 * A twin serves once.
 * @template {object} Fields
 * @param {Fields} fields
 * @param {ArrayBufferLike[]} transfer Gains what is to be handed over.
 * @returns {Fields}
 */
export function withTwins(fields, transfer) {
  const replaced = Object.entries(fields).flatMap(([name, bulk]) => {
    const twin = twins.get(bulk);
    if (!twin) return [];
    twins.delete(bulk);
    transfer.push("buffer" in twin ? twin.buffer : twin);
    return [[name, twin]];
  });
  return { ...fields, ...Object.fromEntries(replaced) };
}
