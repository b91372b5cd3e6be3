// One named figure, following a store. It draws only when near the screen, and only what has changed.
import { html, LitElement, noChange, nothing } from "lit";
import { keepHeight } from "../controls/keep-height.js";
import { mainControls, sliders } from "../controls/named.js";
import { problemList } from "../controls/problems.js";
import { runStatus } from "../controls/run.js";
import { lookUp, sameItems } from "../state/look-up.js";
import { inTurn } from "../turns.js";
import { chosen, legend } from "./choosing.js";
import { enlarged } from "./enlarged.js";
import { FigureMenu } from "./figure-menu.js";
import { tools } from "./figure-tools.js";
import { isNear, stopWatching } from "./nearness.js";
import { changesToReset } from "./reset.js";
import { Surface } from "./surface.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Choices, Figure, Look, Note, Options } from "../figures/definition.js" */
/** @import { Scene } from "../plot/scene.js" */
/** @import { Store } from "../state/store.js" */

const millisecondsPerStep = { usual: 250, reducedMotion: 1500 };

/** @param {Lab} lab @param {Figure} figure @param {Options} options @param {Choices} [choices] */
export const figureView = (lab, figure, options, choices) =>
  html`<poisson-lab-figure data-name=${figure.name} .lab=${lab} .figure=${figure} .options=${options} .first=${choices}></poisson-lab-figure>`;

/** @param {Note} note */
const warning = ({ grade, headline, text }) =>
  html`<details class="figure-note ${grade}" part="note"><summary>${headline}</summary><p>${text}</p></details>`;

export class FigureView extends LitElement {
  static properties = {
    lab: { attribute: false },
    figure: { attribute: false },
    options: {
      attribute: false,
      hasChanged: (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) !== JSON.stringify(b),
    },
  };

  /** @type {ViewName[]} */
  urgent = [];
  /** @type {ViewName[]} */
  rest = [];

  /** @type {Store | null} */
  #store = null;
  #choices = /** @type {Choices} */ ({});
  #surface = new Surface(
    () => this.lab.store,
    () => this.requestUpdate(),
  );
  #menu = new FigureMenu(() => this.requestUpdate());
  #enlarged = false;
  #near = false;
  /** What was last found, and what it was made from. @type {{ inputs: unknown[], look: Look, absent: string | false, scene?: Scene } | null} */
  #found = null;
  /** What it depends on in the store, and what its drawing was made from. @type {unknown[]} */
  #seen = [];
  /** @type {unknown[]} */
  #drawn = [];
  /** The drag whose beginning was drawn here. @type {unknown} */
  #witnessed = null;
  /** The spec that a reset has written. @type {unknown} */
  #afterReset = null;
  #refits = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #player;
  #connection = new AbortController();

  constructor() {
    super();
    /** @type {Lab} */
    this.lab = Object();
    /** @type {Figure} */
    this.figure = Object();
    /** @type {Options} */
    this.options = {};
    /** The choices to start from. @type {Choices | undefined} */
    this.first = undefined;
  }

  // Its host's styles reach it, and its parts are its host's.
  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#connection = new AbortController();
    const print = () => {
      this.#near = true;
      this.requestUpdate();
      this.performUpdate();
    };
    addEventListener("beforeprint", print, { signal: this.#connection.signal });
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
    clearTimeout(this.#player);
    this.#player = undefined;
    stopWatching(this);
    this.#surface.stop();
    this.#store?.unwatch(this);
    [this.#store, this.#enlarged] = [null, false];
  }

  storeChanged() {
    const { results, status, document, gesture } = this.lab.store;
    const waiting = status.state === "sampling" || status.state === "cancelled";
    const seen = [
      results,
      waiting && status,
      status.problem,
      this.lab.moreDigits,
      gesture.underWay,
      this.lab.hasSample,
      this.options.controls?.length && document,
      this.options.controls?.length && status.faults.length,
    ];
    if (sameItems(seen, this.#seen) || (gesture.underWay && !this.#near)) return;
    this.#seen = seen;
    this.requestUpdate();
  }

  /** @param {Partial<Choices>} changes */
  #choose = (changes) => {
    this.#choices = { ...this.#choices, ...changes };
    this.requestUpdate();
  };

  scheduleUpdate() {
    return inTurn(() => super.scheduleUpdate(), this.options.bare && !this.hasUpdated ? "givesHeight" : "usual");
  }

  /** @param {Map<string, unknown>} changed */
  willUpdate(changed) {
    if (
      changed.has("figure") ||
      (changed.has("options") && Object(changed.get("options")).zoom !== this.options.zoom)
    ) {
      this.#choices = {
        zoom: this.options.zoom ?? 0,
        off: [],
        single: null,
        locked: false,
        step: 0,
        ...this.first,
        playing: false,
      };
    }
    if (changed.has("figure")) this.#found = null;
    if (changed.has("options") && this.#found) this.#found.inputs = [];
    if (!this.isConnected || this.#store === this.lab.store) return;
    this.lab.store.watch(this);
    this.#store?.unwatch(this);
    this.#store = this.lab.store;
  }

  /** Brings `#found` up to date, or says why it cannot be. */
  #find() {
    const { lab, figure, options } = this;
    const results = lookUp(lab.store, figure.views);
    if (typeof results === "string") return results;
    const { words, hasSample, moreDigits } = lab;
    // Another run is watched from its start, though a drag may show how it ends.
    const isOtherRun =
      figure.player &&
      this.#found &&
      figure.views.some((name) => this.#found?.look.views[name] !== results.views[name]);
    if (isOtherRun && !lab.store.gesture.latest && this.#choices.step > 0)
      this.#choices = { ...this.#choices, step: 0 };
    const inputs = [
      words,
      hasSample,
      moreDigits,
      this.#choices,
      results.shown,
      ...figure.views.map((name) => results.views[name]),
    ];
    if (!this.#found || !sameItems(inputs, this.#found.inputs)) {
      const look = { ...results, words, options, choices: this.#choices, hasSample, moreDigits };
      this.#found = { inputs, look, absent: figure.absent?.(look) ?? false };
    }
    const found = this.#found;
    if (this.#near && figure.scene && !found.absent)
      found.scene ??= chosen(lab, figure, found.look, figure.scene(found.look));
    return "found";
  }

  #reset = () => {
    const { store } = this.lab;
    for (const change of changesToReset(this.lab, this.options.controls ?? [])) store.change(...change);
    this.#afterReset = store.spec;
  };

  #enlarge = () => {
    this.#enlarged = true;
    this.requestUpdate();
  };

  /** @param {string} title @param {Look | undefined} look */
  #tools(title, look) {
    const { lab, figure, options } = this;
    const zooms = options.xRange ? 0 : ((this.#found && figure.zooms?.(this.#found.look)) ?? 0);
    const shown = { lab, figure, options, title, look, zooms, choices: this.#choices, surface: this.#surface };
    return tools(shown, this.#menu, { choose: this.#choose, reset: this.#reset, enlarge: this.#enlarge });
  }

  /** @param {string} title */
  #enlargedView(title) {
    const { lab, figure, options } = this;
    const controls = options.bare || options.controls?.length ? options.controls : (figure.controls ?? mainControls);
    const { problem } = lab.store.status;
    const text = problem && [problemList(lab, [problem]), lab.words.page.outOfDate];
    const view = html`${figureView(lab, figure, { ...options, controls, enlarged: true }, this.#choices)}<p class="problem over" role="alert">${text ?? nothing}</p>`;
    return enlarged(title, view, () => {
      this.#enlarged = false;
      this.requestUpdate();
    });
  }

  render() {
    const { lab, figure, options } = this;
    const state = this.#find();
    const waiting = state === "sampling" || state === "cancelled";
    const { look: last, absent = false, scene } = this.#found ?? {};
    const look = state === "found" && !absent ? last : undefined;
    const alone = options.bare || options.enlarged;
    const title = figure.title(lab.words, last);
    if (figure.scene) this.#surface.describe(look ? `${title}. ${figure.describe(look)}` : title);
    const late = state === "late" || Boolean(look && figure.scene && !scene);
    /** What belongs to the results, and stays only for a moment after them. @param {(look: Look) => unknown} make */
    const ofResults = (make) => (look ? make(look) : late && last ? noChange : nothing);
    const message = waiting ? runStatus(lab, figure) : absent && html`<p>${absent}</p>`;
    return html`<figure part="figure" class="${figure.stature ?? ""} ${alone ? "alone" : ""} ${late ? "late" : ""}" ?hidden=${Boolean(absent) && !alone && !waiting}>
      <div class="frame of-${figure.name} ${figure.player ? "with-player" : ""}" ${keepHeight(waiting && !figure.scene)}>
        ${alone ? ofResults((look) => figure.notes?.(look).map(warning)) : nothing}
        ${figure.scene ? html`<div class="legend" part="legend">${scene && look ? legend(scene.legend ?? [], this.#choices, this.#choose) : late ? noChange : nothing}</div>` : nothing}
        <div class="stage">
          ${figure.scene ? this.#surface.node : ofResults((look) => figure.content?.(look))}
          ${message ? html`<div class="in-its-place">${message}</div>` : nothing} ${this.#tools(title, look)}
        </div>
      </div>
      ${options.controls?.length ? html`<div class="sliders" part="controls">${sliders(lab, options.controls, options.greek)}</div>` : nothing}
      ${figure.player ? html`<div class="player"><div>${ofResults((look) => figure.player?.(look, this.#choose))}</div></div>` : nothing}
      ${options.bare ? nothing : html`<figcaption part="caption">${title}</figcaption>`}
    </figure>
    ${this.#enlarged ? this.#enlargedView(title) : nothing}`;
  }

  updated() {
    if (!this.isConnected) return;
    const near = isNear(this, () => this.requestUpdate()) || Boolean(this.options.enlarged);
    const { views } = this.figure;
    const needsMore = this.rest !== views || (near && this.urgent !== views);
    [this.urgent, this.rest] = [near ? views : [], views];
    if (needsMore) this.lab.store.ask();
    if (near && !this.#near) this.requestUpdate();
    this.#draw();
    this.#near = near;
    this.#play();
  }

  #draw() {
    const { store } = this.lab;
    const state = lookUp(store, this.figure.views);
    if (state === "late" || !this.figure.scene) return;
    if (typeof state === "string" || this.#found?.absent) {
      this.#drawn = [];
      return this.#surface.clear();
    }
    const { scene, look } = this.#found ?? {};
    if (!scene || !look || this.#surface.size.width === 0) return;
    const { latest, underWay } = store.gesture;
    if (latest?.from === look.shown || latest?.from === this.#drawn[0]) this.#witnessed = latest;
    const inputs = [look.shown, scene, this.#surface.size, underWay];
    if (sameItems(inputs, this.#drawn)) return;
    const before = /** @type {Look["shown"] | undefined} */ (this.#drawn[0]);
    this.#drawn = inputs;
    // Other data are another subject, and a frame kept from the last would mean nothing.
    const afresh = this.#afterReset === look.shown || (!latest && before && before.data !== look.shown.data);
    if (afresh && !this.#choices.locked) [this.#afterReset, this.#refits] = [null, this.#refits + 1];
    const { xRange, yRange } = this.options;
    const { locked, zoom } = this.#choices;
    this.#surface.show(scene, {
      drag: latest === this.#witnessed ? latest : null,
      dragging: underWay,
      fixed: { x: xRange ?? locked, y: yRange ?? locked },
      framing: JSON.stringify([this.figure.name, zoom, this.#refits, this.options]),
    });
  }

  #play() {
    const { playing, step } = this.#choices;
    if (!playing || this.#player) return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const advance = () => {
      this.#player = undefined;
      const more = this.#near && this.#found && step < (this.figure.lastStep?.(this.#found.look) ?? 0);
      if (this.#choices.playing) this.#choose(more ? { step: step + 1 } : { playing: false });
    };
    this.#player = setTimeout(advance, calm ? millisecondsPerStep.reducedMotion : millisecondsPerStep.usual);
  }
}
