// What one lab remembers that is no part of the spec: open folds, and the script on show.

export class LocalState {
  /** @type {Set<string>} */
  unfolded = new Set();
  barCollapsed = false;
  script = "";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Partial<Pick<LocalState, "barCollapsed" | "script">>} changes */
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
}
