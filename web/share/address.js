// Keeps the whole page's settings in its URL. Only the page has one of these; an embedded element leaves the URL alone.
import { InputError } from "../api/input-error.js";
import { parseSpec } from "../api/spec.js";
import { hasOwnData, readDocument, withoutOwnData } from "./document.js";
import { fromFragment, isLink, toFragment } from "./link.js";
import { savedDocumentId } from "./page-html.js";
import { recall, remember } from "./tab-memory.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Store } from "../element/store.js" */
/** @import { Document } from "./document.js" */

/** A drag of a slider becomes one history entry. */
const settleMilliseconds = 300;

export class Address {
  /** Why the page does not show what the link or the last visit held. @type {Problem | "withheld" | "notKept" | null} */
  notice = null;
  /** Until then the page shows no results, lest the chapter's be taken for the link's. */
  ready = false;

  #host;
  /** What the current history entry stands for. @type {unknown[]} */
  #recorded = [];
  #justOpened = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Document | null} */
  #start = null;

  /** @param {{ store: Store, language: string, setLanguage(tag: string): void, requestUpdate(): void }} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    addEventListener("popstate", () => this.#open(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#open();
  }

  /** @param {Address["notice"]} notice */
  tell(notice) {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  /** What the page holds now, unless that is wrong. @returns {Document | null} */
  get document() {
    const { shown } = this.#host.store;
    return (
      shown && {
        spec: shown,
        lang: this.#host.language,
        ...(this.notice === "withheld" && !hasOwnData(shown) && { withheld: true }),
      }
    );
  }

  async #open() {
    const { store } = this.#host;
    clearTimeout(this.#timer);
    this.#start ??= { spec: store.spec, lang: this.#host.language };
    const fragment = location.hash;
    const saved = document.getElementById(savedDocumentId)?.textContent;
    let opened = this.#start;
    /** @type {Address["notice"]} */
    let notice = null;
    try {
      if (isLink(fragment)) opened = await fromFragment(fragment);
      else if (saved) opened = readDocument(saved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notice = error.problem;
    }
    const memory = await recall(history.state);
    if (fragment !== location.hash) return;
    const { spec, lang, withheld } = opened;
    if (withheld && !(memory && hasOwnData({ ...spec, ...memory }))) notice = "withheld";
    store.write(memory ? { ...spec, data: memory.data, groups: memory.groups } : spec);
    if (memory?.typed) store.entry.restore(memory.typed);
    this.#host.setLanguage(lang);
    [this.ready, this.#justOpened, this.#recorded] = [true, true, []];
    this.tell(notice);
  }

  /** Call after every change. */
  changed() {
    const { store, language } = this.#host;
    if (!this.ready || (store.busy && !store.progress)) return;
    const fromLink = this.#justOpened && store.problem?.field;
    this.#justOpened &&= !store.shown || store.shown !== store.spec || Boolean(fromLink);
    if (fromLink) {
      // The link had the right shape, but values that the core refuses.
      this.#justOpened = false;
      store.write(parseSpec({}));
      return this.tell({ code: "linkDamaged" });
    }
    if (this.notice === "withheld" && store.shown && hasOwnData(store.shown)) this.tell(null);
    const state = [store.shown, language, store.entry.mode === "typed" && store.entry.drafts.typed.source];
    if (this.#justOpened || state.every((part, i) => part === this.#recorded[i])) return;
    const first = this.#recorded.length === 0;
    this.#recorded = state;
    if (first) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#record(), settleMilliseconds);
  }

  async #record() {
    const current = this.document;
    if (!current) return;
    const { entry } = this.#host.store;
    const { data, groups } = current.spec;
    const fragment = await toFragment(withoutOwnData(current));
    const typed = entry.mode === "typed" ? { ...entry.drafts.typed } : null;
    try {
      const state = await remember({ data, groups, typed }).catch(() => this.tell("notKept"));
      history[fragment === location.hash ? "replaceState" : "pushState"](state, "", fragment);
    } catch {
      // A sandboxed frame may not touch its history.
      if (hasOwnData(current.spec)) this.tell("notKept");
    }
  }
}
