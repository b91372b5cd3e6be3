// The value under a pointer, a finger or the arrow keys.
import { bisectCenter } from "d3-array";
import { readAt, stopsOf } from "../plot/reading.js";
import { directionOf, element } from "./dom.js";

export class Readout {
  #guide = element("div", { class: "guide", hidden: "" });
  #box = element("output", { class: "readout", part: "readout", "aria-live": "off" });
  nodes = [this.#guide, this.#box];
  #plot;
  /** On the axes. @type {[x: number, y?: number] | null} */
  #at = null;

  /** @param {HTMLElement} holder @param {import("../plot/steady-plot.js").SteadyPlot} plot */
  constructor(holder, plot) {
    this.#plot = plot;
    /** @param {MouseEvent} event */
    const point = (event) => {
      const { left, top } = holder.getBoundingClientRect();
      this.#move(
        plot.layout && [plot.layout.x.invert(event.clientX - left), plot.layout.y.invert(event.clientY - top)],
      );
    };
    // A finger reads by tapping, and is otherwise left to scroll the page.
    holder.addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(event));
    holder.addEventListener("click", point);
    holder.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#move(null));
    holder.addEventListener("blur", () => this.#move(null));
    holder.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") return this.#move(null);
    const stops = this.#plot.scene ? stopsOf(this.#plot.scene) : [];
    if (stops.length === 0 || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    event.preventDefault();
    const next = this.#at ? bisectCenter(stops, this.#at[0]) + directionOf(event) : stops.length >> 1;
    this.#move([stops[Math.min(Math.max(next, 0), stops.length - 1)]], "polite");
  }

  /** @param {[number, number?] | null} at */
  #move(at, announced = "off") {
    this.#at = at;
    this.#box.setAttribute("aria-live", announced);
    this.refresh();
  }

  refresh() {
    const { scene, layout } = this.#plot;
    if (!this.#at && this.#guide.hidden) return;
    const inside = scene && this.#at && this.#at[0] >= scene.x.domain[0] && this.#at[0] <= scene.x.domain[1];
    const found = inside && this.#at ? readAt(scene, ...this.#at) : null;
    this.#guide.hidden = !found;
    this.#box.textContent = found ? found.lines.join("\n") : "";
    if (!found || !layout) return;
    const x = layout.x(found.x);
    Object.assign(this.#guide.style, {
      left: `${x}px`,
      top: `${layout.top}px`,
      height: `${layout.bottom - layout.top}px`,
    });
    // In the far corner, where it hides least of what is being read.
    const onLeft = x > layout.width / 2;
    Object.assign(this.#box.style, {
      top: `${layout.top}px`,
      left: onLeft ? `${layout.left + 4}px` : "",
      right: onLeft ? "" : "0",
    });
  }
}
