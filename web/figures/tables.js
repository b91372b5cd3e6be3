// Tables of numbers that a student can copy into an answer.
import { html } from "lit";
import { estimateFormat, fill, interval, plain, short, significant } from "../i18n/format.js";
import { intervalName } from "../i18n/sentences.js";
import { define } from "./definition.js";
import { dataNotes, there } from "./parts.js";

/** Each row's first cell names it. @param {string} label @param {string[]} heads @param {unknown[][]} rows */
export const table = (
  label,
  heads,
  rows,
) => html`<div class="scroller filling" tabindex="0" role="group" aria-label=${label}><table part="table">
  <thead><tr>${heads.map((head) => (head ? html`<th scope="col">${head}</th>` : html`<td></td>`))}</tr></thead>
  <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
</table></div>`;

export const frequencies = define({
  name: "frequencies",
  views: ["histogram", "sample"],
  controls: ["data"],
  title: (words) => words.tables.frequencies,
  absent: ({ words, views }) =>
    !views.histogram && (views.sample.counts ? words.sample.empty : words.figure.needsCounts),
  describe: () => "",
  content({ words: { tables: words }, views, moreDigits }) {
    const { bins, observedNumber, expectedNumber, expectedElsewhere, lambda } = there(views.histogram);
    const show = (/** @type {number} */ x) => x.toFixed(2 + moreDigits);
    const rows = Array.from(observedNumber, (observed, bin) => {
      const first = bins.first + bin * bins.width;
      const counts = bins.width > 1 ? `${plain(Math.max(first, 0))}–${plain(first + bins.width - 1)}` : plain(first);
      return [counts, plain(observed), show(expectedNumber[bin])];
    });
    const heads = ["y", words.observed, fill(words.expected, { lambda: plain(lambda, 5) })];
    return table(words.frequencies, heads, [...rows, [words.elsewhere, 0, show(expectedElsewhere)]]);
  },
});

export const priorAndPosterior = define({
  name: "prior-posterior",
  views: ["priorAnswer", "answer", "priorFacts", "exact", "dataWarnings"],
  title: (words) => words.tables.priorAndPosterior,
  describe: () => "",
  notes: (look) => dataNotes(look, look.views.dataWarnings),
  content(look) {
    const { words, views, moreDigits } = look;
    const both = [views.priorAnswer, views.answer];
    const gammas = [views.priorFacts.gamma, views.exact];
    const parameters = /** @type {const} */ (["shape", "rate"]).map((name) => [
      words.fields[`prior.${name}`],
      ...gammas.map((gamma) => (gamma ? short(gamma[name]) : significant(null))),
    ]);
    const estimates = /** @type {const} */ (["mean", "sd", "median", "mode"]).map((name) => [
      words.tables.estimates[name],
      ...both.map((answer) => estimateFormat(answer.interval, moreDigits)(answer[name])),
    ]);
    return table(
      words.tables.priorAndPosterior,
      ["", words.legend.prior, words.legend.posterior],
      [
        ...(gammas[0] ? parameters : []),
        ...estimates,
        [intervalName(look), ...both.map((answer) => interval(answer.interval, moreDigits))],
      ],
    );
  },
});
