// A drag of one slider or handle, by pointer or by keys. Figures hold their axes still for as long as it is under way.

/** Without a pointer to be lifted, a pause this long ends it. */
const lullMilliseconds = 400;

export class Gesture {
  /** New for each drag, with the spec that it began at. @type {{ control: string, from: unknown } | null} */
  #drag = null;
  underWay = false;
  /** The drag that is writing to the store at this very moment. @type {object | null} */
  moving = null;
  #pressed = false;
  #fresh = false;
  /** @type {unknown} */
  #left = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lull;
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The drag that led to the present spec, if one did. */
  get latest() {
    return this.#store.spec === this.#left ? this.#drag : null;
  }

  /** Call when a pointer goes down on a control. */
  press() {
    this.#pressed = true;
    this.#fresh = true;
    const lifted = new AbortController();
    for (const type of ["pointerup", "pointercancel"]) {
      const release = () => {
        lifted.abort();
        this.#end();
      };
      addEventListener(type, release, { capture: true, signal: lifted.signal });
    }
  }

  /** @param {string} control @param {() => void} change Writes to the store. */
  move(control, change) {
    if (this.#fresh || this.latest?.control !== control) this.#drag = { control, from: this.#store.spec };
    this.#fresh = false;
    this.underWay = true;
    this.moving = this.#drag;
    change();
    this.moving = null;
    this.#left = this.#store.spec;
    clearTimeout(this.#lull);
    if (!this.#pressed) this.#lull = setTimeout(() => this.#end(), lullMilliseconds);
  }

  #end() {
    this.#pressed = this.underWay = false;
    this.#store.notify();
  }
}
