// How the two groups to compare were entered.
import { Reader } from "../engine/reader.js";
import { births } from "../examples.js";
import { mostRowsAsText } from "./data-entry.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Groups } from "../api/types.js" */
/** @import { ReadRequest } from "../engine/reader.js" */
/** @import { Store } from "./store.js" */

export const groupModes = /** @type {const} */ (["example", "lists", "totals", "groupColumn", "twoColumns", "given"]);
/** @typedef {(typeof groupModes)[number]} GroupMode */

export class GroupEntry {
  /** @type {GroupMode} */
  mode = "example";
  texts = ["", ""];
  /** The two group values, or the two columns. */
  picks = ["", ""];
  /** @type {{ side: number, problem: Problem } | null} */
  trouble = null;
  /** Rows left out for a missing value. */
  skipped = 0;

  #store;
  #reader = new Reader();
  /** @type {Groups | null} */
  #groups = null;
  /** @type {Groups} */
  #totals = { ...births };
  /** Groups from a link, a file or a script that cannot be shown as lists or totals. @type {Groups | null} */
  given = null;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** What the table in the sample section offers to pick from. */
  get choices() {
    const { preview } = this.#store.entry;
    if (this.mode === "groupColumn") return preview?.groups ?? [];
    const { exposure, frequency, group } = preview?.chosen ?? {};
    return preview?.columns.filter((column) => ![exposure, frequency, group].includes(column)) ?? [];
  }

  get fromTable() {
    return this.mode === "groupColumn" || this.mode === "twoColumns";
  }

  /** Takes the mode from groups that were set from elsewhere. @param {Groups | null} groups */
  follow(groups = null) {
    if (groups === this.#groups) return;
    [this.#groups, this.trouble, this.skipped] = [groups, null, 0];
    this.#reader.stop();
    if (!groups) this.mode = "example";
    else if ("sum" in groups.a && "sum" in groups.b) [this.mode, this.#totals] = ["totals", groups];
    else {
      const texts = [groups.a, groups.b].flatMap((data) =>
        "counts" in data && !data.exposure && !data.frequency && data.counts.length <= mostRowsAsText
          ? Array.from(data.counts).join(" ")
          : [],
      );
      if (texts.length === 2) [this.mode, this.texts] = ["lists", texts];
      else [this.mode, this.given] = ["given", groups];
    }
  }

  /** @param {GroupMode} mode */
  choose(mode) {
    this.#reader.stop();
    [this.mode, this.trouble, this.skipped] = [mode, null, 0];
    if (mode === "lists" || this.fromTable) this.read();
    else this.#use(mode === "totals" ? this.#totals : mode === "given" ? this.given : null);
  }

  tableChanged() {
    if (this.fromTable) this.read();
  }

  /** What a reload should bring back. */
  get snapshot() {
    return { mode: this.mode, texts: [...this.texts], picks: [...this.picks] };
  }

  /** Call once the table is restored. A file cannot be, and its groups stay as given. @param {GroupEntry["snapshot"]} snapshot */
  restore({ mode, texts, picks }) {
    if (mode === "lists" || this.mode !== "lists") this.texts = texts;
    this.picks = picks;
    if (this.#store.entry.preview && (mode === "groupColumn" || mode === "twoColumns")) this.choose(mode);
  }

  /** Reads both groups afresh from the lists or the table. */
  async read() {
    const { choices } = this;
    const usable = this.picks.length === 2 && this.picks.every((pick) => choices.includes(pick));
    if (this.fromTable && !usable) this.picks = this.mode === "twoColumns" ? choices.slice(-2) : choices.slice(0, 2);
    const { entry } = this.#store;
    // Choosing two columns also answers the sample section's question of which column holds the counts.
    if (
      this.mode === "twoColumns" &&
      this.picks.length === 2 &&
      entry.problem?.field === "counts" &&
      !entry.draft?.options.counts
    ) {
      return entry.edit({ options: { ...entry.draft?.options, counts: this.picks[0] } });
    }
    this.#reader.stop();
    /** @type {Groups} */
    const groups = { a: { counts: [] }, b: { counts: [] } };
    if (this.fromTable && choices.length >= 2) groups.names = [this.picks[0], this.picks[1]];
    let skipped = 0;
    for (const [side, key] of /** @type {const} */ (["a", "b"]).entries()) {
      const request = this.#request(side);
      if (!request) continue;
      const reading = await this.#reader.read(request);
      if (!reading?.data) {
        this.trouble = { side, problem: reading?.problem ?? { code: "unreadable" } };
        return this.#store.notify();
      }
      groups[key] = reading.data;
      skipped = this.mode === "groupColumn" ? reading.skipped : skipped + reading.skipped;
    }
    [this.trouble, this.skipped] = [null, skipped];
    this.#use(groups);
  }

  /** @param {number} side @returns {ReadRequest | null} */
  #request(side) {
    if (!this.fromTable)
      return this.texts[side].trim() ? { source: this.texts[side], options: {}, groupValue: null } : null;
    const { source, options, groupValue } = this.#store.entry.draft ?? {};
    if (!source || !options || this.choices.length < 2) return null;
    const pick = this.picks[side];
    if (this.mode === "groupColumn") return { source, options, groupValue: pick };
    return { source, options: { ...options, counts: pick }, groupValue: groupValue ?? null };
  }

  /** @param {Groups | null} groups */
  #use(groups) {
    this.#groups = groups;
    this.#store.change("groups", groups);
  }
}
