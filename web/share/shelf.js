// The user's own data, kept with the tab's history entry so that a reload or Back finds them and a copied URL does not.
import { createStore, del, get, keys, set } from "idb-keyval";

/** @import { Spec } from "../api/types.js" */
/** @import { DataEntry } from "../state/data-entry.js" */
/** @import { GroupEntry } from "../state/group-entry.js" */

/** @typedef {Pick<Spec, "data" | "groups"> & { entry: DataEntry["snapshot"], groupEntry: GroupEntry["snapshot"] }} Memory */

/** History entries are copied at every change, so larger data wait in IndexedDB and the entry holds their key. */
const mostNumbersInHistory = 20_000;
const keptFor = 7 * 24 * 3600 * 1000;
const mostKept = 5;

const shelf = () => createStore("poisson-lab", "data");
/** @type {{ memory: Memory, typing: string, key: number } | undefined} */
let shelved;

/** @param {Spec["data"] | undefined} data */
const sizeOf = (data) => (data && "counts" in data ? data.counts.length : 0);

/** What to put in the history entry. @param {Memory} memory */
export async function remember(memory) {
  const { data, groups, entry, groupEntry } = memory;
  const typing = JSON.stringify([entry, groupEntry]);
  const size = sizeOf(data) + sizeOf(groups?.a) + sizeOf(groups?.b) + typing.length / 4;
  if (size <= mostNumbersInHistory) return { memory };
  const same = shelved && shelved.memory.data === data && shelved.memory.groups === groups && shelved.typing === typing;
  if (!shelved || !same) {
    const key = Date.now();
    const store = shelf();
    await set(key, memory, store);
    shelved = { memory, typing, key };
    const all = await keys(store);
    for (const [i, old] of all.entries())
      if (i < all.length - mostKept || Number(old) < key - keptFor) await del(old, store);
  }
  return { key: shelved.key };
}

/** @param {{ memory?: Memory, key?: number } | null} state @returns {Promise<Memory | undefined>} */
export const recall = async (state) => (state?.key ? get(state.key, shelf()).catch(() => undefined) : state?.memory);
