// The ways of entering data, one at a time, with a preview of what was read.
import { html, nothing } from "lit";
import { exampleOf, examples } from "../examples.js";
import { explain } from "../i18n/explain.js";
import { fill, plain } from "../i18n/format.js";
import { entryModes } from "../state/data-entry.js";
import { numberField, row, select, textArea } from "./fields.js";

/** @import { Reading } from "../engine/reader.js" */
/** @import { Lab } from "./lab.js" */

const mostColumnsShown = 12;

/** @param {Lab} lab @param {Reading} preview */
function pickers({ words: { entry: words }, store: { entry } }, preview) {
  const { columns, sheets, chosen, groups, problem } = preview;
  const options = entry.draft?.options ?? {};
  /** @type {(key: string, value: string) => void} */
  const set = (key, value) => entry.edit({ options: { ...(key !== "sheet" && options), [key]: value || null } });
  /** @type {(names: string[]) => Array<[string, string]>} */
  const asOptions = (names) => names.map((name) => [name, name]);
  const named = columns.map(
    (name) => /** @type {[string, string]} */ ([name, preview.header ? name : fill(words.column, { name })]),
  );
  const offersAll = chosen.counts === "*" || problem?.choices?.includes("*");
  /** @type {(role: keyof typeof chosen, none: string, more?: Array<[string, string]>) => unknown} */
  const picker = (role, none, more = []) =>
    select(role, words.roles[role], [["", none], ...named, ...more], chosen[role] ?? "", (name) => set(role, name));
  const decimalMatters = preview.decimal !== null || problem?.field === "decimal" || options.decimal;
  return row(
    sheets.length > 1
      ? select("sheet", words.sheet, [["", words.choose], ...asOptions(sheets)], preview.sheet ?? "", (name) =>
          set("sheet", name),
        )
      : nothing,
    columns.length > 1 || problem?.field === "counts"
      ? picker("counts", words.choose, offersAll ? [["*", words.allCells]] : [])
      : nothing,
    columns.length > 1
      ? [picker("exposure", words.none), picker("frequency", words.none), picker("group", words.none)]
      : nothing,
    groups.length > 0
      ? select(
          "groupValue",
          words.onlyGroup,
          [["", words.allGroups], ...asOptions(groups)],
          preview.groupValue ?? "",
          (value) => entry.edit({ groupValue: value || null }),
        )
      : nothing,
    decimalMatters
      ? select(
          "decimal",
          words.decimal,
          [
            ["", words.choose],
            [".", words.point],
            [",", words.comma],
          ],
          preview.decimal ?? options.decimal ?? "",
          (mark) => set("decimal", mark),
        )
      : nothing,
  );
}

/** @param {Lab} lab @param {Reading} preview */
function firstRows({ words }, { columns, rows }) {
  if (columns.length < 2) return nothing;
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${words.entry.firstRows}><table class="preview">
    <caption>${words.entry.firstRows}</caption>
    <thead><tr>${columns.slice(0, mostColumnsShown).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.slice(0, mostColumnsShown).map((cell) => html`<td>${cell.slice(0, 40)}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** @param {Lab} lab */
function whatWasRead(lab) {
  const { words, store } = lab;
  const { preview, problem, reading } = store.entry;
  const { sample } = store.results?.views ?? {};
  const counted = preview?.data && sample && store.results?.shown.data === preview.data;
  const rows = preview
    ? preview.skippedRows.join(", ") + (preview.skipped > preview.skippedRows.length ? ", …" : "")
    : "";
  return html`<p class="problem" role="alert">${problem ? explain(words.problems, problem) : nothing}</p>
    ${preview ? [pickers(lab, preview), firstRows(lab, preview)] : nothing}
    <p class="note" role="status">${reading ? words.entry.reading : nothing}${
      counted && !reading
        ? `${fill(words.entry.read, { n: plain(sample.n), sum: plain(sample.sum) })} ${
            preview.skipped > 0 ? fill(words.entry.skipped, { count: preview.skipped, rows }) : words.entry.noneSkipped
          }`
        : nothing
    }</p>`;
}

/** @param {Lab} lab */
function fileInput({ words, store: { entry } }) {
  const { source } = entry.drafts.file;
  const choose = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) entry.open(input.files[0]);
    // So that choosing the same file again, once corrected, reads it again.
    input.value = "";
  };
  // The browser's own button would speak the browser's language, not the page's.
  return html`<label class="drop wide">
    <input type="file" accept=".csv,.tsv,.txt,.xlsx,.dat,text/*" @change=${choose}>
    ${source instanceof File ? html`<strong>${source.name}</strong>` : nothing}<span>${words.entry.openFile}</span>
  </label>`;
}

/** @param {Lab} lab */
function exampleChoice({ words, spec, store: { entry } }) {
  const name = exampleOf(spec.data) ?? "chapter";
  const about = (/** @type {string} */ key) => words.examples[/** @type {keyof typeof words.examples} */ (key)];
  const titles = Object.keys(examples).map((key) => /** @type {[string, string]} */ ([key, about(key).title]));
  return html`${select("example", words.entry.example, titles, name, (key) => entry.useExample(key))}
    <p class="wide">${about(name).question} <span class="note">${about(name).source}</span></p>`;
}

/** @param {Lab} lab @param {unknown} fields Those for the data, unless they are elsewhere. */
export function dataControls(lab, fields) {
  const {
    words,
    store: { entry },
  } = lab;
  const { mode } = entry;
  const modes = entryModes.map((name) => /** @type {[typeof mode, string]} */ ([name, words.entry.modes[name]]));
  const typed = String(entry.drafts.typed.source);
  return html`${row(
    select("source", words.entry.source, modes, mode, (chosen) => entry.choose(chosen)),
    mode === "example" ? exampleChoice(lab) : nothing,
    mode === "typed"
      ? textArea("data", words.entry.type, typed, "2 1 3 2 2 1 1 1", (source) => entry.edit({ source }))
      : nothing,
    mode === "file" ? fileInput(lab) : nothing,
    fields,
    "simulate" in lab.spec.data ? numberField(lab, { path: "data.simulate.seed", whole: true }) : nothing,
  )}${entry.draft ? whatWasRead(lab) : nothing}`;
}
