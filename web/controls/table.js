// A text or a file, with a preview of what was read and the choices that it needs.
import { html, nothing } from "lit";
import { MAX_FILE_BYTES } from "../data/limits.js";
import { explain } from "../i18n/explain.js";
import { fill, plain } from "../i18n/format.js";
import { draftOf, isComparing } from "../state/document.js";
import { withDraft } from "../state/edits.js";
import { row, select, textArea } from "./fields.js";

/** @import { Reading } from "../engine/reader.js" */
/** @import { Lab } from "./lab.js" */

const mostColumnsShown = 12;

/** @param {Lab} lab @param {Reading} preview */
function pickers({ words: { entry: words }, store }, preview) {
  const { columns, sheets, chosen, groups, problem } = preview;
  const { options } = store.document[store.document.table];
  /** @type {(key: string, value: string) => void} */
  const set = (key, value) =>
    store.edit(withDraft(store.document, { options: { ...(key !== "sheet" && options), [key]: value || null } }));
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
    groups.length > 0 && !isComparing(store.document)
      ? select(
          "groupValue",
          words.onlyGroup,
          [["", words.allGroups], ...asOptions(groups)],
          preview.groupValue ?? "",
          (value) => store.edit(withDraft(store.document, { groupValue: value || null })),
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
export function whatWasRead(lab) {
  const { words, store } = lab;
  const { table: preview, pending: reading, pair } = store.readings;
  // Two columns are chosen further down, and answer the question of which holds the counts.
  const answered = isComparing(store.document) && pair.mode === "twoColumns" && preview?.problem?.field === "counts";
  const problem = !answered && preview?.problem;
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

/**
 * The document keeps the bytes, since a browser lets go of a file at a reload, and its owner may change it.
 * @param {Lab["store"]} store
 * @param {File} file
 */
export async function openFile(store, file) {
  // A byte past the limit is enough to be refused.
  const bytes = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  store.edit({ source: "table", table: "file", file: draftOf({ name: file.name, bytes }) });
}

/** @param {Lab} lab */
function fileInput({ words, store }) {
  const { source, given } = store.document.file;
  const choose = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) await openFile(store, input.files[0]);
    // So that choosing the same file again, once corrected, reads it again.
    input.value = "";
  };
  const name = given ? fill(words.entry.given, { rows: given.counts.length }) : Object(source).name;
  // The browser's own button would speak the browser's language, not the page's.
  return html`<label class="drop wide">
    <input type="file" accept=".csv,.tsv,.txt,.xlsx,.dat,text/*" @change=${choose}>
    ${name ? html`<strong>${name}</strong>` : nothing}<span>${words.entry.openFile}</span>
  </label>`;
}

/** @param {Lab} lab */
export function tableInput(lab) {
  const { words, store } = lab;
  if (store.document.table === "file") return fileInput(lab);
  const type = (/** @type {string} */ source) =>
    store.edit(withDraft(store.document, source.trim() ? { source } : draftOf(source)), { control: "data" });
  return textArea("data", words.entry.type, String(store.document.typed.source), "2 1 3 2 2 1 1 1", type);
}
