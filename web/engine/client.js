// The page's side of the worker, which all elements share. The newest request wins, and a dead worker is replaced.
import CoreWorker from "./worker.js?worker&inline";

/** @import { Data, Groups, Settings, Spec } from "../api/types.js" */
/** @import { FromWorker, Reply, ViewName } from "./protocol.js" */

/** @typedef {{ spec: Spec, settings: Settings, groups: Groups, views: ViewName[], sample: boolean }} Order */

/** How long the worker may stay silent: when a user is waiting on it, and in the midst of the longest job. */
const patience = { brief: 2000, long: 120_000 };
const mostCrashes = 2;

/** @type {Set<Channel>} */
const channels = new Set();
/** @type {Worker | undefined} */
let worker;
let heardFrom = false;
let crashes = 0;
let serial = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;

function stop() {
  clearTimeout(watchdog);
  worker?.terminate();
  worker = undefined;
}

function restart() {
  stop();
  for (const channel of channels) channel.resend();
}

/** @param {string} code */
function giveUp(code) {
  stop();
  crashes = 0;
  for (const channel of channels) channel.fail(code);
}

const crashed = () => (++crashes < mostCrashes ? restart() : giveUp("internal"));

/** @param {number} milliseconds @param {() => void} then */
function expectWord(milliseconds, then) {
  clearTimeout(watchdog);
  watchdog = setTimeout(then, milliseconds);
}

/** @param {MessageEvent<FromWorker>} event */
function receive({ data: message }) {
  heardFrom = true;
  if ("fatal" in message) return message.fatal === "internal" ? crashed() : giveUp(message.fatal);
  expectWord(patience.long, crashed);
  if ("ticket" in message) {
    if (!message.progress) crashes = 0;
    for (const channel of channels) if (channel.id === message.session) channel.receive(message);
  }
  if (![...channels].some((channel) => channel.busy)) clearTimeout(watchdog);
}

function start() {
  heardFrom = false;
  try {
    worker = new CoreWorker();
  } catch {
    return queueMicrotask(() => giveUp("workerBlocked"));
  }
  worker.onmessage = receive;
  // A worker that a policy blocks reports an empty error, before it has said anything.
  worker.onerror = () => (heardFrom ? crashed() : giveUp("workerBlocked"));
}

/** One spec's line to the worker. */
export class Channel {
  id = ++serial;
  /** Until the last reply to the last order. */
  busy = false;
  #listener;
  /** @type {Order | null} */
  #newest = null;
  /** @type {{ order: Order, ticket: number, answered: boolean } | null} */
  #sent = null;
  /** What the worker holds, and need not be sent again. @type {{ data?: Data, groups?: Groups }} */
  #held = {};
  /** @type {Reply["changed"]} */
  #overtaken = {};

  /** @param {{ reply(reply: Reply, order: Order): void, failure(code: string): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    channels.add(this);
    // It loads while the page lays itself out.
    if (!worker) start();
  }

  /** @param {Order} order */
  send(order) {
    const idle = ![...channels].some((channel) => channel.busy);
    const onlyViews = this.#newest?.spec === order.spec && this.#newest.sample === order.sample;
    this.#newest = order;
    this.busy = true;
    if (!this.#sent || this.#sent.answered) this.#post(order);
    // Silence now means a dead worker, or one deep in work that nobody wants any more.
    if (heardFrom && (idle || !onlyViews)) expectWord(patience.brief, restart);
  }

  /** @param {Order} order */
  #post(order) {
    if (!worker) start();
    const {
      spec: { data },
      settings,
      groups,
      views,
      sample,
    } = order;
    const ticket = ++serial;
    this.#sent = { order, ticket, answered: false };
    const news = { data: data === this.#held.data ? null : data, groups: groups === this.#held.groups ? null : groups };
    worker?.postMessage({ session: this.id, ticket, settings, views, sample, ...news });
    this.#held.groups = groups;
  }

  /** @param {Reply} reply */
  receive(reply) {
    const sent = this.#sent;
    if (!sent || !this.#newest) return;
    if (reply.ticket !== sent.ticket) {
      // The worker will not send these views again, though the request that they answer has been replaced.
      Object.assign(this.#overtaken, reply.changed);
      return;
    }
    sent.answered = true;
    if (!reply.problem) this.#held.data = sent.order.spec.data;
    if (this.#newest !== sent.order) this.#post(this.#newest);
    else this.busy = reply.progress !== null;
    const changed = { ...this.#overtaken, ...reply.changed };
    this.#overtaken = {};
    this.#listener.reply({ ...reply, changed }, sent.order);
  }

  #forget() {
    this.#sent = null;
    this.#held = {};
    this.#overtaken = {};
  }

  resend() {
    this.#forget();
    if (this.busy && this.#newest) this.#post(this.#newest);
  }

  /** @param {string} code */
  fail(code) {
    this.#forget();
    if (this.busy || code !== "internal") this.#listener.failure(code);
    this.busy = false;
  }

  close() {
    channels.delete(this);
    if (channels.size === 0) stop();
    else worker?.postMessage({ release: this.id });
  }
}
