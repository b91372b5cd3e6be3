// <poisson-lab>: some sections over one store.
import { html, noChange, nothing } from "lit";
import { isNear, stopWatching } from "../display/nearness.js";
import { languageFor } from "../i18n/index.js";
import { sections } from "../sections/index.js";
import { LocalState } from "../state/local-state.js";
import { bar, messages, sectionList } from "./layout.js";
import { namesIn, stranger } from "./names.js";
import { Page } from "./page.js";
import { StyledElement } from "./styled-element.js";

/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Section } from "../sections/index.js" */

export class PoissonLab extends StyledElement {
  static ownAttributes = ["sections"];

  #local = new LocalState(() => this.requestUpdate());
  /** @type {Page | null} */
  #page = null;
  /** What each section's text asked for when it was last rendered. @type {Map<Section, ViewName[]>} */
  #needs = new Map();
  /** @type {Set<Element>} */
  #watched = new Set();
  /** @type {Section[]} */
  #near = [];

  constructor() {
    super();
    for (const type of ["dragover", "drop"])
      this.addEventListener(type, (event) => this.#onDrag(/** @type {DragEvent} */ (event)));
  }

  /** The whole page's language is its document's. @param {string} tag */
  setLanguage(tag) {
    document.documentElement.lang = languageFor(tag) ?? this.language;
    this.removeAttribute("lang");
  }

  /** @param {AbortSignal} signal */
  joined(signal) {
    if (this.hasAttribute("page")) this.#page ??= new Page(this);
    this.#page?.connect(signal);
    signal.addEventListener("abort", () => {
      for (const element of this.#watched) stopWatching(element);
      this.#watched.clear();
    });
  }

  get #names() {
    return namesIn(this.getAttribute("sections"));
  }

  get #sections() {
    const names = this.#names;
    return names.length === 0 ? sections : names.flatMap((name) => sections.filter((section) => section.name === name));
  }

  get showsData() {
    return super.showsData || this.#sections.some(({ beforeData }) => !beforeData);
  }

  get ownProblem() {
    return (
      stranger(
        "sections",
        this.#names,
        sections.map(({ name }) => name),
      ) ?? super.ownProblem
    );
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files") || !this.#sections.some(({ name }) => name === "sample")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) this.store.entry.open(file);
  }

  render() {
    const { lab } = this;
    const local = this.#local;
    const hasBar = this.#names.length === 0;
    /** @param {Section} section */
    const content = (section) => {
      // What nobody is looking at can wait for the end of a drag.
      if (lab.store.gesture.underWay && this.#needs.has(section) && !this.#near.includes(section)) return noChange;
      /** @type {ViewName[]} */
      const needs = [];
      this.#needs.set(section, needs);
      return section.render({ ...lab, shared: lab, hasBar, local, need: (views) => needs.push(...views) });
    };
    const body = html`<div class="top ${hasBar ? "barred" : ""}">${hasBar ? bar(lab, local) : nothing}${messages(lab, this.problemText)}</div>
      ${sectionList(this.#sections, lab, hasBar ? local : null, content)}`;
    if (!this.#page) return this.themed(body);
    const onShow = this.#open.filter(({ name }) => name !== "about").map(({ name }) => name);
    return this.themed(html`${this.#page.header(lab, onShow)}<main>${body}</main>`);
  }

  get #open() {
    const folds = this.#names.length === 0;
    return this.#sections.filter(({ name, advanced }) => !(advanced && folds) || this.#local.unfolded.has(name));
  }

  async updated() {
    if (!this.isConnected) return;
    const open = this.#open;
    const near = open.filter(({ name }) => {
      const element = /** @type {Element} */ (this.renderRoot.querySelector(`#${name}`));
      this.#watched.add(element);
      return isNear(element, () => this.requestUpdate());
    });
    if (this.store.gesture.underWay && near.some((section) => !this.#near.includes(section))) this.requestUpdate();
    this.#near = near;
    const needsOf = (/** @type {Section[]} */ some) => some.flatMap((section) => this.#needs.get(section) ?? []);
    this.want(needsOf(near), needsOf(open));
    this.#page?.address.changed();
    await super.updated();
  }
}
