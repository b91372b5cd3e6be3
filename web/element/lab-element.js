// <poisson-lab>: some sections over one store.
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { assembleResult } from "../api/result.js";
import { parseSpec } from "../api/spec.js";
import { colours } from "../figures/palette.js";
import { fill } from "../i18n/format.js";
import { languageFor, languages } from "../i18n/index.js";
import { sections } from "../sections/index.js";
import { applyAttributes, attributeFor, specAttributes, withoutAttribute } from "./attributes.js";
import controlStyles from "./controls.css?inline";
import { addMathFont, hostLanguage, isDark, watchLanguage } from "./host.js";
import { bar, labelOf, messages, sectionList, viewsOf } from "./layout.js";
import { LocalState } from "./local-state.js";
import { isNear, stopWatching } from "./nearness.js";
import { Page } from "./page.js";
import { Store } from "./store.js";
import textStyles from "./text.css?inline";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Problem } from "../api/input-error.js" */
/** @import { SpecInput } from "../api/types.js" */
/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Lab, Results } from "../sections/index.js" */
/** @import { FigureElement } from "./figure-element.js" */

/** @param {Record<string, string>} hues */
const variables = (hues) =>
  Object.entries(hues)
    .map(([name, hex]) => `--${name}:${hex};`)
    .join("");
const palettes = `.lab{${variables(colours.light)}} @media screen{.dark{${variables(colours.dark)}}}`;
/** Printing cannot wait for the worker, so the page fetches the figures' numbers once it has been still this long. */
const printReadyMilliseconds = 1500;

export class PoissonLab extends LitElement {
  static styles = [textStyles, controlStyles, palettes].map(unsafeCSS);

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class through which its getter is called.
    return [...super.observedAttributes, "lang", "sections", "link", ...specAttributes];
  }

  store = new Store();
  /** The views that the sections near the screen need. @type {ViewName[]} */
  wanted = [];

  #local = new LocalState(() => this.requestUpdate());
  /** @type {Page | null} */
  #page = null;
  #connection = new AbortController();
  /** @type {string | null} */
  #link = null;
  /** Attributes that have yet to write to the spec. @type {Set<string>} */
  #unapplied = new Set();
  #attributesChanged = false;
  /** @type {Set<Element>} */
  #watched = new Set();
  /** @type {import("../sections/index.js").Section[]} */
  #near = [];
  #dark = false;
  /** @type {unknown} */
  #announced = null;
  /** The spec whose off-screen figures are wanted too. @type {unknown} */
  #printable = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #printTimer;

  constructor() {
    super();
    // Hosts bind single keys to search and to turning the page, and cannot see that these were typed in a field.
    for (const type of ["keydown", "keyup", "keypress"]) {
      this.addEventListener(type, (event) => {
        const { key, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
        if (!ctrlKey && !metaKey && key !== "Tab" && key !== "Escape") event.stopPropagation();
      });
    }
    // A script may have set the property before this class was defined.
    if (Object.hasOwn(this, "spec")) {
      const { spec } = this;
      delete (/** @type {{ spec?: unknown }} */ (this).spec);
      queueMicrotask(() => (this.spec = spec));
    }
  }

  /** With every default filled in. Setting it replaces the whole spec. @returns {SpecInput} */
  get spec() {
    this.#applyAttributes();
    return this.store.spec;
  }

  set spec(spec) {
    this.#applyAttributes();
    this.#unapplied.clear();
    this.store.attempt(() => parseSpec(spec));
  }

  get language() {
    return hostLanguage(this);
  }

  /** The whole page's language is its document's. @param {string} tag */
  setLanguage(tag) {
    document.documentElement.lang = languageFor(tag) ?? this.language;
    this.removeAttribute("lang");
  }

  /** @param {string} name @param {string | null} _before @param {string | null} value */
  attributeChangedCallback(name, _before, value) {
    if (specAttributes.includes(name) && value !== null) this.#unapplied.add(name);
    if (specAttributes.includes(name) && value === null && !this.#link) {
      const [spec, toRewrite] = withoutAttribute(this.store.spec, this.hasAttribute("spec") ? "spec" : name);
      this.store.write(spec);
      for (const other of toRewrite) this.#unapplied.add(other);
    }
    if (specAttributes.includes(name) || name === "link") {
      this.#attributesChanged = true;
      queueMicrotask(() => this.#applyAttributes());
    }
    this.requestUpdate();
  }

  #applyAttributes() {
    if (!this.#attributesChanged) return;
    this.#attributesChanged = false;
    const link = this.getAttribute("link") || null;
    if (link !== this.#link) this.#relink(link);
    const present = Object.fromEntries(
      specAttributes.flatMap((name) => (this.hasAttribute(name) ? [[name, String(this.getAttribute(name))]] : [])),
    );
    const changed = [...this.#unapplied].filter((name) => name in present);
    const write = () => applyAttributes(this.store.spec, present, changed, { shared: link !== null });
    // Those of a refused batch stay, and write together with its correction.
    if (changed.length === 0 || this.store.attempt(write, true)) this.#unapplied.clear();
  }

  /** @param {string | null} link */
  #relink(link) {
    const { spec } = this.store;
    this.store.leave(this);
    this.store = Store.for(link, spec);
    this.#link = link;
    if (link) this.#unapplied = new Set(specAttributes);
    if (this.isConnected) this.store.join(this);
  }

  connectedCallback() {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addMathFont();
    watchLanguage(() => this.requestUpdate(), signal);
    addEventListener("beforeprint", () => this.#figures().map((figure) => figure.draw()), { signal });
    this.#dark = isDark(this);
    this.#applyAttributes();
    if (this.#link) this.store = Store.for(this.#link, this.store.spec);
    if (this.hasAttribute("page")) this.#page ??= new Page(this);
    this.#page?.connect(signal);
    this.store.join(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#local.pause();
    clearTimeout(this.#printTimer);
    for (const element of this.#watched) stopWatching(element);
    this.#watched.clear();
    this.store.leave(this);
  }

  #figures() {
    return /** @type {FigureElement[]} */ ([...this.renderRoot.querySelectorAll("poisson-lab-figure")]);
  }

  get #sectionNames() {
    return [
      ...new Set(
        this.getAttribute("sections")
          ?.toLowerCase()
          .match(/[^\s,]+/g),
      ),
    ];
  }

  get #sections() {
    const names = this.#sectionNames;
    return names.length === 0 ? sections : names.flatMap((name) => sections.filter((section) => section.name === name));
  }

  /** @returns {Lab} */
  get #lab() {
    const words = languages[this.language];
    const { store } = this;
    return {
      words,
      store,
      spec: store.spec,
      hasBar: this.#sectionNames.length === 0,
      local: this.#local,
      labelOf: (path) => labelOf(words, path),
    };
  }

  /** @param {Lab} lab @returns {{ problem: Problem, label: string } | null} */
  #trouble({ words, store, labelOf }) {
    const attribute = (/** @type {string} */ name) => fill(words.page.attribute, { name });
    /** @type {(name: string, value: string, choices: string[]) => { problem: Problem, label: string }} */
    const unknown = (name, value, choices) => ({
      problem: { code: "unknownChoice", choices },
      label: `${attribute(name)}, ${value}`,
    });
    const known = sections.map(({ name }) => String(name));
    const stranger = this.#sectionNames.find((name) => !known.includes(name));
    if (stranger) return unknown("sections", stranger, known);
    if (this.lang && !languageFor(this.lang)) return unknown("lang", this.lang, Object.keys(languages));
    const { problem } = store;
    if (!problem) return null;
    const field = problem.field ?? "";
    if (!store.fromAttribute) return { problem, label: labelOf(field) };
    const name = attributeFor(field);
    const inSpec = this.hasAttribute("spec") && !this.hasAttribute(name);
    return { problem, label: inSpec ? `${attribute("spec")}, ${field}` : attribute(name) };
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files") || !this.#sections.some(({ name }) => name === "sample")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) this.store.entry.open(file);
  }

  #onRecolour() {
    this.#dark = isDark(this);
    this.requestUpdate();
  }

  render() {
    const lab = this.#lab;
    const { store } = this;
    const { shown, views } = store;
    const results =
      shown && views.sample && this.#page?.address.ready !== false
        ? /** @type {Results} */ ({ ...lab, shown, views })
        : null;
    const body = html`<div class="top ${lab.hasBar ? "barred" : ""}">${lab.hasBar ? bar(lab) : nothing}${messages(lab, this.#trouble(lab))}</div>
      ${sectionList(this.#sections, lab, results, this.#near)}`;
    const onShow = this.#sections.filter(
      ({ name, advanced }) => name !== "about" && (!advanced || this.#local.unfolded.has(name)),
    );
    // The probe's colour transition ends whenever the inherited colour has changed, and its animation whenever it is
    // shown again: a host may switch themes while it hides us.
    return html`<div lang=${this.language} @dragover=${this.#onDrag} @drop=${this.#onDrag}
      class="lab ${this.#dark ? "dark" : "light"} ${store.outOfDate ? "out-of-date" : ""} ${store.busy && !store.progress ? "busy" : ""}">
      <span class="probe" @transitionend=${this.#onRecolour} @animationend=${this.#onRecolour}></span>
      ${
        this.#page
          ? html`${this.#page.header(
              lab,
              onShow.map(({ name }) => name),
            )}<main>${body}</main>`
          : body
      }
    </div>`;
  }

  updated() {
    if (!this.isConnected) return;
    const { store } = this;
    const lab = this.#lab;
    const open = this.#sections.filter(
      ({ name, advanced }) => !(advanced && lab.hasBar) || this.#local.unfolded.has(name),
    );
    const near = open.filter(({ name }) => {
      const element = /** @type {Element} */ (this.renderRoot.querySelector(`#${name}`));
      this.#watched.add(element);
      return isNear(element, () => this.requestUpdate());
    });
    if (store.hurried && near.some((section) => !this.#near.includes(section))) this.requestUpdate();
    this.#near = near;
    if (!near.some(({ name }) => name === "metropolis")) this.#local.pause();
    const nearViews = near.flatMap((section) => viewsOf(section, lab));
    this.wanted = this.#printable === store.spec ? open.flatMap((section) => viewsOf(section, lab)) : nearViews;
    store.refresh();
    this.#page?.address.changed();

    if (store.busy || store.outOfDate || store.shown === this.#announced || this.#page?.address.ready === false) return;
    if (!store.cancelled && nearViews.every((view) => store.current.has(view))) this.#announce();
  }

  async #announce() {
    const { shown, views } = this.store;
    if (!shown) return;
    this.#announced = shown;
    const detail = assembleResult(/** @type {Views} */ (views));
    await Promise.all(this.#figures().map((figure) => figure.updateComplete));
    this.dispatchEvent(new CustomEvent("result", { detail, bubbles: true, composed: true }));
    if (!this.#page) return;
    clearTimeout(this.#printTimer);
    this.#printTimer = setTimeout(() => {
      this.#printable = shown;
      this.requestUpdate();
    }, printReadyMilliseconds);
  }
}
