import { html, nothing } from "lit";
import { isEmpty } from "../examples.js";
import { formingText } from "../i18n/sentences.js";
import { chapterOnlyNote } from "./parts.js";
import { figure, live, mainSliders } from "./placing.js";

/** @import { Setting } from "./index.js" */

/** @param {Setting} setting */
const hasCounts = ({ spec: { data } }) => !("sum" in data || isEmpty(data));

/** @param {Setting} setting */
export const oneAtATime = (setting) =>
  hasCounts(setting)
    ? html`<p>${setting.words.predict.forming}</p>${chapterOnlyNote(setting)}${figure(setting, "forming", { controls: ["first-observations"] })}
      ${live(setting, ["sequence"], (results) => results.views.sequence && html`<p>${formingText(results, results.views.sequence)}</p>`)}`
    : nothing;

/** @type {import("./index.js").Section} */
export const forming = {
  name: "forming",
  render: (setting) =>
    html`${mainSliders(setting)}${hasCounts(setting) ? oneAtATime(setting) : html`<p class="note">${setting.words.figure.needsCounts}</p>`}`,
};
