import { html, nothing } from "lit";
import { assembleResult, resultViews } from "../api/result.js";
import { button, row, select } from "../controls/fields.js";
import { copyText } from "../export/clipboard.js";
import { scripts } from "../export/code/index.js";
import { drawsCsv, summaryCsv } from "../export/csv.js";
import { download, downloadInParts } from "../export/download.js";
import { resolvedPrior } from "../priors/stating.js";
import { verdict } from "./parts.js";
import { live, mainSliders } from "./placing.js";

/** @import { Results } from "./index.js" */

/** Longer scripts are only saved: showing one would stall the page. */
const mostCountsShown = 2000;

/** @param {Results<(typeof resultViews)[number]>} results */
function tables({ words, shown, views }) {
  const result = assembleResult(views);
  return html`<p>${words.out.tables}</p>${views.verdict && verdict(words, views.verdict)}
    <div class="buttons">
      ${button(words.out.draws, () => downloadInParts("draws.csv", drawsCsv(result), "text/csv"), !views.mcmc)}
      ${button(words.out.summary, () => download("summary.csv", [summaryCsv(result, shown.probability, shown.interval)], "text/csv"))}
    </div>`;
}

/** @param {Results<"sample" | "priorFacts">} results */
function listing(results) {
  const {
    words,
    shown,
    store,
    views: {
      sample: { counts },
    },
  } = results;
  const script = scripts.find(({ id }) => id === store.document.script) ?? scripts[0];
  const write = () => script.write({ spec: { ...shown, prior: resolvedPrior(results) }, counts }, words.code);
  const readable = (counts?.length ?? 0) <= mostCountsShown && script.extension !== "ipynb";
  const options = scripts.map(({ id, label }) => /** @type {[string, string]} */ ([id, label]));
  return html`${row(
    select("script", words.out.language, options, script.id, (id) => store.edit({ script: id }, { minor: true })),
    html`<div class="buttons">
        ${button(words.out.save, () => download(script.fileName, [write()], script.mediaType))}
        ${readable && navigator.clipboard ? button(words.out.copy, () => copyText(write())) : nothing}
      </div>`,
  )}
      ${
        readable
          ? html`<pre tabindex="0" role="group" aria-label=${script.label}><code>${write()}</code></pre>`
          : html`<p class="note">${words.out.saveOnly}</p>`
      }`;
}

/** @type {import("./index.js").Section} */
export const code = {
  name: "code",
  render: (setting) => html`<p>${setting.words.out.intro}</p>${mainSliders(setting)}
    ${live(setting, ["sample", "priorFacts"], listing, setting.store.document.script)} ${live(setting, [...resultViews], tables)}`,
};
