// All that a user has entered or chosen, as one plain value. Only their actions make a new one, and the rest follows from it.
import { valueAt } from "../api/records.js";
import { parseSpec } from "../api/spec.js";
import { birthsPrior, examples } from "../examples.js";

/** @import { Data, Groups, Listed, Naming, Prior, Settings } from "../api/types.js" */
/** @import { ReadRequest } from "../engine/reader.js" */

export const viewNames = /** @type {const} */ (["lesson", "analysis", "exercises"]);
export const taskNames = /** @type {const} */ (["rate", "groups", "regression", "poisson"]);
export const groupModes = /** @type {const} */ (["lists", "totals", "groupColumn", "twoColumns", "given", "example"]);
/** @typedef {(typeof groupModes)[number]} GroupMode */
export const listNames = /** @type {const} */ (["listA", "listB"]);
/** @typedef {"typed" | "file" | (typeof listNames)[number]} DraftName */

/** The keys of a spec that name the data's columns, and so are kept with the data. */
export const modelKeys = /** @type {const} */ (["interactions", "reference", "priors", "focus"]);
/** @typedef {Pick<Settings, (typeof modelKeys)[number]>} Model */

/**
 * A text or a file, with the choices made for it. `given` holds data that came as numbers, until the draft is edited.
 * With `byOrder`, the user has asked for a table's trend along its rows.
 * @typedef {Omit<ReadRequest, "source" | "findsGroup" | "regressing"> & { source: ReadRequest["source"] | null, given?: Listed, naming?: Naming, model?: Model, byOrder?: boolean }} Draft
 */

/**
 * @typedef {object} Belief What an example brings with it, and must not take from the user.
 * @property {Prior} prior
 * @property {number | null | undefined} threshold
 * @property {Naming | null | undefined} naming Unless the data are a table, which has its own.
 * @property {Partial<Document["settings"]>} settings An exercise's, which stand in for the user's.
 * @property {Record<string, Prior>} byFamily The last prior in each other family.
 * @property {Model} [model] Unless the data are a table.
 * @property {Prior | null} asTyped Another form shows a Gamma rounded, so the first is kept until that is edited.
 */

/**
 * @typedef {object} GroupEntry
 * @property {GroupMode | null} mode Null until one is chosen.
 * @property {Groups | null} listed Those that came as numbers and stand in the two lists, until one is edited.
 * @property {Groups} totals
 * @property {string[]} picks Two labels of the table's groups, or two of its columns.
 * @property {Groups | null} exercise Those of an exercise, which then take the example's place.
 * @property {Groups | null} given Those that came as numbers, and cannot be shown as lists or totals.
 */

/**
 * @typedef {object} Place Where the reader is.
 * @property {(typeof viewNames)[number]} view
 * @property {string} section Of the lesson; empty at its top.
 * @property {(typeof taskNames)[number]} task
 * @property {string} question
 * @property {string} exercise
 * @property {string[]} unfolded
 * @property {number} moreDigits
 */

/** @typedef {Record<string, { text: string, verdict: string | null }>} Answers By what is asked. The verdict is null until it is checked. */
/** @typedef {Record<string, { seed: number, answers: Answers }>} Progress By exercise. */

/**
 * Each way of entering data keeps what it was given while another is in use.
 * @typedef {Place & {
 *   settings: Omit<Settings, "prior" | "threshold" | "naming">,
 *   beliefs: Record<string, Belief>,
 *   source: "simulate" | "table" | "totals" | "example",
 *   table: "typed" | "file",
 *   simulate: Data, totals: Data, totalsTyped: boolean, example: Data, exampleName: string,
 *   typed: Draft, file: Draft, listA: Draft, listB: Draft,
 *   groups: GroupEntry, progress: Progress,
 *   texts: Record<string, { text: string, before: number | null }>, touched: string,
 *   script: string, barHidden: boolean, lang: string | null, withheld: boolean, coefficient?: string,
 * }} Document `texts` is what was typed in each number field, and over which good value; `touched` is the last such field.
 *   `coefficient` is the one whose prior and chains are on show, and is never shared: it names a column.
 */

/** @param {{ prior: Prior, threshold?: number | null, naming?: Naming | null }} given @returns {Belief} */
export const beliefOf = ({ prior, threshold, naming }) => ({
  prior,
  threshold,
  naming,
  settings: {},
  byFamily: {},
  asTyped: null,
});

/** @param {Draft["source"]} source @returns {Draft} */
export const draftOf = (source) => ({ source, options: {}, groupValue: null });

/** @type {Place} */
export const firstPlace = {
  view: "lesson",
  section: "",
  task: "rate",
  question: "",
  exercise: "",
  unfolded: [],
  moreDigits: 0,
};

/** @returns {Document} */
export function blankDocument() {
  const { data, prior, ...settings } = parseSpec({});
  const none = { n: 0, sum: 0 };
  return {
    ...firstPlace,
    settings,
    beliefs: {
      own: beliefOf({ prior }),
      births: beliefOf({ prior: birthsPrior }),
      ...Object.fromEntries(Object.entries(examples).map(([name, example]) => [name, beliefOf(example)])),
    },
    source: "simulate",
    table: "typed",
    simulate: data,
    totals: none,
    totalsTyped: false,
    example: examples.compulsions.data,
    exampleName: "compulsions",
    typed: draftOf(""),
    file: draftOf(null),
    listA: draftOf(""),
    listB: draftOf(""),
    groups: { mode: null, listed: null, totals: { a: none, b: none }, picks: [], exercise: null, given: null },
    progress: {},
    texts: {},
    touched: "",
    script: "",
    barHidden: false,
    lang: null,
    withheld: false,
  };
}

/** @param {Place} document */
export const isComparing = ({ view, task }) => view === "analysis" && task === "groups";

/** @param {Place} document */
export const isRegressing = ({ view, task }) => view === "analysis" && task === "regression";

/** Where the model of the data in use is kept. @param {Document} document */
export const modelPath = ({ source, table, exampleName }) =>
  source === "table" ? [table, "model"] : ["beliefs", source === "example" ? exampleName : "own", "model"];

/** With the choices that its table has no use for at present. @param {Document} document @returns {Model} */
export const modelOf = (document) => valueAt(document, modelPath(document).join(".")) ?? {};

/** @param {GroupMode} mode @returns {mode is "groupColumn" | "twoColumns"} */
export const usesTable = (mode) => mode === "groupColumn" || mode === "twoColumns";

/** Until the user chooses, an example stands in only for one who has entered nothing. @param {Document} document */
export function showsGroupsExample(document) {
  const { groups, source, totalsTyped } = document;
  if (groups.mode) return groups.mode === "example";
  const draft = document[document.table];
  if (source === "table" && draft.options.group) return false;
  return !isComparing(document) || !(draft.source || draft.given || totalsTyped);
}

/** The user's own, or an example's name. @param {Document} document */
export function beliefInUse(document) {
  if (isComparing(document))
    return showsGroupsExample(document) ? (document.groups.exercise ? "groupsExercise" : "births") : "own";
  return document.source === "example" ? document.exampleName : "own";
}

/** @param {Document} document */
export const settingsOf = (document) => ({ ...document.settings, ...document.beliefs[beliefInUse(document)].settings });

/** Where a field's text is kept. Each prior has fields of its own. @param {Document} document @param {string} name */
export function textKey(document, name) {
  const belief = beliefInUse(document);
  const { prior, settings } = document.beliefs[belief];
  return /^(prior|threshold)/.test(name) || name.split(".")[0] in settings ? `${belief} ${prior.family} ${name}` : name;
}

/** Whether the data on show come from the text or the file. @param {Document} document */
export function showsTable(document) {
  const { mode } = document.groups;
  if (!isComparing(document) || !mode) return document.source === "table";
  return usesTable(mode);
}
