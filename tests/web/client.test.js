import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseSpec } from "../../web/api/spec.js";
import { manualEngine } from "../support/worker.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

const base = parseSpec({ data: { counts: [5, 6] } });
const order = (shape, more) => ({
  spec: { ...base, prior: { ...base.prior, shape }, ...more },
  urgent: [],
  rest: ["exact"],
  sample: true,
});

function connect(engine) {
  const heard = [];
  const reply = ({ changed, problem }, { spec }) =>
    heard.push([spec.prior.shape, changed.exact?.shape ?? problem?.code]);
  return { heard, channel: engine.open({ reply, failure: (code) => heard.push(code) }) };
}

test("orders that come faster than their replies are dropped, but never the newest", async () => {
  const { engine, workers, finish } = manualEngine();
  const { channel, heard } = connect(engine);
  for (const shape of [1, 2, 3, 4]) channel.send(order(shape));
  expect([workers[0].received.length, channel.busy]).toEqual([1, true]);
  await finish();
  expect([heard, channel.busy]).toEqual([
    [
      [1, 12],
      [4, 15],
    ],
    false,
  ]);
});

test("data travel once, and again if they came with a spec that was refused", async () => {
  const { engine, workers, finish } = manualEngine();
  const { channel, heard } = connect(engine);
  for (const shape of [0, 1, 2]) {
    channel.send(order(shape));
    await finish();
  }
  expect(workers[0].received.map(({ data }) => data !== null)).toEqual([true, true, false]);
  expect(heard).toEqual([
    [0, "outOfRange"],
    [1, 12],
    [2, 13],
  ]);
});

test("a worker that falls silent is replaced, and given the data again", async () => {
  const { engine, workers, finish } = manualEngine();
  const { channel, heard } = connect(engine);
  channel.send(order(1));
  await finish();
  channel.send(order(2));
  vi.advanceTimersByTime(2500);
  await finish();
  expect([workers.map(({ ended }) => ended), heard.at(-1)]).toEqual([
    [true, false],
    [2, 13],
  ]);
});

test("a worker that keeps crashing is given up, until the next order", async () => {
  const { engine, workers, finish } = manualEngine();
  const { channel, heard } = connect(engine);
  channel.send(order(1));
  for (const crash of [0, 1]) workers[crash].onmessage({ data: { fatal: "internal" } });
  expect([heard, channel.busy]).toEqual([["internal"], false]);
  channel.send(order(2));
  await finish();
  expect(heard.at(-1)).toEqual([2, 13]);
});

test("a long run does not hold up another channel, and the last to close ends the worker", async () => {
  const { engine, workers, step } = manualEngine();
  const [slow, quick] = [connect(engine), connect(engine)];
  slow.channel.send(order(1, { sampler: { ...base.sampler, draws: 990_000 } }));
  quick.channel.send(order(2));
  while (quick.channel.busy) await step();
  expect([quick.heard, slow.channel.busy]).toEqual([[[2, 13]], true]);
  slow.channel.close();
  expect(workers[0].ended).toBe(false);
  quick.channel.close();
  expect(workers[0].ended).toBe(true);
});
