// The part of a figure that is drawn and handled, outside Lit: it changes at every frame.
import { SteadyPlot } from "../plot/steady-plot.js";
import { element } from "./dom.js";
import { Grips } from "./grips.js";
import { Readout } from "./readout.js";

/** @import { Size } from "../plot/layout.js" */

export class Surface {
  node = element("div", { class: "surface" });
  #holder = element("div", { class: "plot", part: "plot", role: "img", tabindex: "0" });
  #plot = new SteadyPlot(() => {
    this.#grips.refresh();
    this.#readout.refresh();
  });
  #readout = new Readout(this.#holder, this.#plot);
  #grips;
  /** @type {Size | null} */
  #size = null;
  #resizes;

  /** @param {() => import("../state/store.js").Store} store @param {() => void} resized */
  constructor(store, resized) {
    this.#grips = new Grips(this.#plot, store);
    this.node.append(this.#holder, ...this.#readout.nodes, this.#grips.node);
    this.#resizes = new ResizeObserver(() => {
      const size = this.#measure();
      if (JSON.stringify(size) === JSON.stringify(this.#size)) return;
      this.#size = size;
      resized();
    });
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#holder;
    return { width, height, type: Number.parseFloat(getComputedStyle(this.#holder).fontSize) };
  }

  get size() {
    if (!this.#size) this.#resizes.observe(this.#holder);
    this.#size ??= this.#measure();
    return this.#size;
  }

  /** On the axes that are on show. */
  get scene() {
    return this.#plot.scene;
  }

  /** @param {string} text */
  describe(text) {
    if (this.#holder.getAttribute("aria-label") !== text) this.#holder.setAttribute("aria-label", text);
  }

  /** @param {import("../plot/scene.js").Scene} scene @param {import("../plot/steady-plot.js").Conditions} conditions */
  show(scene, conditions) {
    const { fixed } = conditions;
    this.#plot.show(scene, this.size, { ...conditions, fixed: { ...fixed, x: fixed.x || this.#grips.pressed } });
    if (this.#plot.svg.parentNode) return;
    this.#holder.append(this.#plot.svg);
    this.node.classList.remove("blank");
  }

  /** The axes are remembered. */
  clear() {
    this.#plot.svg.remove();
    this.node.classList.add("blank");
  }

  stop() {
    this.#resizes.disconnect();
    this.#size = null;
  }
}
