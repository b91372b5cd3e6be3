// Runs every element's requests in turn, a slice at a time, so that a newer request can replace a long one.
import { loadCore } from "../api/core.js";
import { InputError } from "../api/input-error.js";
import { Workspace } from "./workspace.js";

/** @import { FromWorker, Reply, ToWorker } from "./protocol.js" */

/** @type {Map<number, Workspace>} */
const workspaces = new Map();
/** @type {Map<number, Generator<Reply, void>>} */
const jobs = new Map();
// A message to oneself yields to the page's messages without a timer's minimum delay.
const { port1: wake, port2: alarm } = new MessageChannel();

/** @param {FromWorker} message @param {ArrayBufferLike[]} [buffers] */
const post = (message, buffers = []) => postMessage(message, { transfer: /** @type {Transferable[]} */ (buffers) });

/** Millions of draws are handed over rather than copied. @param {Reply} reply */
function largeBuffers({ changed: { mcmc, sample } }) {
  return [...Object.values(mcmc?.draws ?? {}).flat(), sample?.counts].flatMap((list) => list?.buffer ?? []);
}

function work() {
  const [next] = jobs;
  if (!next) return;
  const [session, job] = next;
  jobs.delete(session);
  try {
    const { value: reply } = job.next();
    if (reply) post(reply, largeBuffers(reply));
    if (reply?.progress) jobs.set(session, job);
  } catch {
    post({ fatal: "internal" });
  }
  if (jobs.size > 0) alarm.postMessage(null);
}
wake.onmessage = work;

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

const loading = loadCore().catch((error) => post({ fatal: error instanceof InputError ? error.code : whyNoCore() }));

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
  post({ alive: true });
  const core = await loading;
  if (!core) return;
  if ("release" in message) {
    jobs.delete(message.release);
    workspaces.get(message.release)?.release();
    workspaces.delete(message.release);
    return;
  }
  const workspace = workspaces.get(message.session) ?? new Workspace(core);
  workspaces.set(message.session, workspace);
  const idle = jobs.size === 0;
  jobs.set(message.session, workspace.answer(message));
  if (idle) work();
};
