import { noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { inTurn } from "../turns.js";

/** A large part of a template, which waits for a later task if this one has had its share. */
export const whenTimeAllows = directive(
  class extends AsyncDirective {
    /** Only the newest is rendered. @type {(() => unknown) | null} */
    #wanted = null;

    /** @param {() => unknown} content */
    render(content) {
      this.#wanted = content;
      /** @type {unknown} */
      let now = noChange;
      let rendering = true;
      inTurn(() => {
        if (rendering) now = content();
        else if (this.#wanted === content && this.isConnected) this.setValue(content());
      }, "large");
      rendering = false;
      return now;
    }
  },
);
