// A figure's one menu: its downloads, the lock on its axes and, on our own page, its snippet.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { copyText } from "../export/clipboard.js";
import { savePng, saveSvg } from "../export/figure.js";
import { fill } from "../i18n/format.js";

/** @import { Words } from "../i18n/index.js" */

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {(() => import("../export/figure.js").Exportable) | null} exportable
 * @property {{ locked: boolean, toggle(): void } | null} lock
 * @property {{ hasOwnData: boolean, write(withData: boolean): string } | null} snippet
 */

/** @param {string} outline On a square of 16. */
export const icon = (outline) => html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${outline}></path></svg>`;

export class FigureMenu {
  #open = false;
  /** Whether the snippet on show has the user's data, and whether it reached the clipboard. @type {{ withData: boolean, copied: boolean } | null} */
  #made = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {boolean} open */
  #show(open) {
    [this.#open, this.#made] = [open, null];
    this.#changed();
  }

  /** @param {NonNullable<Offer["snippet"]>} snippet @param {boolean} withData */
  async #copy(snippet, withData) {
    this.#made = { withData, copied: await copyText(snippet.write(withData)) };
    this.#changed();
  }

  /** @param {Words} words @param {NonNullable<Offer["snippet"]>} snippet */
  #snippet(words, snippet) {
    const made = this.#made;
    return html`${button(snippet.hasOwnData ? words.figure.copyWithoutData : words.figure.copySnippet, () => this.#copy(snippet, false))}
      ${snippet.hasOwnData ? button(words.figure.copyWithData, () => this.#copy(snippet, true)) : nothing}
      ${
        made
          ? html`<p role="status">${made.copied ? words.share.copied : words.share.selectToCopy} ${snippet.hasOwnData && !made.withData ? words.figure.dataLeftOut : nothing} ${words.figure.snippetHelp}</p>
        <textarea name="figure-snippet" aria-label=${words.share.snippet} readonly rows="4" .value=${snippet.write(made.withData)}></textarea>`
          : nothing
      }`;
  }

  /** @param {Words} words @param {Offer} offer */
  #items(words, { title, exportable, lock, snippet }) {
    /** @param {string} format @param {typeof saveSvg} save */
    const saving = (format, save) =>
      exportable &&
      html`<button type="button" aria-label=${fill(words.page.saveFigure, { format, title })} @click=${() => save(exportable())}>${fill(words.figure.save, { format })}</button>`;
    return html`<div class="menu-items">${saving("SVG", saveSvg)}${saving("PNG", savePng)}
      ${lock && html`<label class="tick"><input type="checkbox" name="lock" .checked=${lock.locked} @change=${lock.toggle}>${words.figure.lock}</label>`}
      ${snippet && this.#snippet(words, snippet)}
    </div>`;
  }

  /** @param {Words} words @param {Offer} offer */
  render(words, offer) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== "Escape" || !this.#open) return;
      event.preventDefault();
      /** @type {HTMLElement} */ (event.currentTarget).querySelector("button")?.focus();
      this.#show(false);
    };
    /** @param {FocusEvent} event */
    const onLeave = ({ currentTarget, relatedTarget }) => {
      if (this.#open && !(/** @type {Node} */ (currentTarget).contains(/** @type {Node} */ (relatedTarget))))
        this.#show(false);
    };
    // Safari does not focus a button that is clicked, but it does this box, which can then tell when it is left.
    return html`<div class="menu" tabindex="-1" @keydown=${onKey} @focusout=${onLeave}>
      <button type="button" class="tool" aria-expanded=${this.#open} aria-label=${fill(words.figure.menu, { title: offer.title })} @click=${() => this.#show(!this.#open)}>
        ${icon("M2.5 8h1M7.5 8h1M12.5 8h1")}</button>
      ${this.#open ? this.#items(words, offer) : nothing}
    </div>`;
  }
}
