// The ways of entering two groups.
import { html, nothing } from "lit";
import { fill } from "../i18n/format.js";
import { groupModes, listNames, usesTable } from "../state/document.js";
import { withDraft, withGroupEntry } from "../state/edits.js";
import { totalsText } from "./data.js";
import { numberField, optionsFor, row, select } from "./fields.js";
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
  if (mode === "totals")
    return Object.values(totalsFields(lab, `groups.${key}`)).map(({ track, ...field }) => numberField(lab, field));
  if (mode === "lists")
    return html`<div class="wide list">${tableInput(lab, listNames[side], label)}${whatWasRead(lab, listNames[side])}</div>`;
  if (choices.length < 2) return nothing;
  const pick = (/** @type {string} */ value) =>
    store.edit(withGroupEntry(store.document, { mode, picks: picks.map((old, i) => (i === side ? value : old)) }));
  return select(name, label, optionsFor(choices, String), picks[side], pick);
}

/** @param {Lab["store"]} store @param {GroupMode} mode */
function choose(store, mode) {
  const { table: name } = store.document;
  const table = store.readings.of(name);
  // Choosing two columns also answers the table's question of which holds the counts.
  const answers = mode === "twoColumns" && table?.problem?.code === "counts-ambiguous";
  const options = { ...store.document[name].options, counts: table?.columns.at(-2) };
  store.edit(
    withGroupEntry(answers ? withDraft(store.document, name, { options }) : store.document, { mode, exercise: null }),
  );
}

/** @param {Lab} lab */
function tableControls(lab) {
  const { words, store } = lab;
  const { table: name } = store.document;
  const options = optionsFor(/** @type {const} */ (["typed", "file"]), (table) => words.entry.modes[table]);
  const { mode, unread, problem } = store.readings.pair;
  const use = (/** @type {"typed" | "file"} */ table) =>
    store.edit({ ...withGroupEntry(store.document, { mode }), table });
  return [
    row(select("source", words.entry.source, options, name, use), tableInput(lab, name)),
    whatWasRead(lab, name, problem ?? (unread ? undefined : null)),
  ];
}

/** Which group is A and which B, and what each holds. @param {Lab} lab */
function groupsRead({ words, store: { results, spec, readings } }) {
  const found = results?.shown.groups === spec.groups && !readings.pair.unread && results?.views.comparison?.found;
  if (!found || !spec.groups || readings.pair.mode === "totals") return nothing;
  const [ofA, ofB] = [spec.groups.a, spec.groups.b].map((data) => "exposure" in data || "totalExposure" in data);
  const exposed = ofA || ofB;
  return [found.figures.a, found.figures.b].map((facts, side) => {
    const name =
      fill(words.compare.group, { letter: letters[side] }) +
      (spec.groups?.names ? ` (${spec.groups.names[side]})` : "");
    return facts.n > 0 ? html`<span class="item">${name}: ${totalsText(words, facts, exposed)}</span>` : nothing;
  });
}

/** @param {Lab} lab @param {boolean} [tableElsewhere] It is on show with the data of the one rate. */
export function groupControls(lab, tableElsewhere) {
  const { words, store } = lab;
  const { mode, choices, problem } = store.readings.pair;
  const modes = groupModes.filter((name) => name !== "given" || store.document.groups.given);
  const options = optionsFor(modes, (name) => words.compare.modes[name]);
  const lacksChoices = usesTable(mode) && choices.length < 2 && !store.readings.of(store.document.table)?.problem;
  const faults = store.status.faults.filter(({ field }) => field?.startsWith("groups"));
  return html`${row(select("groups", words.compare.source, options, mode, (chosen) => choose(store, chosen)))}
    ${lacksChoices ? html`<p class="verdict caution note">${words.compare.needsTable[mode]}</p>` : nothing}
    ${usesTable(mode) && !tableElsewhere ? tableControls(lab) : nothing}
    ${row(letters.map((_, side) => sideControls(lab, side)))}
    <p class="note" role="status">${lab.spec.groups ? groupsRead(lab) : words.compare.example}</p>
    <div class="problem" role="alert">${problemList(lab, problem && tableElsewhere ? [problem] : faults)}</div>`;
}
