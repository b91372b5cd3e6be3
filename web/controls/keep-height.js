import { noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

const noRoom = { minHeight: "", marginTop: "", marginBottom: "" };

/** Its content's outer margins lie outside it, and would go with the content. @param {Element} element */
const roomOf = (element) => ({
  minHeight: `${element.getBoundingClientRect().height}px`,
  marginTop: element.firstElementChild ? getComputedStyle(element.firstElementChild).marginTop : "",
  marginBottom: element.lastElementChild ? getComputedStyle(element.lastElementChild).marginBottom : "",
});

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
        Object.assign(element.style, emptied && element.isConnected ? roomOf(element) : noRoom);
      this.#emptied = emptied;
      return noChange;
    }
  },
);
