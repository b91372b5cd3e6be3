// The tab's history keeps copies of the document, so that a reload and Back find what a copied URL does not hold.
import { blankDocument } from "../state/document.js";
import { shelve, unshelve } from "./shelf.js";
import { isFramed, keepSpare, spare } from "./tab-storage.js";

/** @import { Document } from "../state/document.js" */
/** @import { Action, Store } from "../state/store.js" */

/** Edits by one control that are closer together than this share an entry. */
const runMilliseconds = 700;
/** Browsers refuse more than a few writes a second, so a long drag is written only this often, and at its end. */
const drag = { movesAtOnce: 6, milliseconds: 400 };
const retryMilliseconds = 1000;
/** A browser's storage may never answer. */
const patienceEnds = () => new Promise((resolve) => setTimeout(resolve, 5000));

/** @param {"pushState" | "replaceState"} how @param {unknown} state @param {string} [fragment] */
function writeEntry(how, state, fragment) {
  try {
    history[how](state, "", fragment);
  } catch {
    // A sandboxed frame may not, and too many writes make one browser throw where another ignores them.
  }
}

export class TabHistory {
  #store;
  #failed;
  /** The edits that share the present entry. @type {{ control: unknown, edits: number, time: number } | null} */
  #run = null;
  /** What has yet to be done with the document. @type {"pushState" | "replaceState" | null} */
  #owed = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #serial = Date.now();

  /** @param {Store} store @param {() => void} failed */
  constructor(store, failed) {
    this.#store = store;
    this.#failed = failed;
  }

  /** Whether the present entry holds the document as it is now. */
  get upToDate() {
    return !this.#owed && Boolean(history.state?.document);
  }

  /** @param {Action} action */
  record({ control, minor }) {
    const { gesture } = this.#store;
    const [run, time] = [this.#run, performance.now()];
    const by = gesture.moving ?? control;
    const goesOn = by && run?.control === by && (gesture.moving || time - run.time < runMilliseconds);
    if (!minor) this.#run = { control: by, edits: goesOn ? run.edits + 1 : 1, time };
    // A frame's entries would be its host's, and take over the Back button.
    const isStep = !minor && !goesOn && !isFramed();
    this.#owed = isStep ? "pushState" : (this.#owed ?? "replaceState");
    if (gesture.moving && goesOn && run.edits >= drag.movesAtOnce)
      this.#timer ??= setTimeout(() => this.write(), drag.milliseconds);
    else this.write();
  }

  write() {
    const owed = this.#owed;
    this.#dropOwed();
    if (!owed) return;
    const { light, stored } = shelve(this.#store.document);
    // So that data whose result has been seen outlast a reload.
    if (stored) this.#store.waitFor(Promise.race([stored.catch(this.#failed), patienceEnds()]));
    if (isFramed()) keepSpare(light);
    const serial = ++this.#serial;
    writeEntry(owed, { document: light, serial });
    if (history.state?.serial === serial) return;
    this.#owed = owed;
    this.#timer = setTimeout(() => this.write(), retryMilliseconds);
  }

  /** Tells the present entry, whose address says all that it holds, from one that has yet to be opened. */
  markOpened() {
    writeEntry("replaceState", { fromAddress: true });
  }

  /** @param {string} fragment */
  readdress(fragment) {
    keepSpare(history.state?.document);
    writeEntry("replaceState", history.state, fragment);
  }

  #dropOwed() {
    clearTimeout(this.#timer);
    [this.#timer, this.#owed] = [undefined, null];
  }

  /** Call when the browser has gone to another entry. */
  leave() {
    this.#dropOwed();
    this.#run = null;
  }

  /** Call when a drag may have ended. */
  settle() {
    if (this.#run && typeof this.#run.control === "object" && this.#owed) this.write();
  }

  /** The present entry's document, if it has one. @param {boolean} arriving @returns {Promise<Document | null>} */
  async recall(arriving) {
    const light = history.state?.document ?? spare(arriving);
    return light ? { ...blankDocument(), .../** @type {Document} */ (await unshelve(light)) } : null;
  }
}
