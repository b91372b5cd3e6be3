// What leads from the simpler analyses to a regression: rows that are of the same people, counts that drift, and
// columns that could be predictors.
import { html, nothing } from "lit";
import { isBareList } from "../examples.js";
import { fill } from "../i18n/format.js";
import { warningText } from "../i18n/sentences.js";
import { isComparing, isRegressing, modelOf, showsTable, usesTable } from "../state/document.js";
import { withDraft } from "../state/edits.js";
import { figure } from "./placing.js";

/** @import { Warning } from "../../build/wasm/core.js" */
/** @import { Lab } from "../controls/lab.js" */
/** @import { Draft } from "../state/document.js" */
/** @import { Setting } from "./index.js" */
/** @typedef {Partial<Draft>} Changes To the table in use. Its options are added to those that it has. */

/** @param {Lab} lab */
const tableOf = ({ store: { readings, document } }) => readings.of(document.table);

/** A button that goes to the regression, where there are views to go to. @param {Setting} setting @param {string} label @param {() => Changes | null} [changesOf] */
export function toRegression(setting, label, changesOf = () => null) {
  const { store } = setting;
  /** @param {Event} event */
  function follow({ target }) {
    const root = /** @type {ShadowRoot} */ (/** @type {Node} */ (target).getRootNode());
    const [{ document }, changes] = [store, changesOf()];
    // The counts stay where they are seen to be.
    const options = {
      ...document[document.table].options,
      counts: tableOf(setting)?.chosen.counts,
      ...changes?.options,
    };
    const edited = changes && {
      ...withDraft(document, document.table, { ...changes, options }),
      source: /** @type {const} */ ("table"),
    };
    store.edit({ ...edited, view: "analysis", task: "regression" });
    requestAnimationFrame(() => root.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }));
  }
  return setting.alone ? nothing : html`<button type="button" @click=${follow}>${label}</button>`;
}

/** @param {Lab} lab @param {string} name @returns {Changes} */
function withPredictor(lab, name) {
  const names = [name];
  return { options: { predictors: names, categorical: tableOf(lab)?.likely.group.includes(name) ? names : undefined } };
}

/** The groups on show as a predictor, with A as its reference. @param {Lab} lab @param {string[] | null} columns If each is a column. @returns {Changes} */
function withGroups(lab, columns) {
  const { words, store } = lab;
  const { columns: taken = [], chosen } = tableOf(lab) ?? {};
  let predictor = columns ? words.regression.condition : String(chosen?.group);
  while (columns && taken.includes(predictor)) predictor += "_";
  const model = modelOf({ ...store.document, source: "table" });
  return {
    groupValue: null,
    model: { ...model, reference: { [predictor]: (columns ?? store.readings.pair.picks)[0], ...model.reference } },
    ...(columns
      ? { stack: { columns, predictor }, options: { counts: columns[0] } }
      : { options: { group: predictor } }),
  };
}

/** What is wrong with taking the rows as independent, and what the paired model needs. @param {Lab} lab */
export function repeatsIn(lab, comparing = isComparing(lab.store.document)) {
  const { document, readings, spec } = lab.store;
  const { mode, picks } = readings.pair;
  const reading = (comparing ? usesTable(mode) : showsTable(document)) ? tableOf(lab) : null;
  const given = comparing ? undefined : Object(spec.data).participant;
  const found = reading?.people ?? (given && { column: "id", people: new Set(given).size, rows: given.length });
  const regressing = isRegressing(document) || (given && reading);
  const { predictors, categorical } = document[document.table].options;
  const isWide = regressing && reading?.problem?.code === "counts-ambiguous" && reading.countable.length === 2;
  const columns = isWide ? reading.countable : comparing && mode === "twoColumns" ? picks : null;
  if (!found || (given && regressing) || !(columns || found.people < found.rows)) return null;
  /** @returns {Changes | null} */
  function changes() {
    const ofGroups = columns || comparing ? withGroups(lab, columns) : {};
    const [others, codes] = [predictors, categorical].map((names) => names?.filter((name) => name !== found.column));
    return (
      reading && {
        ...ofGroups,
        options: { ...ofGroups.options, participant: found.column, predictors: others, categorical: codes },
      }
    );
  }
  return { text: fill(columns ? lab.words.regression.sameRows : lab.words.regression.repeats, found), changes };
}

/** @param {Setting} setting @param {boolean} [comparing] */
export function repeatsCaution(setting, comparing) {
  const found = repeatsIn(setting, comparing);
  return found
    ? html`<p class="verdict caution">${found.text} ${toRegression(setting, setting.words.regression.toPaired, found.changes)}</p>`
    : nothing;
}

/** @param {Setting} setting */
export function moreGroups(setting) {
  const { mode, choices } = setting.store.readings.pair;
  return mode === "groupColumn" && choices.length > 2
    ? html`<p>${toRegression(setting, setting.words.regression.toAllGroups, () => withGroups(setting, null))}</p>`
    : nothing;
}

/** A column that orders the rows says which way time runs, and one of groups why they differ. @param {Setting} setting @param {Warning} warning */
export function driftCaution(setting, warning) {
  const { words, store } = setting;
  const reading = showsTable(store.document) ? tableOf(setting) : null;
  const [name] = reading && !reading.groupValue ? [...reading.likely.order, ...reading.likely.group] : [];
  const label =
    name && !reading?.likely.order.length ? fill(words.regression.usePredictor, { name }) : words.regression.toTrend;
  const isChosen = () => store.document[store.document.table].options.predictors?.length;
  const changes = () => (!reading || isChosen() ? null : name ? withPredictor(setting, name) : { byOrder: true });
  return html`<p class="verdict caution">${warningText(words, warning)} ${toRegression(setting, label, changes)}</p>${figure(setting, "in-order")}`;
}

/** The free columns of a table that has no predictor yet. @param {Lab} lab @returns {string[]} */
function candidates(lab) {
  const { document, spec } = lab.store;
  const reading = showsTable(document) && !Object(spec.data).predictors && tableOf(lab);
  if (!reading || reading.problem) return [];
  const { order, group, any } = reading.likely;
  return [...new Set([...order, ...group, ...any])].filter((name) => name !== reading.people?.column).slice(0, 6);
}

/** The order of a table's rows seldom means anything, and is no predictor unless its user says so. @param {Lab} lab */
export function lacksPredictor(lab) {
  const { document, spec, readings } = lab.store;
  const isTable = showsTable(document) && Number(tableOf(lab)?.columns.length) > 1;
  return Boolean(readings.problem) || (isTable && isBareList(spec.data) && !document[document.table].byOrder);
}

/** @param {Setting} setting */
export function predictorOffer(setting) {
  const { regression: words } = setting.words;
  const names = candidates(setting);
  const asks = lacksPredictor(setting) && !setting.store.readings.problem;
  if (!asks && names.length === 0) return nothing;
  return html`<p>${words.choosePredictor}</p><div class="buttons">
    ${names.map((name) => toRegression(setting, name, () => withPredictor(setting, name)))}
    ${asks ? toRegression(setting, words.rowOrder, () => ({ byOrder: true })) : nothing}</div>`;
}
