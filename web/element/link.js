// The elements that share one store, and what their attributes have got wrong.
import { engine } from "../engine/index.js";
import { exampleOf } from "../examples.js";
import { Store } from "../state/store.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec } from "../api/types.js" */

/** @typedef {{ showsData: boolean, answersFor(problem: Problem): boolean }} Member */

/** @type {Map<string, Link>} */
const named = new Map();

export class Link {
  store = new Store(engine);
  /** As the page's author last gave it. */
  initial = this.store.spec;
  /** @type {Set<Member>} */
  members = new Set();
  /** Each stands until its own element is corrected, whatever the others write. @type {Map<Member, Problem>} */
  #mistakes = new Map();
  /** @type {Member | null} */
  #author = null;

  /** @param {string | null} name Null for an element on its own. @param {Link} before A new link starts from its spec. */
  static for(name, before) {
    const shared = name && named.get(name);
    if (shared) return shared;
    const link = new Link();
    link.initial = before.initial;
    link.store.write(before.store.spec);
    if (name) named.set(name, link);
    return link;
  }

  get hasSample() {
    return [...this.members].some((member) => member.showsData) || exampleOf(this.store.spec.data) !== "chapter";
  }

  /** @param {Member} member */
  leave(member) {
    this.members.delete(member);
    this.blame(member, null);
    if (this.members.size > 0) return;
    for (const [name, link] of named) if (link === this) named.delete(name);
  }

  /** @param {Member} member */
  mistakeOf(member) {
    return this.#mistakes.get(member) ?? null;
  }

  /** @param {Member} member @param {Problem | null} problem */
  blame(member, problem) {
    if (problem) this.#mistakes.set(member, problem);
    else this.#mistakes.delete(member);
    const [first = null] = this.#mistakes.values();
    this.store.refuse(first);
  }

  /** @param {Member} author @param {Spec} spec */
  write(author, spec) {
    const { store } = this;
    const earlier = this.#author;
    // The core has not accepted what another element wrote, and this may overwrite the part that was wrong.
    if (earlier && earlier !== author && store.spec === this.initial && store.results?.shown !== store.spec) {
      const judge = (/** @type {Problem | null} */ problem) =>
        problem && this.members.has(earlier) && earlier.answersFor(problem) && this.blame(earlier, problem);
      store.waitFor(engine.check(store.spec).then(judge));
    }
    [this.#author, this.initial] = [author, spec];
    store.write(spec);
    this.blame(author, null);
  }
}
