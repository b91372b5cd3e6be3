// <poisson-figure>: one figure or table, for a lecturer's own page.
import { css, html, nothing } from "lit";
import { InputError } from "../api/input-error.js";
import { remedies } from "../controls/problems.js";
import { figureView } from "../display/figure-view.js";
import { figureAttributes, readFigure } from "./figure-options.js";
import { StyledElement } from "./styled-element.js";

export class PoissonFigure extends StyledElement {
  static ownAttributes = figureAttributes;
  static styles = [
    ...StyledElement.styles,
    css`:host { margin-block: 1em; } .lab { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); height: 100%; }`,
  ];

  /** @type {{ initial: unknown, read: ReturnType<typeof readFigure> | InputError } | null} */
  #known = null;

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    this.#known = null;
    super.attributeChangedCallback(name, before, value);
  }

  get #read() {
    const { initial } = this.lab;
    try {
      if (this.#known?.initial !== initial) this.#known = { initial, read: readFigure(this, this.lab) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#known = { initial, read: error };
    }
    return this.#known.read;
  }

  get ownProblem() {
    const read = this.#read;
    // A refused spec is the first thing to mend, and may be why a control does not apply.
    const hidden = read instanceof InputError && read.field === "controls" && this.store.status.problem;
    return read instanceof InputError && !hidden ? read.problem : super.ownProblem;
  }

  get showsData() {
    const read = this.#read;
    if (super.showsData || read instanceof InputError) return super.showsData;
    const { curves } = read.options;
    return curves ? curves.some((name) => !name.startsWith("prior") && name !== "interval") : !read.figure.beforeData;
  }

  render() {
    const { lab, store, problemText } = this;
    const read = this.#read;
    const drawable = !(read instanceof InputError) && !this.cannotRun;
    const { problem } = store.status;
    const way = problem && !this.attributeProblem ? remedies(lab, problem) : nothing;
    const stale = store.outOfDate && store.results ? ` ${lab.words.page.outOfDate}` : "";
    const text = problemText && html`${problemText}${stale} ${way}`;
    return this.themed(html`${drawable ? figureView(lab, read.figure, read.options) : html`<div><slot></slot></div>`}
      <p class="problem ${drawable ? "over" : ""}" part="problem" role="alert">${text || nothing}</p>`);
  }

  async updated() {
    const read = this.#read;
    const inner = /** @type {HTMLElement} */ (this.renderRoot.querySelector(".lab"));
    inner.style.height = read instanceof InputError || read.height === null ? "" : `${read.height}px`;
    await super.updated();
  }
}
