import { html, nothing } from "lit";
import { numberField, row } from "../controls/fields.js";
import { sliders } from "../controls/named.js";
import { fill, plain, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { runVerdict } from "./parts.js";
import { equation, figure, live, mainSliders, sideBySide } from "./placing.js";

/** @param {import("./index.js").Results<"mcmc">} results */
function estimate({ words, shown: { sampler }, views: { mcmc: run } }) {
  if (!run || !sampler) return nothing;
  const total = plain(sampler.chains * sampler.draws);
  const method = sampler.method === "nuts" ? "NUTS" : "Metropolis";
  return html`<p class="note">${fill(words.mcmc.ran, { method, total, time: significant(1000 * run.seconds, 2) })}</p>
    ${run.failed ? nothing : equation(tex`E(\lambda \mid y) \approx \frac{1}{${total}}\, \sum_{s=1}^{${total}} \lambda^{(s)} = ${significant(run.summary.lambda.mean)}`)}`;
}

/** @type {import("./index.js").Section} */
export const mcmc = {
  name: "mcmc",
  render(setting) {
    const { words, spec } = setting;
    const fields = [
      sliders(setting, ["chains", "warmup", "draws"]),
      numberField(setting, { path: "sampler.seed", whole: true }),
    ];
    return html`<p>${words.mcmc.intro}</p>${spec.sampler ? row(fields) : nothing} ${mainSliders(setting)}
      ${sideBySide(figure(setting, "draws"), figure(setting, "trace"))}
      ${runVerdict(setting)} ${live(setting, ["mcmc"], estimate)}
      ${spec.sampler ? html`<p>${words.mcmc.reading}</p>` : nothing} ${figure(setting, "rank")}`;
  },
};
