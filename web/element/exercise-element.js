// <poisson-exercise>: a question that marks itself, and then shows its worked solution.
import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { button } from "../controls/fields.js";
import { engine } from "../engine/index.js";
import { mark } from "../exercises/marking.js";
import { quantities } from "../exercises/quantities.js";
import { walks } from "../exercises/series.js";
import { fill, plain } from "../i18n/format.js";
import { intervalName } from "../i18n/sentences.js";
import { figure } from "../sections/placing.js";
import { solution } from "../sections/solution.js";
import { stranger } from "./names.js";
import { StyledElement } from "./styled-element.js";

/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Setting } from "../sections/index.js" */
/** @import { Answers } from "../state/document.js" */

/** These leave the student to try again, with no solution in sight. */
const unfinished = [null, "notANumber", "moreDigits"];

const stop = (/** @type {Event} */ event) => event.stopPropagation();

export class PoissonExercise extends StyledElement {
  static ownAttributes = ["ask"];
  static properties = { answers: { attribute: false } };
  static styles = [...StyledElement.styles, css`:host { margin-block: 1em; }`];

  /** @type {ViewName[]} */
  #needs = [];
  /** The spec that the answers were marked against. @type {unknown} */
  #marked = null;
  #showsSolution = false;
  #showsAnalysis = false;

  constructor() {
    super();
    /** @type {Answers} */
    this.answers = {};
  }

  get #asks() {
    return this.getAttribute("ask")?.match(/[^\s,]+/g) ?? [""];
  }

  get showsData() {
    return true;
  }

  get ownProblem() {
    const { spec, status, results } = this.store;
    const unknown = stranger("ask", this.#asks, [...Object.keys(quantities), "trace"]);
    if (unknown || status.problem) return unknown ?? super.ownProblem;
    if (this.#asks.some((ask) => ask.endsWith("Above")) && typeof spec.threshold !== "number")
      return { code: "missing", field: "threshold" };
    const lacking = this.#asks.find((ask) => {
      const { views = [], read } = quantities[ask] ?? {};
      return (
        results?.shown === spec &&
        views.length > 0 &&
        views.every((name) => name in results.views) &&
        typeof read(Object(results.views), spec) !== "number"
      );
    });
    return lacking ? { code: "noSuchValue", field: "ask", value: lacking } : super.ownProblem;
  }

  /** @param {string} ask @param {Answers[string]} answer */
  #note(ask, answer) {
    this.answers = { ...this.answers, [ask]: answer };
    this.dispatchEvent(new CustomEvent("progress", { detail: this.answers }));
  }

  /** Which cure the chains need, if any. */
  async #traceVerdict() {
    const { walk } = (await engine.evaluate(this.store.spec, ["walk"])).views;
    return walk ? (walk.verdict.cures.find((cure) => cure in walks) ?? "fine") : null;
  }

  /** @param {string} ask @param {string} text */
  async #submit(ask, text) {
    const { spec } = this.store;
    this.#note(ask, { text, verdict: null });
    const truth = ask === "trace" ? await this.#traceVerdict() : null;
    const verdict = ask === "trace" ? truth && (truth === text ? "right" : truth) : await mark(engine, spec, ask, text);
    if (!verdict || this.answers[ask]?.text !== text) return;
    this.#marked = spec;
    this.#note(ask, { text, verdict });
    const detail = { correct: verdict === "right", ask, text, verdict };
    this.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true, composed: true }));
    await this.updateComplete;
    this.renderRoot.querySelector(`[part=feedback][data-ask="${ask}"]`)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} ask */
  #labelOf = (ask) => {
    const { words, spec: shown } = this.lab;
    const [whose, what] = ask.split(".");
    const values = { threshold: plain(shown.threshold ?? 0), interval: intervalName({ words, shown, moreDigits: 0 }) };
    const { asked, of, own } = Object(words.exercises);
    const label = own[ask] ?? (asked[what].includes("{whose}") ? asked[what] : `${asked[what]} {whose}`);
    return fill(label, { ...values, whose: of[whose] });
  };

  /** @param {string} ask */
  #field(ask) {
    const { exercises: words } = this.lab.words;
    const { text = "", verdict = null } = this.answers[ask] ?? {};
    const type = (/** @type {Event} */ { target }) =>
      this.#note(ask, { text: /** @type {HTMLInputElement} */ (target).value, verdict: null });
    const submit = () => this.#submit(ask, this.answers[ask]?.text ?? "");
    // Not a form, which a sandboxed frame may not submit.
    return html`<div class="asking"><label><span>${this.#labelOf(ask)}</span>
        <input type="text" part="field" name=${ask} autocomplete="off" .value=${live(text)} @input=${type}
          @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit()}></label>${button(words.check, submit)}</div>
      ${this.#feedback(ask, verdict, verdict && (Object(words.verdicts)[verdict] ?? words.verdicts.wrong))}`;
  }

  /** @param {Setting} setting */
  #trace(setting) {
    const { exercises: words, metropolis } = setting.words;
    const { text, verdict = null } = this.answers.trace ?? {};
    const choices = Object.keys(walks).map(
      (name) =>
        html`<button type="button" value=${name} aria-pressed=${name === text} @click=${() => this.#submit("trace", name)}>${Object(words.traces)[name]}</button>`,
    );
    const why = Object(metropolis.why)[(verdict === "right" ? text : verdict) ?? ""];
    return html`${figure(setting, "metropolis-trace")}<div class="buttons">${choices}</div>
      ${this.#feedback("trace", verdict, verdict && `${verdict === "right" ? words.verdicts.right : words.notQuite} ${why}`)}
      ${verdict && this.#asks.length === 1 ? this.#opening(words.openChains) : nothing}`;
  }

  /** @param {string} ask @param {string | null} verdict @param {unknown} text */
  #feedback(ask, verdict, text) {
    const grade = verdict === "right" ? "fine" : unfinished.includes(verdict) ? "caution" : "failed";
    return html`<div role="status" part="feedback" data-ask=${ask}>${text ? html`<p class="verdict ${grade}">${text}</p>` : nothing}</div>`;
  }

  /** Unless a lab around it takes the case. */
  #openAnalysis = () => {
    if (this.dispatchEvent(new CustomEvent("analyse", { detail: this.store.spec, cancelable: true })))
      this.#showsAnalysis = true;
    this.requestUpdate();
  };

  /** @param {Setting} setting @param {string[]} asks */
  #afterwards(setting, asks) {
    const { exercises: words } = setting.words;
    const verdicts = asks.map((ask) => this.answers[ask]?.verdict ?? null);
    this.#showsSolution ||= verdicts.every((verdict) => verdict === "right");
    if (!this.#showsSolution && verdicts.some((verdict) => unfinished.includes(verdict)))
      return asks.length > 1 && verdicts.some(Boolean) ? html`<p class="note">${words.answerAll}</p>` : nothing;
    const toggle = (/** @type {Event} */ { target }) =>
      (this.#showsSolution = /** @type {HTMLDetailsElement} */ (target).open);
    return html`<details class="fold" part="solution" ?open=${this.#showsSolution} @toggle=${toggle}><summary>${words.solution}</summary>${solution(setting, asks, this.#labelOf)}</details>
      ${this.#opening(words.open)}`;
  }

  /** The way to the case in the lab, and then the lab. @param {string} label */
  #opening(label) {
    const [ask] = this.#asks;
    const lab = () =>
      html`<poisson-lab view="analysis" sections=${ask === "trace" ? "metropolis" : nothing} task=${ask.startsWith("groups") ? "groups" : "rate"} .spec=${this.store.spec} @result=${stop}></poisson-lab>`;
    return this.#showsAnalysis ? guard([this.store.spec], lab) : html`<p>${button(label, this.#openAnalysis)}</p>`;
  }

  willUpdate() {
    super.willUpdate();
    // Other numbers make it another question.
    if (this.#marked && this.#marked !== this.store.spec)
      [this.answers, this.#marked, this.#showsSolution] = [{}, null, false];
  }

  render() {
    const { lab, problemText } = this;
    const asks = this.#asks.filter((ask) => Object.hasOwn(quantities, ask));
    this.#needs = asks.flatMap((ask) => quantities[ask].views);
    /** @type {Setting} */
    const setting = { ...lab, shared: lab, alone: null, need: (views) => this.#needs.push(...views) };
    const body = () => [
      asks.map((ask) => this.#field(ask)),
      this.#asks.includes("trace") ? this.#trace(setting) : nothing,
      asks.length > 0 ? this.#afterwards(setting, asks) : nothing,
    ];
    return this.themed(
      html`<slot></slot><p class="problem" part="problem" role="alert">${problemText || nothing}</p>${problemText ? nothing : body()}`,
    );
  }

  async updated() {
    if (this.isConnected) this.want(this.#needs, this.#needs);
    await super.updated();
  }
}
