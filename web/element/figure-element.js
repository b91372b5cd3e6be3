// One figure with its caption. It draws only when near the screen, and only if its inputs or its width have changed.
import { html, LitElement } from "lit";
import { savePng, saveSvg } from "../export/figure.js";
import { renderPlot, renderSwatch } from "../figures/render.js";
import { fill } from "../i18n/format.js";
import { isNear, stopWatching } from "./nearness.js";
import { inTurn } from "./turns.js";

/** @import { Words } from "../i18n/index.js" */

/**
 * @typedef {object} FigureContent
 * @property {string} name For its files.
 * @property {string} title
 * @property {string} description With the current numbers, for those who cannot see it.
 * @property {unknown[]} inputs All that `draw` depends on, compared by identity.
 * @property {((size: import("../figures/frame.js").Size) => import("../figures/frame.js").Figure) | null | undefined} draw
 *   Absent until its data have arrived.
 * @property {"short" | "tall"} [stature]
 */

export class FigureElement extends LitElement {
  static properties = { content: { attribute: false } };

  /** @type {unknown[]} */
  #drawn = [];
  #legend = "";
  /** @type {import("../figures/frame.js").Size | null} */
  #size = null;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.round(contentRect.width), Math.round(contentRect.height)];
    if (width === this.#size?.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.requestUpdate();
  });

  constructor() {
    super();
    /** @type {FigureContent & { words: Words }} */
    this.content = Object();
  }

  // The lab's styles reach it, and checks of the lab's shadow root find its SVG.
  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    stopWatching(this);
    this.#resizes.disconnect();
    this.#size = null;
  }

  scheduleUpdate() {
    return inTurn(() => this.performUpdate());
  }

  render() {
    const { title, description, stature = "", words, draw } = this.content;
    /** @param {string} format @param {typeof saveSvg} save */
    const button = (format, save) =>
      html`<button class="quiet" ?disabled=${!draw} aria-label=${fill(words.page.saveFigure, { format, title })}
        @click=${() => draw && save({ ...this.content, draw })}>${format}</button>`;
    return html`<figure>
      <div class="legend"></div>
      <div class="plot ${stature}" role="img" aria-label=${description ? `${title}. ${description}` : title}></div>
      <figcaption><span>${title}</span>${button("SVG", saveSvg)}${button("PNG", savePng)}</figcaption>
    </figure>`;
  }

  updated() {
    if (this.isConnected && isNear(this, () => this.requestUpdate())) this.draw();
  }

  draw() {
    const { draw, inputs, words } = this.content;
    const holder = /** @type {HTMLElement} */ (this.querySelector(".plot"));
    if (!holder) return;
    if (!draw) {
      this.#drawn = [];
      return holder.replaceChildren();
    }
    if (!this.#size) {
      this.#size = { width: holder.clientWidth, height: holder.clientHeight };
      this.#resizes.observe(holder);
    }
    const key = [...inputs, words, this.#size];
    if (
      this.#size.width === 0 ||
      (key.length === this.#drawn.length && key.every((input, i) => input === this.#drawn[i]))
    )
      return;
    this.#drawn = key;
    const figure = draw(this.#size);
    holder.replaceChildren(renderPlot(figure));

    const legend = JSON.stringify(figure.legend);
    if (legend === this.#legend) return;
    this.#legend = legend;
    const entries = figure.legend.map((item) => {
      const entry = document.createElement("span");
      entry.append(renderSwatch(item), item.label);
      return entry;
    });
    this.querySelector(".legend")?.replaceChildren(...entries);
  }
}

/** @param {{ words: Words }} lab @param {FigureContent} content */
export const figure = ({ words }, content) =>
  html`<poisson-lab-figure .content=${{ ...content, words }}></poisson-lab-figure>`;
