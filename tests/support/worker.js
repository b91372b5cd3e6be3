// A stand-in for the worker that holds the real server and core, and acts only when a test tells it to.
import { loadCore } from "../../web/api/core.js";
import { Engine } from "../../web/engine/client.js";
import { Server } from "../../web/engine/server.js";

const core = await loadCore();

class ManualWorker {
  /** All that it was ever sent. */
  received = [];
  ended = false;
  #inbox = [];
  #outbox = [];
  #server = new Server(core, (reply) => this.#outbox.push(reply));

  postMessage(message) {
    this.received.push(message);
    this.#inbox.push(structuredClone(message));
  }

  terminate() {
    this.ended = true;
  }

  /** Delivers one reply, working for one more slice if there is none. False if there is nothing left to do. */
  step() {
    if (this.#outbox.length === 0) {
      for (const message of this.#inbox.splice(0)) this.#server.take(message);
      this.#server.work();
    }
    const data = this.#outbox.shift();
    if (data) this.onmessage({ data });
    return Boolean(data);
  }
}

export function manualEngine() {
  const workers = [];
  const engine = new Engine(() => workers[workers.push(new ManualWorker()) - 1]);
  /** Lets the store's orders go out, then delivers one reply. */
  const step = async () => {
    for (let turn = 0; turn < 10; turn++) await null;
    return workers.at(-1).step();
  };
  const finish = async () => {
    while (await step());
  };
  return { engine, workers, step, finish };
}
