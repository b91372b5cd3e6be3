// What the document's texts and files read as: its data and its groups.
import { Reader } from "../engine/reader.js";
import { isComparing, isRegressing, listNames, showsGroupsExample, usesTable } from "./document.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Data, Groups } from "../api/types.js" */
/** @import { Reading, Start } from "../engine/reader.js" */
/** @import { Document, Draft, DraftName, GroupMode } from "./document.js" */

/**
 * @typedef {object} Pair How the two groups were found.
 * @property {GroupMode} mode
 * @property {string[]} choices The labels or columns that the table offers.
 * @property {string[]} picks
 * @property {boolean} unread A text or file does not give them as it stands.
 * @property {Problem | null} problem Why, unless that is shown with the text or file.
 */

/** @typedef {{ source: unknown, choices: string, reading?: Reading, last?: Reading }} Slot */

const noData = { counts: [] };
const noGroups = { a: noData, b: noData };

/** @param {Reading | null} table @param {GroupMode} mode */
function choicesIn(table, mode) {
  if (!table || !usesTable(mode)) return [];
  return mode === "groupColumn" ? table.groups : table.countable;
}

export class Readings {
  /** The last that could be read. @type {Data} */
  data = noData;
  /** @type {Groups | null} */
  groups = null;
  /** Why the data are not those that were entered. @type {Problem | null} */
  problem = null;
  /** @type {Pair} */
  pair = { mode: "example", choices: [], picks: [], unread: false, problem: null };
  pending = false;

  #reader = new Reader();
  /** By the name of a draft, or of a group in it. `last` is the reading before, while a new one is made. @type {Map<string, Slot>} */
  #slots = new Map();
  /** @type {Set<string>} */
  #inUse = new Set();
  #arrived;

  /** @param {() => void} arrived Time to `follow` again. */
  constructor(arrived) {
    this.#arrived = arrived;
  }

  stop() {
    this.#reader.stop();
    this.#slots.clear();
  }

  /** What to show of a draft. @param {DraftName} name */
  of(name) {
    const slot = this.#inUse.has(name) ? this.#slots.get(name) : undefined;
    return slot?.reading ?? slot?.last ?? null;
  }

  /** @param {DraftName} name @param {Start} from */
  showRows(name, from) {
    const slot = this.#slots.get(name);
    this.#reader.rows(name, from, (view) => {
      if (!slot?.reading || !view) return;
      slot.reading = { ...slot.reading, view };
      this.#arrived();
    });
  }

  /** @param {Document} document */
  follow(document) {
    this.pending = false;
    this.#inUse.clear();
    const { source, table: name } = document;
    const draft = document[name];
    const { mode: chosen } = document.groups;
    const example = showsGroupsExample(document);
    const groupsNeedIt = chosen ? usesTable(chosen) : !example && !draft.given;
    const findsGroup = isComparing(document) && groupsNeedIt && chosen !== "twoColumns";
    const regressing =
      isRegressing(document) || (document.view === "lesson" && document.unfolded.includes("regression"));
    const table =
      groupsNeedIt || (source === "table" && !draft.given)
        ? this.#read(name, name, { ...draft, findsGroup, regressing, stack: regressing ? draft.stack : undefined })
        : null;

    this.problem = source === "table" && !draft.given ? (table?.problem ?? null) : null;
    if (source !== "table") this.data = document[source];
    else if (draft.given || table === null) this.data = draft.given ?? noData;
    else this.data = table?.data ?? this.data;

    const { columns = [], countable = [], chosen: roles } = this.of(name) ?? {};
    const implied =
      columns.length < 2 ? "lists" : !roles?.group && countable.length === 2 ? "twoColumns" : "groupColumn";
    const mode = chosen ?? (example ? "example" : implied);
    if (table !== undefined || !usesTable(mode)) this.#followGroups(document, mode);
  }

  /** Null if there is nothing to read, and undefined until it has been. @param {string} slot @param {DraftName} draft @param {Draft & { findsGroup?: boolean, regressing?: boolean }} wish */
  #read(slot, draft, { source, options, groupValue, findsGroup = false, regressing, stack }) {
    if (source === null || (typeof source === "string" && source.trim() === "")) return null;
    this.#inUse.add(slot);
    // A table without these roles reads the same for every task.
    const differs = Boolean(options.group || options.predictors || options.categorical || options.participant);
    const wishes = { options, groupValue, findsGroup, regressing: Boolean(regressing) && differs, stack };
    const choices = JSON.stringify(wishes);
    const known = this.#slots.get(slot);
    if (known?.source === source && known.choices === choices) {
      this.pending ||= !known.reading;
      return known.reading;
    }
    const last = known?.reading ?? known?.last;
    /** @type {Slot} */
    const fresh = { source, choices, last };
    this.#slots.set(slot, fresh);
    const place = (known?.source === source && last?.view?.from) || 0;
    this.#reader.read({ slot, draft, from: { place } }, { source, ...wishes }, (reading) => {
      [fresh.reading, fresh.last] = [reading, undefined];
      this.#arrived();
    });
    this.pending = true;
    return undefined;
  }

  /** @param {Document} document @param {GroupMode} mode */
  #followGroups(document, mode) {
    const { listed, totals, given, picks: chosen } = document.groups;
    const table = this.of(document.table);
    const choices = choicesIn(table, mode);
    const usable = chosen.length === 2 && chosen.every((pick) => choices.includes(pick));
    const picks = usable ? chosen : mode === "twoColumns" ? choices.slice(-2) : choices.slice(0, 2);
    // Two columns answer the table's question of which holds the counts.
    const asks = table?.problem && !(mode === "twoColumns" && table.problem.field === "counts");
    this.pair = {
      mode,
      choices,
      picks,
      unread: usesTable(mode) && Boolean(asks || (table && picks.length < 2)),
      problem: null,
    };
    if (mode === "lists" && !listed)
      return this.#useGroups(listNames.map((name) => this.#read(name, name, document[name])));
    if (!usesTable(mode) || picks.length < 2 || asks) {
      this.groups = usesTable(mode)
        ? noGroups
        : { example: document.groups.exercise, totals, given, lists: listed }[mode];
      return;
    }
    const draft = document[document.table];
    const sides = picks.map((pick, side) => {
      const options = {
        ...draft.options,
        ...(mode === "groupColumn" ? { group: table?.chosen.group } : { counts: pick }),
      };
      return this.#read(`group ${side}`, document.table, {
        source: draft.source,
        options,
        groupValue: mode === "groupColumn" ? pick : draft.groupValue,
      });
    });
    this.pair.problem = sides.find((reading) => reading?.problem)?.problem ?? null;
    this.#useGroups(sides, [picks[0], picks[1]]);
  }

  /** @param {Array<Reading | null | undefined>} sides @param {Groups["names"]} [names] */
  #useGroups(sides, names) {
    if (sides.includes(undefined)) return;
    this.pair.unread = sides.some((reading) => reading?.problem);
    const [a, b] = sides.map((reading) => reading?.data ?? noData);
    const same = this.groups?.a === a && this.groups.b === b && String(this.groups.names) === String(names);
    if (!same) this.groups = { a, b, ...(names && { names }) };
  }
}
