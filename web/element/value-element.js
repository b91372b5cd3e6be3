// <poisson-value>: a live number that is plain text in the lecturer's sentence.
import { fromCore } from "../api/outcome.js";
import { labelOf } from "../controls/lab.js";
import { quantities, quantityText } from "../exercises/quantities.js";
import { explain } from "../i18n/explain.js";
import { parseNumber } from "../i18n/numbers.js";
import { lookUp } from "../state/look-up.js";
import { stranger } from "./names.js";
import { SpecElement } from "./spec-element.js";

const mostDecimals = 15;

export class PoissonValue extends SpecElement {
  static ownAttributes = ["of", "digits"];

  /** Whether `title` holds a message of ours. */
  #titled = false;

  // It writes its own text, which thereby has the sentence's type and is copied with it.
  createRenderRoot() {
    return document.createDocumentFragment();
  }

  /** @param {AbortSignal} signal */
  joined(signal) {
    // The parser may add the author's text after the first number has been written.
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", () => this.requestUpdate(), { signal });
  }

  get #name() {
    return this.getAttribute("of")?.trim() ?? "";
  }

  get #decimals() {
    const text = this.getAttribute("digits");
    return text === null ? null : parseNumber(text, true);
  }

  /** Whether an element with room for a message shares its spec. */
  get #hasCompany() {
    return [...this.shared.members].some((member) => /** @type {SpecElement} */ (member).shadowRoot);
  }

  /** Whether it has a `link` that no figure or lab has, and under which nobody has stated anything. */
  get #isStray() {
    return this.getAttribute("link") && this.shared.isBlank && !this.#hasCompany && document.readyState !== "loading";
  }

  get showsData() {
    return super.showsData || !/^(prior|groups)\./.test(this.#name);
  }

  get ownProblem() {
    const decimals = this.#decimals ?? 0;
    const whole = Number.isInteger(decimals) && decimals >= 0 && decimals <= mostDecimals;
    const asksNothing =
      this.#name.endsWith("Above") &&
      !this.store.status.problem &&
      typeof this.lab.initial.threshold !== "number" &&
      typeof this.store.spec.threshold !== "number";
    return (
      stranger("of", [this.#name], Object.keys(quantities)) ??
      (this.#isStray ? { code: "strayLink", field: "link", value: String(this.getAttribute("link")) } : null) ??
      (whole ? null : { code: "notDigits", field: "digits", max: mostDecimals }) ??
      (asksNothing ? { code: "missing", field: "threshold" } : super.ownProblem)
    );
  }

  /** Null leaves the text as it is: the author's, or the last number while the next is on its way. */
  #shown() {
    const { words } = this.lab;
    const problem = this.problemText;
    if (this.cannotRun) return { text: this.textContent, problem };
    // Another element's mistake is told there, unless there is none that could tell it.
    if (problem) return { text: this.ownProblem || !this.#hasCompany ? `[${problem}]` : "?", problem };
    const quantity = quantities[this.#name];
    const results = lookUp(this.store, quantity.views);
    if (typeof results === "string") return null;
    const ofGroups = quantity.views.includes("comparison") && results.views.comparison.problem;
    if (ofGroups)
      return { text: "?", problem: explain(words.problems, fromCore(ofGroups), labelOf(words, ofGroups.field)) };
    return { text: quantityText(quantity, results, this.#decimals), problem: "" };
  }

  async updated() {
    const views = Object.hasOwn(quantities, this.#name) ? quantities[this.#name].views : [];
    this.want(views, views);
    const shown = this.#shown();
    if (shown && this.textContent !== shown.text) this.textContent = shown.text;
    if (shown && (shown.problem || this.#titled) && this.title !== shown.problem) this.title = shown.problem;
    this.#titled = Boolean(shown?.problem ?? this.#titled);
    await super.updated();
  }
}
