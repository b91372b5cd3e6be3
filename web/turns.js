// Cuts long work on the main thread into short tasks, between which the browser can paint and take input.

/**
 * How many milliseconds into a task a render may still begin. A large one needs most of a task. One that gives an element
 * its height cannot be put off, since it would then move the text of a host's page that has been painted.
 */
const latestStart = { usual: 20, large: 5, givesHeight: Infinity };

/** When this task's work began, or 0. */
let began = 0;
let putOff = 0;
/** @type {MessageChannel | undefined} */
let channel;
/** @type {Promise<void> | null} */
let coming = null;

/** By a message, since timers are slowed in a tab that is out of sight. */
export function nextTask() {
  coming ??= new Promise((resolve) => {
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => {
      [began, coming] = [0, null];
      resolve();
    };
    channel.port2.postMessage(null);
  });
  return coming;
}

/** What is done from now on counts towards this task's share. Resolves in the next. */
export function beginTurn() {
  began ||= performance.now();
  return nextTask();
}

/**
 * Renders now, unless this task has had its share. While a page is being parsed, what follows an element waits for its
 * height, and the parser pauses by itself.
 * @param {() => void | Promise<unknown>} render
 * @param {keyof typeof latestStart} [kind]
 * @returns {void | Promise<unknown>}
 */
export function inTurn(render, kind = "usual") {
  const pause = beginTurn();
  if (performance.now() - began < latestStart[kind] || document.readyState === "loading") return render();
  putOff++;
  return pause.then(() => {
    putOff--;
    return inTurn(render, kind);
  });
}

/** Resolves once no render is waiting for its turn. */
export async function allRendered() {
  do await nextTask();
  while (putOff > 0);
}
