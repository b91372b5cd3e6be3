// What leads from the simpler analyses to a regression: rows that are of the same people, and counts that drift.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { fill } from "../i18n/format.js";
import { warningText } from "../i18n/sentences.js";
import { isComparing, isRegressing, showsTable, usesTable } from "../state/document.js";
import { withRegression } from "../state/edits.js";
import { figure } from "./placing.js";

/** @import { Warning } from "../../build/wasm/core.js" */
/** @import { Lab } from "../controls/lab.js" */
/** @import { Setting } from "./index.js" */

const toRegression = /** @type {const} */ ({ view: "analysis", task: "regression" });

/** What is wrong with taking the rows as independent, and the way to the paired model. @param {Lab} lab */
export function repeatsIn({ words: { regression: words }, store }, comparing = isComparing(store.document)) {
  const { document, readings, spec } = store;
  const { mode, picks } = readings.pair;
  const isOfTable = comparing ? usesTable(mode) : showsTable(document);
  const reading = isOfTable ? readings.of(document.table) : null;
  const given = comparing ? undefined : Object(spec.data).participant;
  if (given && isRegressing(document)) return null;
  const found = reading?.people ?? (given && { column: "id", people: new Set(given).size, rows: given.length });
  const inTwo = comparing && mode === "twoColumns";
  if (!found || !(inTwo || found.people < found.rows)) return null;
  const roles = {
    participant: found.column,
    ...(inTwo ? { counts: picks[0] } : { counts: reading?.chosen.counts, group: reading?.chosen.group ?? undefined }),
  };
  const changes = comparing
    ? { groupValue: null, ...(inTwo && { stack: { columns: picks, predictor: words.condition } }) }
    : {};
  return {
    text: fill(inTwo ? words.sameRows : words.repeats, found),
    follow: () => store.edit(reading ? withRegression(store.document, roles, changes) : toRegression),
  };
}

/** @param {Setting} setting @param {boolean} [comparing] */
export function repeatsCaution(setting, comparing) {
  const found = repeatsIn(setting, comparing);
  return found
    ? html`<p class="verdict caution">${found.text} ${setting.alone ? nothing : button(setting.words.regression.toPaired, found.follow)}</p>`
    : nothing;
}

/** @param {Setting} setting @param {Warning} warning */
export function driftCaution(setting, warning) {
  const { words, store, alone } = setting;
  function follow() {
    const { document, readings } = store;
    const { ordered, chosen } = readings.of(document.table) ?? {};
    const isNeeded = ordered && !document[document.table].options.predictors;
    store.edit(isNeeded ? withRegression(document, { counts: chosen?.counts, predictors: [ordered] }) : toRegression);
  }
  return html`<p class="verdict caution">${warningText(words, warning)} ${alone ? nothing : button(words.regression.toTrend, follow)}</p>${figure(setting, "in-order")}`;
}
