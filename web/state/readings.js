// What the document's texts and files read as: its data and its groups.
import { Reader } from "../engine/reader.js";
import { draftOf, showsGroupsExample } from "./document.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Data, Groups } from "../api/types.js" */
/** @import { Reading, ReadRequest } from "../engine/reader.js" */
/** @import { Document, Draft, GroupMode } from "./document.js" */

/**
 * @typedef {object} Pair How the two groups were found.
 * @property {GroupMode} mode
 * @property {string[]} choices The labels or columns that the table offers.
 * @property {string[]} picks
 * @property {{ side: number, problem: Problem } | null} trouble
 * @property {number} skipped Rows left out for a missing value.
 */

const noData = { counts: [] };
const noGroups = { a: noData, b: noData };

/** @param {GroupMode} mode @returns {mode is "groupColumn" | "twoColumns"} */
export const usesTable = (mode) => mode === "groupColumn" || mode === "twoColumns";

/** @param {Reading | null} table @param {GroupMode} mode */
function choicesIn(table, mode) {
  if (!table || !usesTable(mode)) return [];
  const { exposure, frequency, group } = table.chosen;
  return mode === "groupColumn"
    ? table.groups
    : table.columns.filter((name) => ![exposure, frequency, group].includes(name));
}

export class Readings {
  /** The last that could be read. @type {Data} */
  data = noData;
  /** @type {Groups | null} */
  groups = null;
  /** The text or file in use. While it is read again, this is the reading before. @type {Reading | null} */
  table = null;
  /** Why the data are not those that were entered. @type {Problem | null} */
  problem = null;
  /** @type {Pair} */
  pair = { mode: "example", choices: [], picks: [], trouble: null, skipped: 0 };
  pending = false;

  #reader;
  /** @type {Map<string, { request: ReadRequest, choices: string, reading?: Reading }>} */
  #slots = new Map();

  /** @param {() => void} arrived Time to `follow` again. */
  constructor(arrived) {
    this.#reader = new Reader((name, request, reading) => {
      const slot = this.#slots.get(name);
      if (slot?.request !== request) return;
      slot.reading = reading;
      arrived();
    });
  }

  stop() {
    this.#reader.stop();
    for (const [name, { reading }] of this.#slots) if (!reading) this.#slots.delete(name);
  }

  /** @param {Document} document */
  follow(document) {
    this.pending = false;
    const { source } = document;
    const draft = document[document.table];
    const { mode: chosen } = document.groups;
    const example = showsGroupsExample(document);
    const needsTable = (source === "table" && !draft.given) || (chosen ? usesTable(chosen) : !example && !draft.given);
    const table = needsTable ? this.#read(document.table, draft) : null;
    if (table !== undefined) this.table = table;

    this.problem = source === "table" && !draft.given && table !== undefined ? (table?.problem ?? null) : null;
    if (source !== "table") this.data = document[source];
    else if (draft.given || table === null) this.data = draft.given ?? noData;
    else this.data = table?.data ?? this.data;

    const implied = (this.table?.columns.length ?? 0) > 1 ? "groupColumn" : "lists";
    if (table !== undefined || (chosen && !usesTable(chosen)) || example)
      this.#followGroups(document, chosen ?? (example ? "example" : implied));
  }

  /** Null if there is nothing to read, and undefined until it has been. @param {string} name @param {Draft} draft */
  #read(name, { source, options, groupValue }) {
    if (source === null || (typeof source === "string" && source.trim() === "")) return null;
    const choices = JSON.stringify([options, groupValue]);
    let slot = this.#slots.get(name);
    if (slot?.request.source !== source || slot.choices !== choices) {
      slot = { request: { source, options, groupValue }, choices };
      this.#slots.set(name, slot);
      this.#reader.read(name, slot.request);
    }
    this.pending ||= !slot.reading;
    return slot.reading;
  }

  /** @param {Document} document @param {GroupMode} mode */
  #followGroups(document, mode) {
    const { lists, totals, given } = document.groups;
    const choices = choicesIn(this.table, mode);
    const usable = document.groups.picks.length === 2 && document.groups.picks.every((pick) => choices.includes(pick));
    const picks = usable ? document.groups.picks : mode === "twoColumns" ? choices.slice(-2) : choices.slice(0, 2);
    this.pair = { mode, choices, picks, trouble: null, skipped: 0 };
    if (mode === "lists" && !lists.given) return this.#readGroups(lists.texts.map(draftOf));
    if (!usesTable(mode) || picks.length < 2) {
      const asNumbers = { example: null, totals, given, lists: lists.given ?? null };
      this.groups = usesTable(mode) ? noGroups : asNumbers[mode];
      return;
    }
    const draft = document[document.table];
    this.#readGroups(
      picks.map((pick) =>
        mode === "groupColumn"
          ? { ...draft, groupValue: pick }
          : { ...draft, options: { ...draft.options, counts: pick } },
      ),
      [picks[0], picks[1]],
    );
  }

  /** @param {Draft[]} drafts @param {Groups["names"]} [names] */
  #readGroups(drafts, names) {
    const sides = drafts.map((draft, side) => this.#read(`group ${side}`, draft));
    if (sides.includes(undefined)) return;
    const side = sides.findIndex((reading) => reading?.problem);
    const problem = sides[side]?.problem;
    const skipped = sides.map((reading) => reading?.skipped ?? 0);
    this.pair.trouble = problem ? { side, problem } : null;
    this.pair.skipped = this.pair.mode === "groupColumn" ? skipped[0] : skipped[0] + skipped[1];
    const [a, b] = sides.map((reading) => reading?.data ?? noData);
    const same = this.groups?.a === a && this.groups.b === b && String(this.groups.names) === String(names);
    if (!same) this.groups = { a, b, ...(names && { names }) };
  }
}
