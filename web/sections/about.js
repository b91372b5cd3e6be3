import { html, nothing } from "lit";
import { notices, version } from "../element/build-facts.js";

/** The browser's own product and version, which come last among the names that it claims. */
function browserName() {
  const claimed = (/** @type {string} */ name) => navigator.userAgent.match(new RegExp(`${name}/[\\d.]+`))?.[0];
  const found = ["Edg", "Firefox", "Chrome", "Version"].map(claimed).find(Boolean);
  return found?.replace("Version", "Safari").replace("/", " ") ?? navigator.userAgent;
}

/** @type {import("./index.js").Section} */
export const about = {
  name: "about",
  ownMainControls: true,
  lead: ({ words }) =>
    html`<p>${words.about.intro}</p><ul>${words.about.differences.map((text) => html`<li>${text}</li>`)}</ul>`,
  body({ words, shown, local, labelOf, views: { versions } }) {
    const marks = [
      ["Poisson Lab", version],
      ["Emscripten", versions.emscripten],
      ["Boost", versions.boost],
      [words.about.browser, browserName()],
      ...("simulate" in shown.data ? [[labelOf("data.simulate.seed"), shown.data.simulate.seed]] : []),
      ...(shown.sampler ? [[labelOf("sampler.seed"), shown.sampler.seed]] : []),
    ];
    return html`<dl class="watermark">${marks.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <p class="note">${words.about.privacy}</p>
      <details @toggle=${local.toggler("licences")}>
        <summary>${words.about.licences}</summary>
        ${local.unfolded.has("licences") ? html`<pre lang="en" tabindex="0" role="group" aria-label=${words.about.licences}>${notices()}</pre>` : nothing}
      </details>`;
  },
};
