// The one way of entering counts as a text or a file: what was read, and the questions that it raises.
import { html, nothing } from "lit";
import { MAX_BYTES } from "../data/limits.js";
import { ALL_CELLS, CHOICES, columnNames, predictorNames } from "../data/options.js";
import { bytesWithTwin } from "../engine/twins.js";
import { explain } from "../i18n/explain.js";
import { fill } from "../i18n/format.js";
import { retyped } from "../state/carried.js";
import { draftOf, isComparing, isRegressing } from "../state/document.js";
import { withDraft, withGroupEntry } from "../state/edits.js";
import { button, optionsFor, row, select, textArea } from "./fields.js";
import { grid, rowsAs } from "./grid.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { DraftName } from "../state/document.js" */
/** @import { Sheet } from "./grid.js" */
/** @import { Lab } from "./lab.js" */

/** More columns are chosen in the table itself. */
const mostAnswers = 12;

/** @param {Sheet} sheet @param {Problem} problem @param {string} choice */
function answerText({ words: { entry: words }, reading }, { field = "", value }, choice) {
  if (field === "header")
    return choice === "none" ? words.answers.noHeader : fill(words.answers.header, { line: choice });
  if (choice === ALL_CELLS) return words.answers.allCells;
  const worded = Object(words.answers)[field]?.[choice];
  if (field in CHOICES) return fill(worded, { whole: String(value).replace(/\D/g, "") });
  return field === "sheet" || reading.header !== null ? choice : fill(words.column, { name: choice });
}

/** A button for each way through. @param {Sheet} sheet @param {Problem} problem */
function answers(sheet, problem) {
  const {
    words: { entry: words },
    reading,
    options,
    choose,
  } = sheet;
  const { code, field = "", choices = [], rows, row: line } = problem;
  // By their rows, so that the answer is not taken for other rows when the text is edited.
  const answer = (/** @type {string} */ choice) =>
    rows ? rowsAs(options, rows, choice === "keep") : { [field]: choice };
  const optional = ["exposure", "frequency", "group"].includes(field);
  return [
    (field === "badValues" ? [] : choices)
      .slice(-mostAnswers)
      .map((choice) => button(answerText(sheet, problem, choice), () => choose(answer(choice)))),
    optional
      ? button(field === "exposure" ? words.answers.noExposure : words.answers.noColumn, () =>
          choose({ [field]: null }),
        )
      : nothing,
    code === "predictor-text" && problem.column
      ? button(words.answers.asCategories, () =>
          choose({ categorical: [...(options.categorical ?? []), String(problem.column)] }),
        )
      : nothing,
    reading.badRows > 0 && line && reading.view
      ? button(words.answers.leaveRow, () => choose(rowsAs(options, [line], false)))
      : nothing,
    reading.badRows > (reading.view ? 1 : 0) && code !== "truncated"
      ? button(fill(words.answers.skipBad, { count: reading.badRows }), () => choose({ badValues: "skip" }))
      : nothing,
  ];
}

/** The choices that are seldom wrong. @param {Sheet} sheet */
function settings({ words: { entry: words }, reading, options, choose }) {
  /** @type {(key: "decimal" | "separator" | "header", all: Array<[string, string]>) => unknown} */
  const choice = (key, all) =>
    select(key, words.settings[key], [["", words.automatic], ...all], String(options[key] ?? ""), (value) =>
      choose({ [key]: value || undefined }),
    );
  const lines = optionsFor(reading.firstLines.filter(Boolean).map(String), String);
  const chosen = Object.values(options).some((value) => value !== undefined);
  return html`<details class="settings"><summary>${words.settings.title}</summary>${row(
    reading.view ? choice("header", [["none", words.none], ...lines]) : nothing,
    choice(
      "decimal",
      optionsFor(CHOICES.decimal, (mark) => words.answers.decimal[mark]),
    ),
    reading.isText
      ? choice(
          "separator",
          optionsFor(CHOICES.separator, (separator) => Object(words.separators)[separator] ?? separator),
        )
      : nothing,
    html`<div class="buttons">${button(words.settings.forget, () => choose(Object.fromEntries(Object.keys(options).map((key) => [key, undefined]))), !chosen)}</div>`,
  )}</details>`;
}

/** @param {Sheet} sheet */
function notes({ words: { entry: words }, reading: { skipped, hiddenRows }, options, choose }) {
  const skipsHidden = options.hidden === "skip";
  const turn = () => choose({ hidden: skipsHidden ? "keep" : "skip" });
  return [
    skipped > 0 ? html`<p class="note">${fill(words.skipped, { count: skipped })}</p>` : nothing,
    hiddenRows > 0
      ? html`<p class="note">${fill(skipsHidden ? words.hiddenSkipped : words.hiddenKept, { count: hiddenRows })} ${button(skipsHidden ? words.keepHidden : words.skipHidden, turn)}</p>`
      : nothing,
  ];
}

/** @param {Lab} lab @param {DraftName} name @param {Problem | null} [problem] In place of the reading's own. */
export function whatWasRead({ words, store }, name, problem) {
  const reading = store.readings.of(name);
  if (!reading) return html`<div class="problem" role="alert"></div>`;
  const { options, stack } = store.document[name];
  const stacked = (isRegressing(store.document) && stack?.columns) || [];
  const inTwo = isComparing(store.document) && store.readings.pair.mode === "twoColumns";
  const offersRegression = store.document.view === "analysis" && name === store.document.table;
  /** @param {typeof options} changes */
  function choose(changes) {
    // Another sheet is another table.
    const next = { ...(!changes.sheet && options), ...changes };
    const others = columnNames({ ...next, counts: null });
    const stays =
      !changes.sheet &&
      stack?.columns.every((column) => !others.includes(column)) &&
      stack.columns.includes(String(next.counts));
    const document = withDraft(store.document, name, { options: next, stack: stays ? stack : undefined });
    const asksForIt = predictorNames(next).length > predictorNames(options).length || changes.participant;
    // Two compared columns stay in sight, with the offer to pair them.
    store.edit(asksForIt && !inTwo ? { ...document, source: "table", task: "regression" } : document);
  }
  /** @type {Sheet} */
  const sheet = {
    words,
    reading,
    options,
    compared: inTwo ? store.readings.pair.picks : stacked,
    offersRegression,
    choose,
    show: (from) => store.readings.showRows(name, from),
  };
  const told = problem === undefined ? reading.problem : problem;
  const { sheets, groups } = reading;
  const onlyGroup = (/** @type {string} */ value) =>
    store.edit(withDraft(store.document, name, { groupValue: value || null }));
  return html`<div class="problem ${told?.choices?.length && reading.badRows === 0 ? "question" : ""}" role="alert">${told ? html`${explain(words.problems, told)} <span class="item">${answers(sheet, told)}</span>` : nothing}</div>
    ${sheets.length > 1 && reading.sheet ? row(select("sheet", words.entry.sheet, optionsFor(sheets, String), reading.sheet, (chosen) => sheet.choose({ sheet: chosen }))) : nothing}
    ${grid(sheet)} ${notes(sheet)}
    ${groups.length > 0 && !isComparing(store.document) ? row(select("groupValue", words.entry.onlyGroup, [["", words.entry.allGroups], ...optionsFor(groups, String)], reading.groupValue ?? "", onlyGroup)) : nothing}
    ${reading.view || told || Object.values(options).some(Boolean) ? settings(sheet) : nothing}`;
}

/**
 * The document keeps the bytes, since a browser lets go of a file at a reload, and its owner may change it.
 * @param {Lab["store"]} store
 * @param {File} file
 */
export async function openFile(store, file) {
  // A byte past the limit is enough to be refused.
  const bytes = await bytesWithTwin(file.slice(0, MAX_BYTES + 1)).catch(() => null);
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

/** @param {Lab} lab @param {DraftName} name */
export function tableInput(lab, name, label = lab.words.entry.type) {
  const { store } = lab;
  if (name === "file") return fileInput(lab);
  const field = { typed: "data", listA: "group-a", listB: "group-b" }[name];
  /** @param {string} text */
  function type(text) {
    // Groups that only followed from the table would go, box and all, once it is emptied.
    const document = isComparing(store.document)
      ? withGroupEntry(store.document, { mode: store.readings.pair.mode })
      : store.document;
    store.edit(withDraft(document, name, retyped(document[name], text)), { control: field });
  }
  const reading = store.readings.of(name);
  const isWrong = Boolean(reading?.problem && (reading.badRows > 0 || !reading.problem.choices?.length));
  return textArea({ name: field, label, text: String(store.document[name].source), isWrong }, type);
}
