// How the data were entered, and what the user typed or opened, which survives a wrong reading or a change of mind.
import { Reader } from "../engine/reader.js";
import { exampleOf, examples } from "../examples.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Data, Listed } from "../api/types.js" */
/** @import { ReadOptions } from "../data/types.js" */
/** @import { Reading } from "../engine/reader.js" */
/** @import { Store } from "./store.js" */

export const entryModes = /** @type {const} */ (["simulate", "typed", "totals", "file", "example"]);
/** @typedef {(typeof entryModes)[number]} EntryMode */
/** @typedef {{ source: string | File | null, options: ReadOptions, groupValue: string | null }} Draft */

/** A text area with more rows than this is slow to lay out. */
export const mostRowsAsText = 5000;

/** Listed data as the text that reads back as them. @param {Listed} data @returns {Draft} */
function draftOf({ counts, exposure, frequency }) {
  if (!exposure && !frequency) return { source: Array.from(counts).join(" "), options: {}, groupValue: null };
  const columns = Object.entries({ y: counts, t: exposure, f: frequency }).filter(([, column]) => column);
  const rows = Array.from(counts, (_, row) => columns.map(([, column]) => column?.[row]));
  return {
    source: [columns.map(([name]) => name), ...rows].map((cells) => cells.join("\t")).join("\n"),
    options: {
      counts: "y",
      exposure: exposure ? "t" : null,
      frequency: frequency ? "f" : null,
      ...(exposure && { decimal: "." }),
    },
    groupValue: null,
  };
}

export class DataEntry {
  /** @type {EntryMode} */
  mode = "simulate";
  /** @type {Record<"typed" | "file", Draft>} */
  drafts = {
    typed: { source: "", options: {}, groupValue: null },
    file: { source: null, options: {}, groupValue: null },
  };
  /** @type {Reading | null} */
  preview = null;
  /** @type {Problem | null} */
  problem = null;
  reading = false;

  #store;
  #reader = new Reader();
  /** @type {Data | null} */
  #data = null;
  /** The data last seen in each mode. @type {Partial<Record<EntryMode, Data>>} */
  #remembered = {};
  #beforeExample = {};

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get draft() {
    return this.mode === "typed" || this.mode === "file" ? this.drafts[this.mode] : null;
  }

  /** Takes the mode from data that were set from elsewhere. @param {Data} data */
  follow(data) {
    if (data === this.#data) return;
    this.#data = data;
    this.#abandon();
    if ("simulate" in data) this.mode = "simulate";
    else if ("sum" in data) this.mode = "totals";
    else if (exampleOf(data)) this.mode = "example";
    else if (data.counts.length > mostRowsAsText) [this.mode, this.drafts.file.source] = ["file", null];
    else [this.mode, this.drafts.typed] = ["typed", draftOf(data)];
    this.#remembered[this.mode] = data;
  }

  /** @param {EntryMode} mode */
  choose(mode) {
    this.#abandon();
    this.#enter(mode);
    if (mode === "example") return this.useExample(exampleOf(this.#remembered.example ?? examples.compulsions.data));
    const { n = 10, sum = 20 } = this.#store.results?.views.sample ?? {};
    const fresh = { simulate: examples.chapter.data, totals: { n, sum }, typed: { counts: [] }, file: { counts: [] } };
    this.#use(this.#remembered[mode] ?? fresh[mode]);
    if (this.draft?.source) this.edit({});
  }

  useExample(name = "chapter") {
    this.#data = this.#remembered.example = examples[name].data;
    this.#store.write({ ...this.#store.spec, ...examples[name] });
  }

  /** An example brings its own prior and threshold, and takes them away again unless they were edited. @param {EntryMode} mode */
  #enter(mode) {
    const { spec } = this.#store;
    const untouched = this.mode === "example" && Object.values(examples).some(({ prior }) => prior === spec.prior);
    if (untouched) this.#store.write({ ...spec, ...this.#beforeExample });
    else this.#beforeExample = { prior: spec.prior, threshold: spec.threshold };
    this.mode = mode;
  }

  /** What a reload should bring back, mistakes included. */
  get snapshot() {
    return { typing: this.mode === "typed", typed: { ...this.drafts.typed } };
  }

  /** @param {DataEntry["snapshot"]} snapshot */
  async restore({ typing, typed }) {
    this.drafts.typed = { ...typed };
    if (!typing) return;
    this.mode = "typed";
    await this.edit({});
  }

  /** @param {File} file */
  open(file) {
    this.#enter("file");
    this.edit({ source: file, options: {}, groupValue: null });
  }

  /** Reads the text or file again, with these changes. @param {Partial<Draft>} changes */
  async edit(changes) {
    if (!this.draft) return;
    const { source, options, groupValue } = Object.assign(this.draft, changes);
    if (source === null) return;
    if (typeof source === "string" && source.trim() === "") {
      this.#abandon();
      this.draft.options = {};
      return this.#use({ counts: [] });
    }
    this.reading = true;
    this.#store.notify();
    this.preview = await this.#reader.read({ source, options, groupValue });
    this.reading = false;
    this.problem = this.preview ? this.preview.problem : { code: "unreadable" };
    if (this.preview?.data) this.#use(this.preview.data);
    this.#store.groupEntry.tableChanged();
    this.#store.notify();
  }

  #abandon() {
    this.#reader.stop();
    const hadTable = this.preview !== null;
    [this.preview, this.problem, this.reading] = [null, null, false];
    // Later, since this can be in the midst of a write that also sets the groups.
    if (hadTable) queueMicrotask(() => this.#store.groupEntry.tableChanged());
  }

  /** @param {Data} data */
  #use(data) {
    this.#data = this.#remembered[this.mode] = data;
    this.#store.change("data", data);
  }
}
