// Spreads drawing over several tasks on a slow device, so that none blocks the page for long.

const budgetMilliseconds = 12;

let queue = Promise.resolve();
/** When this task's drawing began. @type {number | null} */
let began = null;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Runs `work` after all that came before it: in this task if there is time left, else in the next. @param {() => unknown} work */
export function inTurn(work) {
  const turn = queue.then(async () => {
    if (began !== null && performance.now() - began > budgetMilliseconds) await nextTask();
    if (began === null) {
      began = performance.now();
      setTimeout(() => (began = null));
    }
    work();
  });
  queue = turn.catch(() => {});
  return turn;
}
