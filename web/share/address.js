// Keeps the whole page's settings in its URL. Only the page has one of these; an embedded element leaves the URL alone.
import { InputError } from "../api/input-error.js";
import { parseSpec } from "../api/spec.js";
import { isEmpty } from "../examples.js";
import { hasOwnData, readDocument, withoutOwnData } from "./document.js";
import { fromFragment, isLink, toFragment } from "./link.js";
import { savedDocumentId } from "./page-html.js";
import { recall, remember } from "./tab-memory.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec } from "../api/types.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Document } from "./document.js" */

/** Changes closer together than this, such as a drag, share a history entry. */
const settleMilliseconds = 300;

export class Address {
  /** Why the page does not show what the link or the last visit held. @type {Problem | "notKept" | null} */
  notice = null;

  #ready = false;
  #host;
  /** @type {unknown[]} */
  #recorded = [];
  /** @type {Spec | null} */
  #opened = null;
  #withheld = false;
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
    // Lest the chapter's results be taken for the link's.
    this.#host.store.waitFor(this.#open());
  }

  /** @param {Address["notice"]} notice */
  tell(notice) {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  /** Which of the data that a link left out are still missing. */
  get missing() {
    const shown = this.#host.store.results?.shown;
    if (!this.#withheld || !shown) return null;
    return isEmpty(shown.data) ? "withheld" : shown.groups && isEmpty(shown.groups.a) ? "withheldGroups" : null;
  }

  /** What the page holds now. @returns {Document | null} */
  get document() {
    const shown = this.#host.store.results?.shown;
    return shown ? { spec: shown, lang: this.#host.language, ...(this.missing && { withheld: true }) } : null;
  }

  async #open() {
    const { store } = this.#host;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const before = store.spec;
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
    this.#withheld = Boolean(withheld) && !(memory && hasOwnData({ ...spec, ...memory }));
    this.#host.setLanguage(lang);
    // A script may have set a spec of its own in the meantime.
    if (store.spec === before) this.#show(memory ? { ...spec, data: memory.data, groups: memory.groups } : spec);
    if (memory) store.entry.restore(memory.entry).then(() => store.groupEntry.restore(memory.groupEntry));
    this.#ready = true;
    this.tell(notice);
  }

  /** What a history entry stands for. @param {Spec | null} spec */
  #stateOf(spec) {
    const { store, language } = this.#host;
    return [spec, language, store.entry.mode === "typed" && store.entry.drafts.typed.source];
  }

  /** Call after every change. */
  changed() {
    const { store } = this.#host;
    if (!this.#ready || (store.busy && !store.status.progress)) return;
    if (store.spec === this.#opened && store.status.problem?.field) {
      // The link had the right shape, but values that the core refuses.
      this.#show(parseSpec({}));
      return this.tell({ code: "linkDamaged" });
    }
    if (!store.results) return;
    const state = this.#stateOf(store.results.shown);
    if (state.every((part, i) => part === this.#recorded[i])) return;
    this.#recorded = state;

    // The first of a run of changes makes a history entry at once, and the last brings it up to date.
    const continuing = this.#timer !== undefined;
    if (!continuing) this.#record();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (continuing) this.#record({ replace: true });
    }, settleMilliseconds);
  }

  /** @param {Spec} spec */
  #show(spec) {
    this.#opened = spec;
    this.#host.store.write(spec);
    this.#recorded = this.#stateOf(spec);
  }

  async #record({ replace = false } = {}) {
    const current = this.document;
    if (!current) return;
    const { entry, groupEntry } = this.#host.store;
    const { data, groups } = current.spec;
    const fragment = await toFragment(withoutOwnData(current));
    try {
      const state = await remember({ data, groups, entry: entry.snapshot, groupEntry: groupEntry.snapshot }).catch(() =>
        this.tell("notKept"),
      );
      history[replace || fragment === location.hash ? "replaceState" : "pushState"](state, "", fragment);
    } catch {
      // A sandboxed frame may not touch its history.
      if (hasOwnData(current.spec)) this.tell("notKept");
    }
  }
}
