// What the elements share: a spec from attributes or a property, a link, a language and the `result` event.
import { LitElement } from "lit";
import { InputError } from "../api/input-error.js";
import { assembleRegression, assembleResult } from "../api/result.js";
import { parseSpec } from "../api/spec.js";
import { problemText } from "../controls/problems.js";
import { languageFor, languages } from "../i18n/index.js";
import { allRendered, inTurn } from "../turns.js";
import { applyAttributes, dataAttributes, specAttributes, withoutAttribute } from "./attributes.js";
import { attributesIn, messageForAuthor } from "./blame.js";
import { hostLanguage, watchLanguage } from "./host.js";
import { Link } from "./link.js";
import { meantBy } from "./names.js";

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec, SpecInput } from "../api/types.js" */
/** @import { Lab } from "../controls/lab.js" */
/** @import { ViewName } from "../engine/protocol.js" */

/** After these nothing will ever be computed, and the host's own fallback is better than none. */
const hopeless = ["workerBlocked", "wasmBlocked", "oldBrowser"];

/** Those whose attributes have yet to be looked at. @type {Set<SpecElement>} */
const unsettled = new Set();

export class SpecElement extends LitElement {
  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: it is called once for each kind of element, which has its own.
    return [...super.observedAttributes, "lang", "link", ...specAttributes, ...this.ownAttributes];
  }

  /** @type {string[]} */
  static ownAttributes = [];

  /** @type {ViewName[]} */
  urgent = [];
  /** @type {ViewName[]} */
  rest = [];

  /** @type {Problem | null} */
  mistake = null;
  /** Otherwise its first render gives it its height. */
  growsInSteps = false;

  /** @type {Link | undefined} */
  #linkSoFar;
  /** @type {string | null} */
  #linkName = null;
  #joined = false;
  /** Attributes that have yet to write to the spec. @type {Set<string>} */
  #unapplied = new Set();
  /** The attributes of which it has been told. @type {Set<string>} */
  #heard = new Set();
  #connection = new AbortController();
  /** @type {Lab | null} */
  #lab = null;
  /** @type {unknown} */
  #announced = null;
  #nextFrame = 0;

  constructor() {
    super();
    // A misspelt attribute is not among those observed.
    new MutationObserver((changes) => {
      if (changes.some(({ attributeName }) => this.#meantBy(String(attributeName)))) this.#unsettle();
    }).observe(this, { attributes: true });
    // A script may have set the property before this class was defined.
    if (Object.hasOwn(this, "spec")) {
      const { spec } = this;
      delete (/** @type {{ spec?: unknown }} */ (this).spec);
      queueMicrotask(() => (this.spec = spec));
    }
  }

  static #settleAll() {
    // A browser upgrades one kind of element after another, but the latest to write must be the last in the page.
    const fresh = [...unsettled].filter((element) => !element.#joined && element.isConnected);
    fresh.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1));
    const all = new Set([...fresh, ...unsettled]);
    unsettled.clear();
    for (const element of all) element.#settle();
  }

  /** Made only when asked for, since most of a page's elements join another's. */
  get shared() {
    this.#linkSoFar ??= new Link();
    return this.#linkSoFar;
  }

  get store() {
    return this.shared.store;
  }

  /** With every default filled in. Setting it replaces the whole spec. @returns {SpecInput} */
  get spec() {
    SpecElement.#settleAll();
    return this.store.spec;
  }

  set spec(spec) {
    SpecElement.#settleAll();
    this.#unapplied.clear();
    this.#write(() => parseSpec(spec));
  }

  get language() {
    return hostLanguage(this);
  }

  /** The same object for as long as the language and the link are. @returns {Lab} */
  get lab() {
    const link = this.shared;
    const { language } = this;
    if (this.#lab?.store === link.store && this.#lab.language === language) return this.#lab;
    this.#lab = {
      words: languages[language],
      language,
      store: link.store,
      ownPage: this.hasAttribute("page"),
      get spec() {
        return link.store.spec;
      },
      get initial() {
        return link.initial;
      },
      get moreDigits() {
        return link.store.document.moreDigits;
      },
      get hasSample() {
        return link.hasSample;
      },
    };
    return this.#lab;
  }

  /** Whether it puts the data, or anything that follows from them, before the reader. */
  get showsData() {
    return dataAttributes.some((name) => this.hasAttribute(name));
  }

  get cannotRun() {
    return hopeless.includes(this.store.status.problem?.code ?? "");
  }

  /** @param {Problem} problem */
  takeBlame(problem) {
    const names = attributesIn(this, problem);
    if (names.length === 0) return;
    // They write again with the next change, which would otherwise pass for their correction.
    for (const name of names) this.#unapplied.add(name);
    this.mistake = problem;
    this.shared.review();
  }

  /** What is wrong with an attribute that is no part of the spec. @returns {Problem | null} */
  get ownProblem() {
    return this.lang && !languageFor(this.lang)
      ? { code: "unknownChoice", field: "lang", value: this.lang, choices: Object.keys(languages) }
      : null;
  }

  /** Empty if all is well. @returns {string} */
  get problemText() {
    const { problem } = this.store.status;
    return this.attributeProblem || (problem ? problemText(this.lab, problem) : "");
  }

  /** @returns {string} */
  get attributeProblem() {
    return messageForAuthor(this, this.shared);
  }

  /** @param {string} name @param {string | null} _before @param {string | null} value */
  attributeChangedCallback(name, _before, value) {
    this.#heard.add(name);
    if (specAttributes.includes(name) && value !== null) this.#unapplied.add(name);
    if (specAttributes.includes(name) && value === null) {
      const [spec, toRewrite] = withoutAttribute(this.store.spec, this.hasAttribute("spec") ? "spec" : name);
      this.#write(() => (this.#linkName ? this.store.spec : spec));
      if (!this.#linkName) for (const other of toRewrite) this.#unapplied.add(other);
    }
    this.#unsettle();
  }

  #unsettle() {
    unsettled.add(this);
    queueMicrotask(() => SpecElement.#settleAll());
    this.requestUpdate();
  }

  #settle() {
    // A parser tells of a tag's attributes one at a time, with microtasks between, but they must write together.
    if (specAttributes.some((key) => this.hasAttribute(key) && !this.#heard.has(key))) return;
    const name = this.getAttribute("link") || null;
    const joining = this.isConnected && !this.#joined;
    if (name !== this.#linkName || (joining && name)) {
      this.#leave();
      this.#linkSoFar = Link.for(name, this.#linkSoFar);
      if (name && name !== this.#linkName) this.#unapplied = new Set(specAttributes);
      this.#linkName = name;
    }
    if (this.isConnected && !this.#joined) this.#join();
    const present = Object.fromEntries(
      specAttributes.flatMap((key) => (this.hasAttribute(key) ? [[key, String(this.getAttribute(key))]] : [])),
    );
    const changed = [...this.#unapplied].filter((key) => key in present);
    // Those of a refused batch stay, and write together with its correction.
    const slip = this.#slip;
    const apply = () => {
      if (slip) throw new InputError(slip);
      return applyAttributes(this.store.spec, present, changed, { shared: name !== null });
    };
    if ((changed.length === 0 && !slip && !this.#hasSlipped) || this.#write(apply)) this.#unapplied.clear();
    this.store.notify();
  }

  /** @param {string} attribute */
  #meantBy(attribute) {
    return meantBy(attribute, /** @type {typeof SpecElement} */ (this.constructor).observedAttributes);
  }

  /** An attribute that would be ignored, though it was plainly meant as one of ours. @returns {Problem | undefined} */
  get #slip() {
    return this.getAttributeNames().flatMap((field) => {
      const meant = this.#meantBy(field);
      return meant ? { code: "misspelt", field, choices: [meant] } : [];
    })[0];
  }

  get #hasSlipped() {
    return this.mistake?.code === "misspelt";
  }

  /** Writes the spec that `make` returns, or shows the InputError that it throws. @param {() => Spec} make */
  #write(make) {
    try {
      this.shared.write(this, make());
      this.mistake = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.mistake = error.problem;
    }
    this.shared.review();
    return this.mistake === null;
  }

  #join() {
    this.#joined = true;
    this.#connection = new AbortController();
    this.shared.members.add(this);
    this.shared.review();
    // So that the first order names the views that are on screen, and they need not wait for a run.
    if (!this.store.results) this.store.waitFor(allRendered());
    this.store.watch(this);
    watchLanguage(() => this.requestUpdate(), this.#connection.signal);
    this.joined(this.#connection.signal);
  }

  /** Called once it is in a page and has its store. @param {AbortSignal} _signal Ends when it leaves either. */
  joined(_signal) {}

  #leave() {
    if (!this.#joined) return;
    this.#joined = false;
    this.#connection.abort();
    this.shared.leave(this);
    this.store.unwatch(this);
  }

  connectedCallback() {
    super.connectedCallback();
    this.#unsettle();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#leave();
  }

  storeChanged() {
    const { gesture, results, spec } = this.store;
    cancelAnimationFrame(this.#nextFrame);
    // In a drag the reply mostly comes before the next frame, and one render then serves for the move and for it.
    if (gesture.underWay && results?.shown !== spec)
      this.#nextFrame = requestAnimationFrame(() => this.requestUpdate());
    else this.requestUpdate();
  }

  scheduleUpdate() {
    return inTurn(() => super.scheduleUpdate(), this.hasUpdated || this.growsInSteps ? "usual" : "givesHeight");
  }

  willUpdate() {
    SpecElement.#settleAll();
  }

  /** @param {ViewName[]} urgent @param {ViewName[]} rest */
  want(urgent, rest) {
    const more = urgent.some((view) => !this.urgent.includes(view)) || rest.some((view) => !this.rest.includes(view));
    [this.urgent, this.rest] = [urgent, rest];
    if (more) this.store.ask();
  }

  /** False while some of what it shows has yet to be built. */
  get isBuilt() {
    return true;
  }

  /** The results, once they are whole and not yet announced. */
  get #news() {
    const { store } = this;
    const finished = this.#joined && this.isBuilt && !store.busy && !store.outOfDate && store.status.state === "done";
    return finished && store.results?.shown !== this.#announced ? store.results : null;
  }

  async updated() {
    if (!this.#news) return;
    const figures = /** @type {LitElement[]} */ ([...this.renderRoot.querySelectorAll("poisson-lab-figure")]);
    // An update can bring on one more, as when a figure finds itself on screen.
    while (figures.some((figure) => figure.isUpdatePending))
      await Promise.all(figures.map((figure) => figure.updateComplete));
    const results = this.#news;
    if (!results) return;
    this.#announced = results.shown;
    const { regressionModel, regressionFit } = results.views;
    const regression =
      regressionModel?.design &&
      regressionFit &&
      assembleRegression(regressionModel.design, regressionFit, [], results.shown.priors);
    this.dispatchEvent(
      new CustomEvent("result", {
        detail: { ...assembleResult(/** @type {Views} */ (results.views)), ...(regression && { regression }) },
        bubbles: true,
        composed: true,
      }),
    );
  }
}
