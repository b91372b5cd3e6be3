// The ways of entering two groups.
import { html, nothing } from "lit";
import { explain } from "../i18n/explain.js";
import { fill } from "../i18n/format.js";
import { groupModes } from "../state/group-entry.js";
import { numberField, row, select, textArea } from "./fields.js";

/** @import { Lab } from "./lab.js" */

const letters = ["A", "B"];

/** @param {Lab} lab @param {number} side */
function sideControls(lab, side) {
  const entry = lab.store.groupEntry;
  const label = fill(lab.words.compare.group, { letter: letters[side] });
  const key = letters[side].toLowerCase();
  if (entry.mode === "totals")
    return ["n", "sum"].map((name) => numberField(lab, { path: `groups.${key}.${name}`, whole: true }));
  /** @param {string[]} pair */
  const edit = (pair) => (/** @type {string} */ value) => {
    pair[side] = value;
    entry.read();
  };
  if (entry.mode === "lists") return textArea(`group-${key}`, label, entry.texts[side], "2 1 3 2", edit(entry.texts));
  if (!entry.fromTable || entry.choices.length < 2) return nothing;
  return select(
    `group-${key}`,
    label,
    entry.choices.map((name) => [name, name]),
    entry.picks[side],
    edit(entry.picks),
  );
}

/** @param {Lab} lab */
export function groupControls(lab) {
  const {
    words,
    store: { groupEntry: entry },
  } = lab;
  const modes = groupModes
    .filter((mode) => mode !== "given" || entry.given)
    .map((mode) => /** @type {[typeof mode, string]} */ ([mode, words.compare.modes[mode]]));
  const { trouble, skipped } = entry;
  const notes = [
    entry.mode === "example" ? words.compare.example : "",
    entry.fromTable && entry.choices.length < 2 ? words.compare.needsTable : "",
    skipped > 0 ? fill(words.compare.skipped, { count: skipped }) : "",
  ];
  return html`${row(
    select("groups", words.compare.source, modes, entry.mode, (mode) => entry.choose(mode)),
    letters.map((_, side) => sideControls(lab, side)),
  )}
    <p class="note">${notes.join(" ").trim() || nothing}</p>
    <p class="problem" role="alert">${
      trouble
        ? `${fill(words.compare.group, { letter: letters[trouble.side] })}. ${explain(words.problems, trouble.problem)}`
        : nothing
    }</p>`;
}
