// The ways of entering data, one at a time, each with its fields.
import { html, nothing } from "lit";
import { examples, isEmpty } from "../examples.js";
import { fill, plain } from "../i18n/format.js";
import { isRegressing } from "../state/document.js";
import { withExample, withFreshExample } from "../state/edits.js";
import { button, numberField, optionsFor, row, select } from "./fields.js";
import { tableInput, whatWasRead } from "./table.js";

/** @import { Lab } from "./lab.js" */

const modes = /** @type {const} */ (["simulate", "typed", "totals", "file", "example"]);

/** @param {Lab["store"]} store @param {(typeof modes)[number]} mode */
function choose(store, mode) {
  if (mode === "typed" || mode === "file") return store.edit({ source: "table", table: mode });
  if (mode === "example" && isRegressing(store.document)) return store.edit(withExample(store.document, "shootings"));
  if (mode !== "totals" || store.document.totalsTyped) return store.edit({ source: mode });
  // Until the user types their own, they are those of the data in use.
  store.whenKnown("sample", ({ sample }) => {
    const { n = 0, sum = 0, totalExposure = n } = (!store.outOfDate && sample) || {};
    store.edit({ source: mode, totals: totalExposure === n ? { n, sum } : { sum, totalExposure } });
  });
}

/** @param {Lab["words"]} words @param {string} name */
export const aboutExample = (words, name) => words.examples[/** @type {keyof typeof words.examples} */ (name)];

/** An example's counts, where no field shows them. @param {Lab["spec"]["data"]} data */
function countsOf(data) {
  if (!("counts" in data) || data.counts.length === 0) return "";
  const { counts, exposure, frequency } = data;
  const each = (/** @type {number} */ y, /** @type {number} */ i) =>
    y + (exposure ? `\u00a0(t\u00a0=\u00a0${exposure[i]})` : "") + (frequency ? `\u00a0(×${frequency[i]})` : "");
  return `y = ${Array.from(counts, each).slice(0, 40).join(", ")}.`;
}

/** @param {Lab} lab @param {Lab["store"]["document"]} document */
function exampleChoice({ words, store }, { exampleName: name, example, beliefs }) {
  const use = (/** @type {string} */ key) => store.edit(withExample(store.document, key));
  const { prior, threshold } = beliefs[name];
  const altered =
    name in examples &&
    JSON.stringify({ data: example, prior, threshold: threshold ?? null }) !== JSON.stringify(examples[name]);
  const titles = optionsFor([...new Set([...Object.keys(examples), name])], (key) => aboutExample(words, key).title);
  const { question, source } = aboutExample(words, name);
  return html`${select("example", words.entry.example, titles, name, use)}
    <p class="wide">${question} ${countsOf(example)} <span class="note">${source} ${isRegressing(store.document) ? nothing : words.entry.examplePrior}</span>
      ${altered ? button(words.entry.restoreExample, () => store.edit(withFreshExample(store.document, name))) : nothing}</p>`;
}

/** @param {Lab["words"]} words @param {{ n: number, sum: number, totalExposure: number }} totals @param {boolean} exposed */
export const totalsText = ({ entry }, { n, sum, totalExposure }, exposed) =>
  fill(exposed ? entry.readExposed : entry.read, { n: plain(n), sum: plain(sum), exposure: plain(totalExposure, 8) });

/** As the core counts them. @param {Lab} lab */
function totalsRead({ words, store: { results, readings, spec } }) {
  const sample = results?.shown.data === spec.data && !readings.problem && !isEmpty(spec.data) && results.views.sample;
  const text = readings.pending
    ? words.entry.reading
    : sample && `${words.entry.asRead} ${totalsText(words, sample, "exposure" in spec.data)}`;
  return html`<p class="note" role="status">${text || nothing}</p>`;
}

/** @param {Lab} lab @param {unknown} fields Those for the data, unless a figure beside the menu has them. */
export function dataControls(lab, fields) {
  const { words, store } = lab;
  // A regression needs single counts, and shows its example in place of any other data.
  const suits = (/** @type {string} */ mode) =>
    !isRegressing(store.document) || (mode !== "simulate" && mode !== "totals");
  const document = suits(store.document.source) ? store.document : withExample(store.document, "shootings");
  const { source, table } = document;
  const options = optionsFor(modes.filter(suits), (mode) => words.entry.modes[mode]);
  return html`${row(
    select("source", words.entry.source, options, source === "table" ? table : source, (mode) => choose(store, mode)),
    source === "example" ? exampleChoice(lab, document) : nothing,
    source === "table" ? tableInput(lab, table) : nothing,
    fields,
    "simulate" in lab.spec.data && source !== "table" && document === store.document
      ? numberField(lab, { path: "data.simulate.seed", whole: true })
      : nothing,
  )}${source === "table" ? [whatWasRead(lab, table), totalsRead(lab)] : nothing}`;
}
