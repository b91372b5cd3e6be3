import { html, nothing } from "lit";
import { labelOf } from "../controls/lab.js";
import { notices, version } from "../share/build-facts.js";
import { fold, live } from "./placing.js";

/** The browser's own product and version, which come last among the names that it claims. */
function browserName() {
  const claimed = (/** @type {string} */ name) => navigator.userAgent.match(new RegExp(`${name}/[\\d.]+`))?.[0];
  const found = ["Edg", "Firefox", "Chrome", "Version"].map(claimed).find(Boolean);
  return found?.replace("Version", "Safari").replace("/", " ") ?? navigator.userAgent;
}

/** @param {import("./index.js").Results<"versions">} results */
function watermark({ words, shown, views: { versions } }) {
  const marks = [
    ["Poisson Lab", version],
    ["Emscripten", versions.emscripten],
    ["Boost", versions.boost],
    [words.about.browser, browserName()],
    ...("simulate" in shown.data ? [[labelOf(words, "data.simulate.seed"), shown.data.simulate.seed]] : []),
    ...(shown.sampler ? [[labelOf(words, "sampler.seed"), shown.sampler.seed]] : []),
  ];
  return html`<dl class="watermark">${marks.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** @type {import("./index.js").Section} */
export const about = {
  name: "about",
  beforeData: true,
  render(setting) {
    const { words, spec } = setting;
    return html`<p>${words.about.intro}</p><ul>${words.about.differences.map((text) => html`<li>${text}</li>`)}${"simulate" in spec.data ? html`<li>${words.about.simulated}</li>` : nothing}</ul>
      ${live(setting, ["versions"], watermark)}
      <p class="note">${words.about.privacy}</p>
      ${fold(setting, "licences", words.about.licences, () => html`<pre lang="en" tabindex="0" role="group" aria-label=${words.about.licences}>${notices()}</pre>`)}`;
  },
};
