// What the whole page has beyond an embedded element: a heading, a language switch, its URL and the ways to share it.
import { html, nothing } from "lit";
import { button } from "../controls/fields.js";
import { explain } from "../i18n/explain.js";
import { languages } from "../i18n/index.js";
import { Address } from "../share/address.js";
import { ShareMenu } from "./share-menu.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { PoissonLab } from "./lab-element.js" */

export class Page {
  #host;
  #share;

  /** @param {PoissonLab} host */
  constructor(host) {
    this.#host = host;
    this.address = new Address(host);
    this.#share = new ShareMenu(() => host.requestUpdate());
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    this.address.connect(signal);
    const worker = this.#host.getAttribute("offline-worker");
    // Only a secure, unsandboxed page may have one; without it the page still works online.
    if (worker) (async () => navigator.serviceWorker.register(worker))().catch(() => {});
  }

  /** @param {Lab} lab @param {string[]} sections Those on show. */
  header(lab, sections) {
    const { words } = lab;
    const notice = this.address.notice ?? this.address.missing;
    const others = Object.entries(languages).filter(([tag]) => tag !== this.#host.language);
    const text = notice && (typeof notice === "string" ? words.page[notice] : explain(words.problems, notice));
    return html`<header>
      <div class="masthead">
        <h1>Poisson Lab</h1>
        ${others.map(([tag, { languageName }]) => html`<button lang=${tag} @click=${() => this.#host.setLanguage(tag)}>${languageName}</button>`)}
      </div>
      <p class="subtitle">${words.page.subtitle}</p>
      <p>${words.page.welcome}</p>
      <div role="alert">${text ? html`<p class="verdict caution">${text} ${!this.address.notice ? nothing : button(words.page.dismiss, () => this.address.tell(null))}</p>` : nothing}</div>
      ${this.#share.render(lab, this.address.document, sections)}
    </header>`;
  }
}
