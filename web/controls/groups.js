// The ways of entering two groups.
import { html, nothing } from "lit";
import { explain } from "../i18n/explain.js";
import { fill } from "../i18n/format.js";
import { groupModes } from "../state/document.js";
import { withDraft, withGroupEntry } from "../state/edits.js";
import { usesTable } from "../state/readings.js";
import { numberField, optionsFor, row, select, textArea } from "./fields.js";
import { totalsFields } from "./named.js";
import { problemList } from "./problems.js";
import { tableInput, whatWasRead } from "./table.js";

/** @import { GroupMode } from "../state/document.js" */
/** @import { Lab } from "./lab.js" */

const letters = ["A", "B"];

/** @param {Lab} lab @param {number} side */
function sideControls(lab, side) {
  const { store } = lab;
  const { mode, choices, picks } = store.readings.pair;
  const label = fill(lab.words.compare.group, { letter: letters[side] });
  const key = letters[side].toLowerCase();
  const name = `group-${key}`;
  /** @type {(pair: string[], value: string) => string[]} */
  const withSide = (pair, value) => pair.map((old, i) => (i === side ? value : old));
  if (mode === "totals")
    return Object.values(totalsFields(lab.spec, `groups.${key}`)).map(({ track, ...field }) => numberField(lab, field));
  if (mode === "lists") {
    const type = (/** @type {string} */ text) => {
      const texts = withSide(store.document.groups.lists.texts, text);
      store.edit(withGroupEntry(store.document, { mode, lists: { texts } }), { control: name });
    };
    return textArea(name, label, store.document.groups.lists.texts[side], "2 1 3 2", type);
  }
  if (choices.length < 2) return nothing;
  const pick = (/** @type {string} */ value) =>
    store.edit(withGroupEntry(store.document, { mode, picks: withSide(picks, value) }));
  return select(name, label, optionsFor(choices, String), picks[side], pick);
}

/** @param {Lab["store"]} store @param {GroupMode} mode */
function choose(store, mode) {
  const { table } = store.readings;
  const { options } = store.document[store.document.table];
  // Choosing two columns also answers the table's question of which holds the counts.
  const answers = mode === "twoColumns" && table?.problem?.field === "counts" && !options.counts;
  const counts = table?.columns.at(-2);
  store.edit(
    withGroupEntry(answers ? withDraft(store.document, { options: { ...options, counts } }) : store.document, { mode }),
  );
}

/** @param {Lab} lab */
function tableControls(lab) {
  const { words, store } = lab;
  const options = optionsFor(/** @type {const} */ (["typed", "file"]), (table) => words.entry.modes[table]);
  const { mode } = store.readings.pair;
  const use = (/** @type {"typed" | "file"} */ table) =>
    store.edit({ ...withGroupEntry(store.document, { mode }), table });
  return [
    row(select("source", words.compare.table, options, store.document.table, use), tableInput(lab)),
    whatWasRead(lab),
  ];
}

/** @param {Lab} lab @param {boolean} [tableElsewhere] It is on show with the data of the one rate. */
export function groupControls(lab, tableElsewhere) {
  const { words, store } = lab;
  const { mode, choices, trouble, skipped } = store.readings.pair;
  const modes = groupModes.filter((name) => name !== "given" || store.document.groups.given);
  const options = optionsFor(modes, (name) => words.compare.modes[name]);
  const notes = [
    mode === "example" ? words.compare.example : "",
    usesTable(mode) && choices.length < 2 ? words.compare.needsTable[mode] : "",
    skipped > 0 ? fill(words.compare.skipped, { count: skipped }) : "",
  ];
  const unread =
    trouble &&
    `${fill(words.compare.group, { letter: letters[trouble.side] })}. ${explain(words.problems, trouble.problem)}`;
  return html`${row(select("groups", words.compare.source, options, mode, (chosen) => choose(store, chosen)))}
    ${usesTable(mode) && !tableElsewhere ? tableControls(lab) : nothing}
    ${row(letters.map((_, side) => sideControls(lab, side)))}
    <p class="note">${notes.join(" ").trim() || nothing}</p>
    <div class="problem" role="alert">${
      unread ||
      problemList(
        lab,
        store.status.faults.filter(({ field }) => field?.startsWith("groups")),
      )
    }</div>`;
}
