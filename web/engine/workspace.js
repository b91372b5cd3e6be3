// The worker's side of one element: turns requests into replies, pausing between slices of a long run.
import { InputError } from "../api/input-error.js";
import { Session } from "../api/session.js";

/** @import { Core, Views } from "../../build/wasm/core.js" */
/** @import { Groups, Settings } from "../api/types.js" */
/** @import { GroupView, Reply, Request, ViewName } from "./protocol.js" */

const sliceSeconds = 0.03;

/** Anything but bad input leaves the core in doubt, and is thrown on. @param {unknown} error */
function problemOf(error) {
  if (error instanceof InputError && error.code !== "internal") return error.problem;
  throw error;
}

export class Workspace {
  #core;
  #main;
  #pair;
  /** @type {Settings | null} */
  #settings = null;
  /** @type {Groups | null} */
  #groups = null;
  #groupsLoaded = false;
  #compared = "";
  #versionsSent = false;
  /** @type {ViewName[]} */
  #waiting = [];

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.#main = new Session(core);
    this.#pair = [new Session(core), new Session(core)];
  }

  release() {
    for (const session of [this.#main, ...this.#pair]) session.release();
  }

  /**
   * @param {Request} request
   * @returns {Generator<Reply, void>}
   */
  *answer({ session, ticket, settings, data, groups, views, sample }) {
    /** @type {Reply} */
    const reply = { session, ticket, changed: {}, waiting: views, progress: null, problem: null };
    if (groups) [this.#groups, this.#groupsLoaded, this.#compared] = [groups, false, ""];
    try {
      this.#main.update(settings, data);
      this.#settings = settings;
    } catch (error) {
      reply.problem = problemOf(error);
    }
    if (!this.#settings) return yield reply;

    const comparing = views.includes("comparison") && this.#compared !== this.#comparisonKey(this.#settings);
    const collect = () => this.#collect(views, comparing);
    let progress = sample ? this.#main.advance(sliceSeconds / 4) : null;
    // A run that is soon to end is worth waiting for, as that saves a redraw.
    if (progress && progress[0] > 0.1) progress = this.#main.advance(sliceSeconds);
    // What needs no draws goes out first, so that a long run holds up nothing else.
    if (progress) yield { ...reply, ...collect(), progress };
    while (progress) {
      progress = this.#main.advance(sliceSeconds);
      yield {
        ...reply,
        waiting: this.#waiting,
        progress: progress ?? new Float64Array(settings.sampler?.chains ?? 0).fill(1),
      };
    }
    const last = { ...reply, ...collect() };
    if (comparing) {
      const comparison = yield* this.#compare(this.#settings, last);
      last.changed.comparison = comparison;
      last.waiting = last.waiting.filter((view) => view !== "comparison");
    }
    yield last;
  }

  /** @param {ViewName[]} views @param {boolean} comparing */
  #collect(views, comparing) {
    const ofCore = /** @type {Array<keyof Views>} */ (
      views.filter((view) => view !== "comparison" && view !== "versions")
    );
    /** @type {Pick<Reply, "changed" | "waiting">} */
    const { changed, waiting } = this.#main.collect(ofCore);
    if (!this.#versionsSent) changed.versions = this.#core.versions();
    this.#versionsSent = true;
    this.#waiting = comparing ? [...waiting, "comparison"] : waiting;
    return { changed, waiting: this.#waiting };
  }

  /** @param {Settings} settings */
  #comparisonKey({ prior, likelihood, probability, interval }) {
    return JSON.stringify([prior, likelihood, probability, interval]);
  }

  /**
   * @param {Settings} settings
   * @param {Reply} pending Its views go out with the first pause, in case a newer request ends this one.
   * @returns {Generator<Reply, GroupView>}
   */
  *#compare(settings, pending) {
    const [a, b] = this.#pair;
    const sampler = null;
    /** @type {GroupView} */
    let view;
    let side = "a";
    try {
      a.update({ ...settings, sampler }, this.#groupsLoaded ? null : (this.#groups?.a ?? null));
      side = "b";
      b.update({ ...settings, sampler }, this.#groupsLoaded ? null : (this.#groups?.b ?? null));
      this.#groupsLoaded = true;
      for (const group of this.#pair) {
        for (let progress = group.advance(sliceSeconds); progress; progress = group.advance(sliceSeconds)) {
          yield { ...pending, progress };
          pending.changed = {};
        }
      }
      view = { result: a.compare(b), figures: a.comparisonFigures(b) };
    } catch (error) {
      const problem = problemOf(error);
      view = { problem: { ...problem, field: problem.field?.replace(/^data/, `groups.${side}`) } };
    }
    this.#compared = this.#comparisonKey(settings);
    return view;
  }
}
