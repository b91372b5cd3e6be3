// The whole page's ways out: a link, a file and a snippet to embed.
import { html, nothing } from "lit";
import { InputError } from "../api/input-error.js";
import { button } from "../controls/fields.js";
import { download } from "../export/download.js";
import { explain } from "../i18n/explain.js";
import { ownScript } from "../share/build-facts.js";
import { hasOwnData, withoutOwnData, writeDocument } from "../share/document.js";
import { toFragment } from "../share/link.js";
import { pageHtml } from "../share/page-html.js";
import { labSnippet } from "../share/snippet.js";
import widgetSource from "../share/widget.js?raw";

/** @import { Lab } from "../controls/lab.js" */
/** @import { Document } from "../share/document.js" */

export class ShareMenu {
  #includeData = false;
  /** The text on show, for as long as the page is as it describes. @type {{ of: Document, kind: "link" | "snippet", text: string } | null} */
  #made = null;
  /** @type {(words: Lab["words"]) => string} */
  #status = () => "";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Document} current @param {"link" | "snippet"} kind @param {string[]} sections */
  async #make(current, kind, sections) {
    const shared = this.#includeData ? current : withoutOwnData(current);
    this.#made = null;
    try {
      const text =
        kind === "link" ? location.href.split("#")[0] + (await toFragment(shared)) : labSnippet(shared, sections);
      this.#made = { of: current, kind, text };
      await navigator.clipboard.writeText(text);
      this.#status = (words) => words.share.copied;
    } catch (error) {
      this.#status = (words) =>
        error instanceof InputError ? explain(words.problems, error.problem) : words.share.selectToCopy;
    }
    this.#changed();
  }

  /** @param {Lab} lab @param {Document | null} current @param {string[]} sections Those on show. */
  render({ words, store }, current, sections) {
    const { share } = words;
    if (this.#made && (this.#made.of.spec !== current?.spec || this.#made.of.lang !== current.lang))
      [this.#made, this.#status] = [null, () => ""];
    const made = this.#made;
    const unusable = !current || store.outOfDate;
    const save = () =>
      current &&
      download(
        "poisson-lab.html",
        [pageHtml({ lang: current.lang, json: writeDocument(current), source: ownScript() })],
        "text/html",
      );
    const toggle = () => {
      [this.#includeData, this.#made, this.#status] = [!this.#includeData, null, () => ""];
      this.#changed();
    };
    return html`<details class="share">
      <summary>${share.title}</summary>
      ${
        current && hasOwnData(current.spec)
          ? html`<label class="tick"><input type="checkbox" name="includeData" .checked=${this.#includeData} @change=${toggle}>${share.includeData}</label>`
          : nothing
      }
      <div class="buttons">
        ${button(share.copyLink, () => current && this.#make(current, "link", sections), unusable)}
        ${button(share.saveFile, save, unusable)}
        ${button(share.embed, () => current && this.#make(current, "snippet", sections), unusable)}
      </div>
      <p class="note" role="status">${this.#status(words) || nothing}</p>
      ${made ? html`<label class="wide"><span>${share[made.kind]}</span><textarea name=${made.kind} readonly rows="4" .value=${made.text}></textarea></label>` : nothing}
      ${
        made?.kind === "snippet"
          ? html`<p class="note">${share.embedHelp} ${button(share.saveScript, () => download("poisson-lab.js", [ownScript()], "text/javascript"))}</p>
              <p class="note">${share.widgetHelp} ${button(share.saveWidget, () => download("poisson-lab-widget.js", [ownScript(), widgetSource], "text/javascript"))}</p>`
          : html`<p class="note">${share.fileHelp}</p>`
      }
    </details>`;
  }
}
