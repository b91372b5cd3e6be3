// One spec and what the core has made of it, shared by the elements that have the same `link`.
import { InputError } from "../api/input-error.js";
import { resultViews } from "../api/result.js";
import { parseSettings, parseSpec } from "../api/spec.js";
import { Channel } from "../engine/client.js";
import { births } from "../examples.js";
import { DataEntry } from "./data-entry.js";
import { GroupEntry } from "./group-entry.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Spec } from "../api/types.js" */
/** @import { Order } from "../engine/client.js" */
/** @import { PageViews, Reply, ViewName } from "../engine/protocol.js" */

/** @typedef {{ wanted: ViewName[], requestUpdate(): void }} Member */

/** The numbers in the sections' text, which cost next to nothing and are always kept up to date. */
const textViews = /** @type {const} */ ([...resultViews, "priorFacts", "answer", "drawErrors", "versions"]);

const lullMilliseconds = 300;

/** @type {Map<string, Store>} */
const linked = new Map();

export class Store {
  /** As the controls show it, which may be wrong. */
  spec = parseSpec({});
  usualSampler = this.spec.sampler;
  /** The spec that the views belong to. @type {Spec | null} */
  shown = null;
  /** @type {Partial<PageViews>} */
  views = {};
  /** Those among the views that are known to belong to `shown`. @type {Set<ViewName>} */
  current = new Set();
  /** Each chain's share of a long run. @type {Float64Array | null} */
  progress = null;
  cancelled = false;
  /** @type {Problem | null} */
  problem = null;
  /** Whether the last change came from an attribute, by whose name a problem is then reported. */
  fromAttribute = false;
  /** Changes are coming as fast as a slider's, so what is off screen may wait until they stop. */
  hurried = false;
  /** Rises whenever something that results depend on has changed. A mere request is not such a change. */
  revision = 0;
  entry = new DataEntry(this);
  groupEntry = new GroupEntry(this);

  /** @type {Set<Member>} */
  #members = new Set();
  /** @type {Channel | null} */
  #channel = null;
  /** @type {Spec | null} */
  #asked = null;
  /** A change that never became a spec. @type {Problem | null} */
  #refusal = null;
  #scheduled = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lull;
  /** @type {ViewName[]} */
  #askedViews = [];

  /** @param {string | null} link @param {Spec} spec What the store starts from if it is new. */
  static for(link, spec) {
    const shared = link && linked.get(link);
    if (shared) return shared;
    const store = new Store();
    store.write(spec);
    if (link) linked.set(link, store);
    return store;
  }

  /** @param {Member} member */
  join(member) {
    this.#members.add(member);
    this.#channel ??= new Channel({
      reply: (reply, order) => this.#receive(reply, order),
      failure: (code) => {
        [this.problem, this.progress] = [{ code }, null];
        this.notify();
      },
    });
    this.#schedule();
    this.notify();
  }

  /** @param {Member} member */
  leave(member) {
    this.#members.delete(member);
    if (this.#members.size > 0) return;
    this.#channel?.close();
    [this.#channel, this.#asked, this.shown, this.views, this.current] = [null, null, null, {}, new Set()];
    for (const [link, store] of linked) if (store === this) linked.delete(link);
  }

  get busy() {
    return this.#scheduled || Boolean(this.#channel?.busy) || this.entry.reading;
  }

  /** The views are of an earlier spec, because the present one is wrong. */
  get outOfDate() {
    return Boolean(this.problem ?? this.entry.problem);
  }

  /** @param {Spec} spec @param {boolean} [fromAttribute] */
  write(spec, fromAttribute = false) {
    [this.spec, this.fromAttribute, this.#refusal, this.cancelled] = [spec, fromAttribute, null, false];
    this.entry.follow(spec.data);
    this.groupEntry.follow(spec.groups);
    this.#schedule();
  }

  /** @param {string} path Such as "prior.shape". @param {unknown} value */
  change(path, value) {
    /** @type {(object: Record<string, any>, keys: string[]) => any} */
    const replaced = (object, [key, ...rest]) => ({
      ...object,
      [key]: rest.length ? replaced(object[key], rest) : value,
    });
    this.write(replaced(this.spec, path.split(".")));
  }

  /**
   * Writes the spec that `make` returns, or shows the InputError that it throws.
   * @param {() => Spec} make
   * @param {boolean} [fromAttribute]
   */
  attempt(make, fromAttribute = false) {
    try {
      this.write(make(), fromAttribute);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      [this.#refusal, this.problem, this.fromAttribute] = [error.problem, error.problem, fromAttribute];
      this.notify();
      return false;
    }
  }

  /** @param {boolean} cancelled */
  setCancelled(cancelled) {
    [this.cancelled, this.progress, this.#asked] = [cancelled, null, null];
    this.notify();
    this.#schedule();
  }

  /** Call when a member's `wanted` has changed. */
  refresh() {
    if (this.#channel && this.#lacksViews) this.#schedule();
  }

  get #lacksViews() {
    return this.#wanted().some((view) => !this.#askedViews.includes(view));
  }

  /** Call at each movement of a slider. */
  hurry() {
    this.hurried = this.#lull !== undefined;
    clearTimeout(this.#lull);
    this.#lull = setTimeout(() => {
      [this.hurried, this.#lull] = [false, undefined];
      this.#redraw();
    }, lullMilliseconds);
  }

  notify() {
    this.revision++;
    this.#redraw();
  }

  #redraw() {
    for (const member of this.#members) member.requestUpdate();
  }

  #wanted() {
    return [...new Set([...textViews, ...[...this.#members].flatMap((member) => member.wanted)])];
  }

  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.#ask();
      this.#redraw();
    });
  }

  #ask() {
    const views = this.#wanted();
    if (!this.#channel || (this.spec === this.#asked && !this.#lacksViews)) return;
    [this.#asked, this.#askedViews] = [this.spec, views];
    this.#refusal ??= this.#send(this.spec, views);
    if (!this.#refusal) return;
    // While the spec is wrong, sections that come into view still get the last good figures.
    this.problem = this.#refusal;
    this.notify();
    if (this.shown) this.#send(this.shown, views);
  }

  /** Returns the problem if the spec has the wrong shape. @param {Spec} spec @param {ViewName[]} views */
  #send(spec, views) {
    const { data, groups, ...settings } = spec;
    try {
      const order = {
        spec,
        settings: parseSettings(settings),
        groups: groups ?? births,
        views,
        sample: !this.cancelled,
      };
      this.#channel?.send(order);
      return null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.problem;
    }
  }

  /** @param {Reply} reply @param {Order} order */
  #receive({ changed, waiting, progress, problem }, order) {
    Object.assign(this.views, changed);
    if (!problem) this.shown = order.spec;
    this.current = new Set(order.views.filter((view) => !waiting.includes(view)));
    // Draws of another spec must not sit beside this one's numbers.
    for (const view of waiting) delete this.views[view];
    this.problem = this.#refusal ?? problem;
    this.progress = this.cancelled ? null : progress;
    this.notify();
  }
}
