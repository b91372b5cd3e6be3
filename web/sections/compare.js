import { html, nothing } from "lit";
import { row } from "../controls/fields.js";
import { groupControls } from "../controls/groups.js";
import { priorFields } from "../controls/main.js";
import { explain } from "../i18n/explain.js";
import { fill, interval, percent, plain, probability, resolving, significant } from "../i18n/format.js";
import { curves } from "./curves.js";
import { answerText, likelihoodNote, objections, sideBySide } from "./parts.js";

/** @import { Comparison } from "../../build/wasm/core.js" */
/** @import { Results } from "./index.js" */

/** @param {Results} results @param {"difference" | "ratio"} kind @param {Comparison["ratio"]} contrast */
function contrastText({ words, shown }, kind, { mean, sd, median, eti }) {
  const show = resolving((eti[1] ?? 0) - (eti[0] ?? 0));
  const values = {
    median: show(median),
    probability: percent(shown.probability),
    interval: interval(eti),
    mean: show(mean),
    sd: significant(sd, 3),
  };
  const moments = mean === null ? words.compare.noMean : sd === null ? words.compare.noSd : words.compare.moments;
  return `${words.compare[kind]}: ${fill(words.compare.contrast, values)} ${fill(moments, values)}`;
}

/** @type {import("./index.js").Section} */
export const compare = {
  name: "compare",
  advanced: true,
  views: ["comparison"],
  ownMainControls: true,
  lead: (lab) =>
    html`<p>${lab.words.compare.intro}</p>${groupControls(lab)}${lab.hasBar ? nothing : row(priorFields(lab))}`,
  body(results) {
    const {
      words,
      shown,
      store,
      views: { comparison },
    } = results;
    if (store.groupEntry.trouble) return nothing;
    if (!comparison) return nothing;
    if (comparison.problem) {
      const { problem } = comparison;
      return html`<p class="problem" role="alert">${explain(words.problems, problem, results.labelOf(problem.field ?? ""))}</p>${likelihoodNote(results)}`;
    }
    const { result, figures } = comparison;
    if (figures.a.n === 0 || figures.b.n === 0) return html`<p class="verdict caution">${words.compare.empty}</p>`;
    const given = shown.groups ? shown.groups.names : words.compare.exampleNames;
    const groups = /** @type {const} */ (["a", "b"]).map((key, side) => {
      const name = fill(words.compare.group, { letter: key.toUpperCase() }) + (given ? ` (${given[side]})` : "");
      return { ...figures[key], name, answer: result[key] };
    });
    const rates = fill(words.compare.rateGreater, {
      probability: probability(result.probabilityGreater, result.resolution),
    });
    const counts = fill(words.compare.countGreater, {
      probability: probability(result.predictiveProbabilityGreater, result.predictiveResolution),
    });
    const contrast = (/** @type {"difference" | "ratio"} */ kind) => {
      const text = contrastText(results, kind, result[kind]);
      const panel = figures[kind];
      const ratio = kind === "ratio";
      const drawing = panel
        ? curves(results, {
            name: kind,
            title: words.compare[kind],
            description: text,
            panel,
            x: ratio ? "λA / λB" : "λA − λB",
            y: ratio ? words.axes.densityOfLog : undefined,
            log: ratio,
            labels: { interval: fill(words.intervalNames.eti, { probability: percent(shown.probability) }) },
            rules: [{ role: "marker", at: ratio ? 1 : 0, label: words.compare.equal }],
          })
        : nothing;
      return html`<div>${drawing}<p>${text}</p></div>`;
    };
    return html`${sideBySide(html`<p class="answer">${rates}</p>`, html`<p class="answer">${counts}</p>`)}
      ${curves(results, { name: "groups", title: words.compare.figure, description: rates, panel: figures.rates, labels: { groupA: groups[0].name, groupB: groups[1].name } })}
      ${groups.map(
        ({
          name,
          n,
          sum,
          answer,
          warnings,
        }) => html`<p><strong>${name}.</strong> n = ${plain(n)}, Σy = ${plain(sum)}. ${answerText(results, answer)}</p>
          ${objections(results, warnings)}`,
      )}
      ${likelihoodNote(results)} ${sideBySide(contrast("difference"), contrast("ratio"))}`;
  },
};
