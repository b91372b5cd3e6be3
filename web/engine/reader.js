// Reads users' data in a worker of its own, which lives only as long as the reading.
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
  read(request) {
    this.stop();
    return new Promise((resolve) => {
      /** @param {Reading | null} reading */
      const finish = (reading) => {
        this.stop();
        resolve(reading);
      };
      this.#worker = new ReaderWorker();
      this.#worker.onmessage = (event) => finish(event.data);
      this.#worker.onerror = () => finish(null);
      this.#worker.postMessage(request);
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
