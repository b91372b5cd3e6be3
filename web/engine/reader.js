// Reads users' data in a worker of its own, one text or file at a time.
import ReaderWorker from "./reader-worker.js?worker&inline";

/** @typedef {{ name: string, bytes: ArrayBuffer | null }} OpenedFile Without bytes, it could not be read. */
/** @typedef {{ source: string | OpenedFile, options: import("../data/types.js").ReadOptions, groupValue: string | null }} ReadRequest */

/**
 * @typedef {Omit<import("../data/index.js").Inspection, "data"> & {
 *   data: import("../api/types.js").Listed | null, skipped: number, groups: string[], groupValue: string | null
 * }} Reading `data` holds the rows of `groupValue`, or all if that is null.
 */

/** @type {Reading} */
const unreadable = {
  ...{ columns: [], sheets: [], sheet: null, decimal: null, header: false, rows: [], skippedRows: [] },
  chosen: { counts: null, exposure: null, frequency: null, group: null },
  ...{ data: null, skipped: 0, groups: [], groupValue: null, problem: { code: "unreadable" } },
};

export class Reader {
  /** @type {Worker | undefined} */
  #worker;
  /** The newest request under each name, so that typing builds up no queue. @type {Map<string, ReadRequest>} */
  #waiting = new Map();
  #busy = false;
  #deliver;

  /** @param {(name: string, request: ReadRequest, reading: Reading) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {string} name @param {ReadRequest} request */
  read(name, request) {
    this.#waiting.set(name, request);
    this.#next();
  }

  #next() {
    const [first] = this.#waiting;
    if (this.#busy || !first) return;
    const [name, request] = first;
    this.#waiting.delete(name);
    this.#busy = true;
    /** @param {Reading | null} reading */
    const finish = (reading) => {
      this.#busy = false;
      this.#deliver(name, request, reading ?? unreadable);
      this.#next();
    };
    const { source, ...choices } = request;
    const input = typeof source === "string" ? source : source.bytes;
    if (input === null) return queueMicrotask(() => finish(null));
    this.#worker ??= new ReaderWorker();
    this.#worker.onmessage = ({ data }) => finish(data);
    this.#worker.onerror = () => {
      this.#worker?.terminate();
      this.#worker = undefined;
      finish(null);
    };
    this.#worker.postMessage({ input, ...choices });
  }

  stop() {
    this.#worker?.terminate();
    [this.#worker, this.#busy] = [undefined, false];
    this.#waiting.clear();
  }
}
