import { noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

/** While `emptied`, an element stays as tall as it was, so that the page does not jump. It must come before the content. */
export const keepHeight = directive(
  class extends Directive {
    #emptied = false;
    /** @param {boolean} _emptied */
    render(_emptied) {
      return noChange;
    }
    /** @param {import("lit").Part} part @param {[boolean]} values */
    update(part, [emptied]) {
      const element = /** @type {HTMLElement} */ (/** @type {import("lit").ElementPart} */ (part).element);
      if (emptied !== this.#emptied)
        element.style.minHeight = emptied && element.isConnected ? `${element.getBoundingClientRect().height}px` : "";
      this.#emptied = emptied;
      return noChange;
    }
  },
);
