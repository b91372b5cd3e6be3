// The parts of a lab that ask the core for views, and which of them are near the screen.
import { noChange } from "lit";
import { isNear, stopWatching } from "../display/nearness.js";

/** @import { ViewName } from "../engine/protocol.js" */

/** @typedef {{ needs: ViewName[], near: boolean, element?: Element }} Block */

export class Blocks {
  /** @type {Map<string, Block>} */
  #shown = new Map();
  /** @type {Set<string>} */
  #rendered = new Set();

  /** @param {string} id @param {boolean} dragging @param {(need: (views: ViewName[]) => void) => unknown} render */
  render(id, dragging, render) {
    this.#rendered.add(id);
    const known = this.#shown.get(id);
    // What nobody is looking at can wait for the end of a drag.
    if (dragging && known && !known.near) return noChange;
    const block = known ?? { needs: [], near: true };
    this.#shown.set(id, block);
    block.needs = [];
    return render((views) => block.needs.push(...views));
  }

  /** Call after a render. @param {ParentNode} root @param {boolean} dragging @param {() => void} changed */
  survey(root, dragging, changed) {
    for (const [id, block] of this.#shown) {
      const element = (this.#rendered.has(id) && root.querySelector(`#${id}`)) || undefined;
      if (block.element && block.element !== element) stopWatching(block.element);
      if (!element) this.#shown.delete(id);
      const near = Boolean(element && isNear(element, changed));
      if (dragging && near && !block.near) changed();
      Object.assign(block, { element, near });
    }
    this.#rendered.clear();
    const all = [...this.#shown.values()];
    return { urgent: all.flatMap(({ near, needs }) => (near ? needs : [])), rest: all.flatMap(({ needs }) => needs) };
  }

  stop() {
    for (const { element } of this.#shown.values()) if (element) stopWatching(element);
  }
}
