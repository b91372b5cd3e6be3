// Reads users' data in a worker of its own, one job at a time.
import { nothingSeen } from "../data/inspection.js";
import { previewOf } from "./preview.js";
import { spawn } from "./spawn.js";
import { keepTwins, withTwins } from "./twins.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Listed, Naming } from "../api/types.js" */
/** @import { ReadOptions } from "../data/types.js" */
/** @import { Rows, rowsOf } from "./preview.js" */

/** @typedef {{ name: string, bytes: ArrayBuffer | null }} OpenedFile Without bytes, it could not be read. */
/** @typedef {{ source: string | OpenedFile, options: ReadOptions, groupValue: string | null, findsGroup?: boolean, regressing?: boolean, stack?: Stack }} ReadRequest */
/** @typedef {{ columns: string[], predictor: string }} Stack Two columns of counts that are read as one, and the name of the predictor that tells them apart. */
/** @typedef {Parameters<typeof rowsOf>[1]} Start */
/** @typedef {{ slot: string, draft: string, from: Start, input?: string | ArrayBuffer }} Job Without `input`, the draft's last. */

/**
 * @typedef {ReturnType<typeof previewOf> & {
 *   data: Listed | null, problem: Problem | null, skipped: number, groups: string[], groupValue: string | null,
 *   countable: string[], naming: Naming, likely: Record<"order" | "group" | "any", string[]>, people?: { column: string, people: number, rows: number } | null
 * }} Reading `data` holds the rows of `groupValue`, or all if that is null. `likely` names the free columns that could be predictors.
 */

/** @typedef {Reading & { twins?: Parameters<typeof keepTwins>[0] }} Answer As the worker sends it. */

/** @type {Answer} */
const unreadable = {
  ...previewOf(nothingSeen(), { place: 0 }),
  data: null,
  skipped: 0,
  groups: [],
  countable: [],
  naming: {},
  likely: { order: [], group: [], any: [] },
  groupValue: null,
  problem: { code: "unreadable" },
};

export class Reader {
  /** @type {Worker | undefined} */
  #worker;
  /** The text or file that the worker holds for each draft. @type {Map<string, unknown>} */
  #held = new Map();
  /** The newest job for each purpose, so that typing builds up no queue. @type {Map<string, { job: Job, request?: ReadRequest, done(answer: any): void }>} */
  #waiting = new Map();
  #busy = false;

  /** @param {Job} job @param {ReadRequest} request @param {(reading: Reading) => void} done */
  read(job, request, done) {
    /** @param {Answer | null} answer */
    function take(answer) {
      const { twins = [], ...reading } = answer ?? unreadable;
      keepTwins(twins);
      done(reading);
    }
    this.#waiting.set(job.slot, { job, request, done: take });
    this.#next();
  }

  /** Other rows of a draft that has been read. @param {string} draft @param {Start} from @param {(rows: Rows | null) => void} done */
  rows(draft, from, done) {
    this.#waiting.set("rows", { job: { slot: draft, draft, from }, done });
    this.#next();
  }

  #next() {
    const [first] = this.#waiting;
    if (this.#busy || !first) return;
    const [purpose, { job, request, done }] = first;
    this.#waiting.delete(purpose);
    this.#busy = true;
    /** @param {unknown} answer */
    const finish = (answer) => {
      this.#busy = false;
      done(answer);
      this.#next();
    };
    const { source = "", ...choices } = request ?? {};
    const input = typeof source === "string" ? source : source.bytes;
    if (input === null) return queueMicrotask(() => finish(null));
    this.#worker ??= spawn("reader");
    this.#worker.onmessage = ({ data }) => finish(data);
    this.#worker.onerror = () => {
      this.#end();
      finish(null);
    };
    const isNew = request && this.#held.get(job.draft) !== source;
    if (isNew) this.#held.set(job.draft, source);
    /** @type {ArrayBuffer[]} */
    const transfer = [];
    this.#worker.postMessage({ ...job, ...choices, ...(isNew && withTwins({ input }, transfer)) }, transfer);
  }

  #end() {
    this.#worker?.terminate();
    [this.#worker, this.#busy] = [undefined, false];
    this.#held.clear();
  }

  stop() {
    this.#end();
    this.#waiting.clear();
  }
}
