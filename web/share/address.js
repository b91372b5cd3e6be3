// Opens what the whole page's URL, file or history entry holds, and keeps the URL a link to what is on show.
// An embedded element has none of this, and leaves the URL alone.
import { InputError } from "../api/input-error.js";
import { isEmpty } from "../examples.js";
import { blankDocument, isComparing, modelKeys } from "../state/document.js";
import { sameItems } from "../state/look-up.js";
import { fromShared, readDocument, toJson, toShared, withoutOwnData } from "./document.js";
import { fromFragment, isLink, toFragment } from "./link.js";
import { savedDocumentId } from "./page-html.js";
import { TabHistory } from "./tab-history.js";
import { isFramed } from "./tab-storage.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec } from "../api/types.js" */
/** @import { Document, Place } from "../state/document.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Shared } from "./document.js" */

/**
 * @typedef {object} Host
 * @property {Store} store
 * @property {string} language
 * @property {(name: string) => Partial<Place> | null} placeNamed
 * @property {() => void} opened
 * @property {() => void} requestUpdate
 */

/** @param {Spec} spec */
const observationsOf = ({ data, groups }) => [data, groups ?? null];

export class Address {
  /** Why the page does not show what the link or the last visit held. @type {Problem | "notKept" | "forgotten" | "dataOfFile" | null} */
  notice = null;
  ready = false;

  #host;
  #history;
  /** What the element's own attributes gave. @type {Document | undefined} */
  #start;
  /** @type {Shared | undefined} */
  #saved;
  /** A link's document, until the core has had its say. @type {Document | null} */
  #linked = null;
  /** What the URL was last written from, and as. @type {{ of: unknown[], fragment: string }} */
  #written = { of: [], fragment: "" };
  #openings = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#history = new TabHistory(host.store, () => this.tell("notKept"));
  }

  /** Resolves once the document is open. @param {AbortSignal} signal @param {Promise<unknown>} pause Before that. */
  connect(signal, pause) {
    const { store } = this.#host;
    addEventListener("popstate", () => this.#open(), { signal });
    signal.addEventListener("abort", () => {
      store.onEdit = () => {};
      this.#history.leave();
    });
    return this.#open(pause);
  }

  /** @param {Address["notice"]} notice */
  tell(notice) {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  /** Which of the data that a link left out are still missing. */
  get missing() {
    const { document, spec, readings } = this.#host.store;
    if (!document.withheld || readings.pending) return null;
    const ofGroups = spec.groups && isEmpty(spec.groups.a) && "withheldGroups";
    return (isEmpty(spec.data) && !isComparing(document) ? "withheld" : ofGroups) || null;
  }

  /** What the page shows, once the core has accepted it. @returns {Shared | null} */
  get shared() {
    const { store, language } = this.#host;
    if (store.results?.shown !== store.spec || store.readings.pending) return null;
    return { ...toShared(store.document, store.spec, language), ...(this.missing && { withheld: true }) };
  }

  /** What the URL and the file say. @param {string} fragment @returns {Promise<[Document, Address["notice"]]>} */
  async #named(fragment) {
    const start = this.#start ?? blankDocument();
    try {
      const json = document.getElementById(savedDocumentId)?.textContent;
      if (json) this.#saved ??= readDocument(json);
      const saved = this.#saved;
      if (!isLink(fragment))
        return [{ ...(saved ? fromShared(saved) : start), ...this.#host.placeNamed(fragment.slice(1)) }, null];
      const linked = { ...(await fromFragment(fragment)), progress: saved?.progress };
      if (!saved || !linked.withheld) return [fromShared(linked), null];
      // A saved file has the data that its own address leaves out.
      const { data, groups } = linked.spec;
      const spec = {
        ...linked.spec,
        ...(isEmpty(data) && Object.fromEntries(modelKeys.map((key) => [key, saved.spec[key]]))),
        naming: linked.spec.naming ?? saved.spec.naming,
        data: isEmpty(data) ? saved.spec.data : data,
        groups: groups && isEmpty(groups.a) ? (saved.spec.groups ?? groups) : groups,
      };
      return [fromShared({ ...linked, spec }), linked.asSaved ? null : "dataOfFile"];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [start, error.problem];
    }
  }

  /** @param {Promise<unknown>} [pause] */
  async #open(pause) {
    const { store } = this.#host;
    const [opening, before, fragment] = [++this.#openings, store.document, location.hash];
    this.#start ??= before;
    this.#history.leave();
    // Going to a section by its name, or to the address that is there already, makes an entry with no state.
    if (this.ready && !history.state && (!isLink(fragment) || fragment === this.#written.fragment)) {
      this.#written.of = [];
      store.edit(this.#host.placeNamed(fragment.slice(1)) ?? {}, { minor: true });
      return this.#host.opened();
    }
    await pause;
    const kept = await this.#history.recall(!this.ready).catch(() => undefined);
    const [document, notice] = kept ? [kept, null] : await this.#named(fragment);
    if (opening !== this.#openings) return;
    // A script may have set a spec of its own in the meantime.
    if (this.ready || store.document === before) store.open(document);
    // Back undoes an edit, but not an exercise that has been done since.
    const { progress } = before;
    if (this.ready && toJson(progress) !== toJson(document.progress) && Object.keys(progress).length > 0)
      store.open({ ...document, progress });
    this.#linked = kept ? null : document;
    this.#written = { of: [], fragment };
    if (!kept) this.#history.markOpened();
    store.onEdit = (action) => this.#history.record(action);
    if (store.document !== document || !history.state) this.#history.record({ minor: true });
    this.ready = true;
    this.tell(kept === undefined ? "forgotten" : notice);
    this.#host.opened();
  }

  /** Call after every change. It only ever rewrites the present entry's URL. */
  async changed() {
    const { store, language } = this.#host;
    if (!this.ready || store.gesture.underWay) return;
    if (store.document === this.#linked && !store.busy && store.status.problem?.field) {
      // The link had the right shape, but values that the core refuses.
      this.#linked = null;
      store.open(blankDocument());
      return this.tell({ code: "linkDamaged" });
    }
    this.#history.settle();
    const of = [store.document, store.spec, language];
    const shared = !sameItems(of, this.#written.of) && this.shared;
    if (!shared || isFramed() || !this.#history.upToDate) return;
    this.#written.of = of;
    const saved = this.#saved && observationsOf(this.#saved.spec);
    const asSaved =
      saved && observationsOf(shared.spec).every((part, i) => part === saved[i] || toJson(part) === toJson(saved[i]));
    const fragment = await toFragment({ ...withoutOwnData(shared), ...(asSaved && { asSaved }) });
    if (this.#written.of !== of || store.document !== of[0] || fragment === location.hash) return;
    this.#written.fragment = fragment;
    this.#history.readdress(fragment);
  }
}
