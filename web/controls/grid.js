// A table as it was read, with the role of each row and column, any of which a tap changes.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { ALL_CELLS, predictorNames, ROLES } from "../data/options.js";
import { fill } from "../i18n/format.js";
import { whenTimeAllows } from "./when-time-allows.js";

/** @import { ReadOptions } from "../data/types.js" */
/** @import { Row, Rows } from "../engine/preview.js" */
/** @import { Reading, Start } from "../engine/reader.js" */
/** @import { Words } from "../i18n/index.js" */

/**
 * @typedef {object} Sheet A draft's reading, and the ways to change it.
 * @property {Words} words
 * @property {Reading} reading
 * @property {ReadOptions} options
 * @property {string[]} compared Columns that are each a group's counts.
 * @property {boolean} offersRegression
 * @property {(changes: ReadOptions) => void} choose
 * @property {(from: Start) => void} show
 */

/** @param {ReadOptions} options @param {number[]} lines @param {boolean} areData @returns {ReadOptions} */
export function rowsAs({ include, exclude }, lines, areData) {
  const others = (/** @type {number[] | null | undefined} */ some) =>
    some?.filter((line) => !lines.includes(line)) ?? [];
  return {
    include: [...others(include), ...(areData ? lines : [])],
    exclude: [...others(exclude), ...(areData ? [] : lines)],
  };
}

const regressionRoles = ["participant", "predictor", "categorical"];

/** @param {Sheet} sheet @param {string} name @returns {string} */
function roleOf({ reading: { chosen }, options, compared }, name) {
  if (chosen.counts === ALL_CELLS || compared.includes(name)) return "counts";
  if (options.participant === name) return "participant";
  if (options.categorical?.includes(name)) return "categorical";
  return options.predictors?.includes(name) ? "predictor" : (ROLES.find((role) => Object(chosen)[role] === name) ?? "");
}

/** @param {Sheet} sheet @param {string} name */
function roleChoice(sheet, name) {
  const {
    words: { entry: words },
    reading,
    choose,
  } = sheet;
  const now = roleOf(sheet, name);
  /** @param {Event} event */
  function change({ target }) {
    const role = /** @type {HTMLSelectElement} */ (target).value;
    // The counts stay where they are seen to be, unless it is their column that changes.
    const counts = now === "counts" ? undefined : (reading.chosen.counts ?? undefined);
    /** @type {(names: string[] | null | undefined, isIn: boolean) => string[] | undefined} */
    function listed(names, isIn) {
      const next = reading.columns.filter((column) => (column === name ? isIn : names?.includes(column)));
      return next.length > 0 ? next : undefined;
    }
    const single = (/** @type {string} */ some) => ROLES.some((known) => known === some);
    choose({
      ...(single(now) && { [now]: null }),
      counts,
      ...(single(role) && { [role]: name }),
      predictors: listed(predictorNames(sheet.options), Boolean(role) && !single(role)),
      categorical: listed(
        sheet.options.categorical,
        role === "categorical" ||
          (role === "predictor" && now !== "categorical" && reading.likely.group.includes(name)),
      ),
    });
  }
  const roles = [...new Set(["", ...ROLES, ...regressionRoles])].filter(
    (role) => sheet.offersRegression || role === now || !regressionRoles.includes(role),
  );
  const label = fill(words.roleOf, { name });
  return html`<th scope="col" class="${now} ${reading.problem?.choices?.[0] === name ? "asked" : ""}"><select name="role" data-column=${name} aria-label=${label} @change=${change}>
    ${roles.map((role) => html`<option value=${role} .selected=${live(role === now)}>${Object(words.roles)[role || (now ? "unused" : "none")]}</option>`)}
  </select></th>`;
}

/** @param {Sheet} sheet @param {Row} row @param {boolean} isTabStop */
function rowLine(sheet, { line, role, hidden, cells, bad }, isTabStop) {
  const {
    words: { entry: words },
    reading,
    options,
    choose,
  } = sheet;
  const isIn = role === "data" || role === "missing" || (role === "bad" && !options.badValues);
  const toggle = () =>
    choose({ ...rowsAs(options, [line], !isIn), ...(line === reading.header && { header: "none" }) });
  const why = [role !== "data" && words.rowRoles[role], hidden && role !== "hidden" && words.rowRoles.hidden]
    .filter(Boolean)
    .join(", ");
  return html`<tr class="${role} ${line === reading.problem?.row ? "in-question" : ""} ${line === reading.header ? "names" : ""} ${line === reading.view?.sought ? "sought" : ""}">
    <th scope="row"><label><input type="checkbox" name="row-${line}" tabindex=${isTabStop ? 0 : -1} aria-label=${`${fill(words.useRow, { line })} ${why}`.trim()}
      .checked=${live(isIn)} @change=${toggle}>${line || nothing}${why ? html`<small>${why}</small>` : nothing}</label></th>
    ${role === "title" || role === "note" ? html`<td class="prose" colspan=${reading.columns.length}>${cells.join(" ")}</td>` : cells.map((cell, column) => html`<td class=${column === bad ? "wrong" : roleOf(sheet, reading.columns[column])}>${cell}</td>`)}
  </tr>`;
}

/** The rows are one stop for Tab, and the arrows move among them. @param {KeyboardEvent} event */
function onKey(event) {
  const row = /** @type {Element} */ (event.target).closest("tr");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector("input")?.focus();
}

/** Brings the cell that matters into the box, without moving the page. @param {Element | undefined} marker */
function reveal(marker) {
  requestAnimationFrame(() => {
    const box = marker?.closest(".sheet");
    const row = /** @type {HTMLElement | null | undefined} */ (box?.querySelector(".sought"));
    const cell = /** @type {HTMLElement | null | undefined} */ (
      box?.querySelector(".in-question .wrong") ??
        (row?.matches(".total") ? null : (box?.querySelector(".asked") ?? box?.querySelector("thead .counts")))
    );
    if (!box) return;
    box.scrollLeft = 0;
    box.scrollTop = row ? row.offsetTop - 0.6 * box.clientHeight : 0;
    if (cell && cell.offsetLeft + cell.offsetWidth > box.scrollLeft + box.clientWidth)
      box.scrollLeft = cell.offsetLeft + cell.offsetWidth - box.clientWidth;
  });
}

/** @param {Sheet} sheet @param {Rows} view */
function pager({ words: { entry: words }, show }, { from, step, size, next }) {
  if (size <= step) return nothing;
  /** @type {(label: string, sign: string, place: number, possible: boolean) => unknown} */
  const turn = (label, sign, place, possible) =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${!possible} @click=${() => possible && show({ place })}>${sign}</button>`;
  const jump = (/** @type {Event} */ { target }) =>
    show({ line: Number(/** @type {HTMLInputElement} */ (target).value.replace(/\D/g, "")) });
  return html`<div class="buttons pager">
    ${turn(words.earlierRows, "‹", from - step, from > 0)}${turn(words.laterRows, "›", from + step, from + step < size)}${turn(words.lastRows, "»", size, from + step < size)}
    <input type="text" name="line" inputmode="numeric" aria-label=${words.toRow} placeholder=${words.toRow} @change=${jump}>
    <button type="button" aria-disabled=${!next} @click=${() => next && show({ line: next })}>${words.nextLeftOut}</button>
  </div>`;
}

/** @param {Sheet} sheet */
export function grid(sheet) {
  const { words, reading } = sheet;
  const { view, columns } = reading;
  if (!view || columns.length === 0) return nothing;
  const marked = Math.max(
    view.rows.findIndex(({ line }) => line === view.sought),
    0,
  );
  const body =
    () => html`<tbody @keydown=${onKey}>${view.rows.map((row, i) => rowLine(sheet, row, i === marked))}</tbody>
    ${keyed(`${view.from} ${view.sought} ${reading.problem?.code} ${columns.length}`, html`<tfoot ${ref(reveal)}></tfoot>`)}`;
  const table = () => html`<div class="sheet" role="group" aria-label=${words.entry.grid}><table>
      <thead><tr><td></td>${columns.map((name) => roleChoice(sheet, name))}</tr>
        ${view.from > 0 && reading.header !== null ? html`<tr class="header"><td></td>${columns.map((name) => html`<td>${name.slice(0, 40)}</td>`)}</tr>` : nothing}</thead>
      ${whenTimeAllows(body)}
    </table></div>${pager(sheet, view)}`;
  return whenTimeAllows(table);
}
