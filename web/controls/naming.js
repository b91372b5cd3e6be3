// The names of the event and the unit, and the multiplier that turns a table's exposures into that unit.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { fill } from "../i18n/format.js";
import { readingsOf } from "../i18n/numbers.js";
import { eventName, unitName } from "../i18n/units.js";
import { beliefInUse, showsTable } from "../state/document.js";
import { withDraft } from "../state/edits.js";
import { optionsFor, row, select } from "./fields.js";

/** @import { Lab } from "./lab.js" */

/** @type {Record<string, number>} */
const seconds = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };

/** @param {string} name @param {string} label @param {{ value: string, placeholder: string, on?: "input" | "change" }} text @param {(text: string) => void} edit */
function textField(name, label, { value, placeholder, on = "input" }, edit) {
  const handle = (/** @type {Event} */ event) =>
    event.type === on && edit(/** @type {HTMLInputElement} */ (event.target).value);
  return html`<label class="choice"><span>${label}</span><input type="text" name=${name} maxlength="40" autocomplete="off" autocapitalize="off"
    placeholder=${placeholder} .value=${on === "input" ? live(value) : value} @input=${handle} @change=${handle}></label>`;
}

/** @param {Lab} lab */
function multiplier({ words, store }) {
  const { table } = store.document;
  const { options, naming } = store.document[table];
  const reading = store.readings.of(table);
  if (!reading?.chosen.exposure) return nothing;
  /** @type {(per: number | undefined, time?: string) => void} */
  const set = (per, time) =>
    store.edit(
      withDraft(store.document, table, {
        options: { ...options, per },
        naming: { ...naming, time, ...(time && { unit: "" }) },
      }),
    );
  const type = (/** @type {string} */ text) =>
    set(readingsOf(text, { thousandsMark: words.thousandsMark, whole: true }).findLast((x) => x > 0));
  const own = reading.naming.time ?? "";
  const units = optionsFor(Object.keys(seconds), (time) => Object(words.timeUnits)[time][0]);
  const chosen = naming?.unit ? "" : (naming?.time ?? (options.per ? "" : own));
  return [
    own in seconds
      ? select(
          "time",
          words.naming.per,
          [["", "…"], ...units],
          chosen,
          (time) => time && set(seconds[time] / seconds[own], time),
        )
      : nothing,
    textField(
      "per",
      fill(words.naming.multiplier, { column: reading.chosen.exposure }),
      { value: String(options.per ?? ""), placeholder: "1", on: "change" },
      type,
    ),
    html`<p class="note wide">${words.naming.priorToo}</p>`,
  ];
}

/** @param {Lab} lab */
export function namingFields(lab) {
  const { words, store, spec } = lab;
  const { document } = store;
  const typed = showsTable(document) ? document[document.table].naming : document.beliefs[beliefInUse(document)].naming;
  const namer = { words, shown: spec };
  /** @type {(key: "event" | "unit", placeholder: string) => unknown} */
  const field = (key, placeholder) =>
    textField(key, words.naming[key], { value: typed?.[key] ?? "", placeholder }, (text) =>
      store.change(`naming.${key}`, text),
    );
  return row(
    field("event", eventName(namer) || words.axes.events),
    field("unit", unitName(namer) || words.naming.observation),
    showsTable(document) ? multiplier(lab) : nothing,
  );
}
