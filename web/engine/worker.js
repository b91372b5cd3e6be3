// The worker that holds the core.
import { loadCore } from "../api/core.js";
import { InputError } from "../api/input-error.js";
import { Server } from "./server.js";

/** @import { FromWorker, Reply, ToWorker } from "./protocol.js" */

// A message to oneself yields to the page's messages without a timer's minimum delay.
const { port1: wake, port2: alarm } = new MessageChannel();

/** @param {FromWorker} message @param {ArrayBufferLike[]} [buffers] */
const post = (message, buffers = []) => postMessage(message, { transfer: /** @type {Transferable[]} */ (buffers) });

/** Millions of draws are handed over rather than copied, which for a few thousand is the slower way. @param {Reply} reply */
function largeBuffers({ changed: { mcmc, sample, regressionDraws = [] } }) {
  return [...Object.values(mcmc?.draws ?? {}).flat(), ...regressionDraws.flat(), sample?.counts].flatMap((list) =>
    list && list.length > 10_000 ? list.buffer : [],
  );
}

/** @param {Server} server */
function work(server) {
  try {
    server.work();
  } catch {
    post({ fatal: "internal" });
  }
  wake.onmessage = () => work(server);
  if (!server.idle) alarm.postMessage(null);
}

/** A policy refuses every module, even this empty one; an old browser refuses only ours. */
function whyNoCore() {
  if (typeof WebAssembly === "undefined") return "oldBrowser";
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return "oldBrowser";
  } catch {
    return "wasmBlocked";
  }
}

const loading = loadCore().then(
  (core) => new Server(core, (reply) => post(reply, largeBuffers(reply))),
  (error) => post({ fatal: error instanceof InputError ? error.code : whyNoCore() }),
);

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
  post({ alive: true });
  const server = await loading;
  if (!server) return;
  const { idle } = server;
  server.take(message);
  if (idle) work(server);
};
