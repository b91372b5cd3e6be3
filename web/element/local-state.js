// What one element remembers that is no part of the spec: open folds, the step on show, the script on show.

const millisecondsPerStep = { usual: 250, reducedMotion: 1500 };

export class LocalState {
  /** @type {Set<string>} */
  unfolded = new Set();
  barCollapsed = false;
  script = "";
  walkStep = 0;
  /** Rises at every change. */
  revision = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #player;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = () => {
      this.revision++;
      changed();
    };
  }

  /** @param {Partial<Pick<LocalState, "barCollapsed" | "script" | "walkStep">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#changed();
  }

  /** A listener for a <details> element's toggle. @param {string} name */
  toggler = (name) => (/** @type {Event} */ event) => {
    if (/** @type {HTMLDetailsElement} */ (event.target).open) this.unfolded.add(name);
    else this.unfolded.delete(name);
    this.#changed();
  };

  get playing() {
    return this.#player !== undefined;
  }

  /** @param {number} lastStep */
  play(lastStep) {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const advance = () => (this.walkStep >= lastStep ? this.pause() : this.set({ walkStep: this.walkStep + 1 }));
    this.#player ??= setInterval(advance, calm ? millisecondsPerStep.reducedMotion : millisecondsPerStep.usual);
    this.#changed();
  }

  pause() {
    if (!this.playing) return;
    clearInterval(this.#player);
    this.#player = undefined;
    this.#changed();
  }
}
