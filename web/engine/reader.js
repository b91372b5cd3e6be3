// Reads users' data in a worker of its own, which lives only as long as the reading.
import { MAX_FILE_BYTES } from "../data/limits.js";
import ReaderWorker from "./reader-worker.js?worker&inline";

/** @typedef {{ source: string | Blob, options: import("../data/types.js").ReadOptions, groupValue: string | null }} ReadRequest */

/**
 * @typedef {Omit<import("../data/index.js").Inspection, "data"> & {
 *   data: import("../api/types.js").Listed | null, skipped: number, groups: string[], groupValue: string | null
 * }} Reading `data` holds the rows of `groupValue`, or all if that is null.
 */

export class Reader {
  /** @type {Worker | undefined} */
  #worker;

  /**
   * Null if the file cannot be read at all. Never settles if another reading replaces it.
   * @param {ReadRequest} request
   * @returns {Promise<Reading | null>}
   */
  read({ source, ...choices }) {
    this.stop();
    return new Promise((resolve) => {
      /** @param {Reading | null} reading */
      const finish = (reading) => {
        if (this.#worker !== worker) return;
        this.stop();
        resolve(reading);
      };
      const worker = new ReaderWorker();
      this.#worker = worker;
      worker.onmessage = (event) => finish(event.data);
      worker.onerror = () => finish(null);
      if (typeof source === "string") return worker.postMessage({ input: source, ...choices });
      // WebKit's worker cannot read a File when the page is opened from disk. A byte past the limit is enough to be refused.
      const bytes = source.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
      bytes.then(
        (input) => worker.postMessage({ input, ...choices }, [input]),
        () => finish(null),
      );
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
