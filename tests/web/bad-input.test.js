import { expect, test } from "vitest";
import { analyze, compare, readCounts, summarize } from "../../web/api/index.js";

test.each(
  [
    [{ prior: { shape: 0 } }, "outOfRange", "prior.shape"],
    [{ prior: { shape: 1.1e11 } }, "outOfRange", "prior.shape"],
    [{ prior: { rate: Number.NaN } }, "notANumber", "prior.rate"],
    [{ prior: { rate: Infinity } }, "notANumber", "prior.rate"],
    [{ prior: { shape: "" } }, "notANumber", "prior.shape"],
    [{ prior: { shape: null } }, "notANumber", "prior.shape"],
    [{ prior: { shpe: 2 } }, "unknownKey", "prior.shpe"],
    [{ prior: { rate: 2, scale: 2 } }, "unknownKey", "prior.rate"],
    [{ prior: { mean: 2 } }, "missing", "prior.sd"],
    [{ prior: { mean: 1e9, sd: 1 } }, "impliedShape", "prior.sd"],
    [{ prior: { lower: 5, upper: 1 } }, "notAbove", "prior.upper"],
    [{ prior: { family: "beta" } }, "unknownChoice", "prior.family"],
    [{ data: { simulate: { n: 1.9 } } }, "notWhole", "data.simulate.n"],
    [{ data: { simulate: { n: 2_000_001 } } }, "outOfRange", "data.simulate.n"],
    [{ data: { simulate: { n: 1, lambda: 1.1e9 } } }, "outOfRange", "data.simulate.lambda"],
    [{ data: { simulate: { n: 101, lambda: 1e9 } } }, "sumTooLarge", "data.simulate.lambda"],
    [{ data: { simulate: { seed: 2 ** 53 } } }, "outOfRange", "data.simulate.seed"],
    [{ data: { simulate: {}, counts: [1] } }, "unknownKey", "data.counts"],
    [{ data: { counts: [1, -2] } }, "outOfRange", "data.counts", 2],
    [{ data: { counts: [1, 2, "3"] } }, "notANumber", "data.counts", 3],
    [{ data: { counts: [1, 2.5] } }, "notWhole", "data.counts", 2],
    [{ data: { counts: "1 2" } }, "notAList", "data.counts"],
    [{ data: { counts: [6e10, 6e10] } }, "sumTooLarge", "data.counts"],
    [{ data: { counts: new Uint8Array(2_000_001) } }, "tooManyObservations", "data.counts"],
    [{ data: { counts: [1, 1], frequency: [2e6, 1] } }, "tooManyObservations", "data.frequency"],
    [{ data: { counts: [1, 2], exposure: [1] } }, "wrongLength", "data.exposure"],
    [{ data: { counts: [0, 2], exposure: [0, 0] } }, "eventsWithoutExposure", "data.exposure", 2],
    [{ data: readCounts("7 8 9") }, "notAwaited", "data"],
    [Promise.resolve({}), "notAwaited", "spec"],
    [{ data: new Map([["counts", [7]]]) }, "notAnObject", "data"],
    [{ data: new Set([7, 8]) }, "notAnObject", "data"],
    [{ data: { counts: new Set([7, 8]) } }, "notAList", "data.counts"],
    [{ prior: new Map() }, "notAnObject", "prior"],
    [{ sampler: new Date() }, "notAnObject", "sampler"],
    [{ data: { n: 3 } }, "missing", "data.sum"],
    [{ data: { n: 0, sum: 3 } }, "eventsWithoutObservations", "data.n"],
    [{ data: { n: 3, sum: 3 }, likelihood: "negative-binomial" }, "needsCounts", "likelihood"],
    [{ sampler: { chains: 17 } }, "outOfRange", "sampler.chains"],
    [{ sampler: { draws: 999_001 } }, "tooManyDraws", "sampler.draws"],
    [{ sampler: { method: "gibbs" } }, "unknownChoice", "sampler.method"],
    [{ sampler: { proposalSd: 1 } }, "otherMethod", "sampler.proposalSd"],
    [{ sampler: { init: 3 }, prior: { family: "uniform", lower: 0, upper: 2 } }, "outsideSupport", "sampler.init"],
    [{ probability: 94 }, "outOfRange", "probability"],
    [{ samples: 3 }, "unknownKey", "samples"],
    [[], "notAnObject", "spec"],
    [null, "notAnObject", "spec"],
  ].map(([spec, code, field, row]) => ({ spec, code, field, row })),
)("$code names $field", async ({ spec, code, field, row }) => {
  const error = await analyze(spec).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "InputError", code, field, row });
  expect(error.message).toContain(field);
  expect(error.message).not.toMatch(/undefined|[{}]/);
});

test("a message past a limit names the limit", async () => {
  await expect(analyze({ sampler: { draws: 1e6 } })).rejects.toThrow("4000000");
});

test("summarize and compare refuse what they cannot answer", async () => {
  await expect(summarize([[1, 2], [1]])).rejects.toMatchObject({ code: "unevenChains", row: 2 });
  await expect(summarize([[1, Number.NaN]])).rejects.toMatchObject({ code: "notANumber", field: "chains" });
  await expect(summarize([])).rejects.toMatchObject({ code: "noDraws" });
  await expect(summarize([[1, 2]], { probability: 1 })).rejects.toMatchObject({ field: "probability" });
  await expect(compare({}, { prior: { shape: 0 } })).rejects.toMatchObject({ field: "prior.shape" });
});

test("lists are taken as they are at the call", async () => {
  for (const counts of [[7, 8, 9], Int32Array.of(7, 8, 9)]) {
    const pending = [analyze({ data: { counts } }), compare({}, { data: { counts } }), summarize([counts])];
    counts.fill(0);
    const [one, two, summary] = await Promise.all(pending);
    expect([one.sample.sum, two.b.sample.sum, summary.mean]).toEqual([24, 24, 8]);
  }
});

test("reading stops at the limit on counts", async () => {
  await expect(readCounts(`y\n${"3\n".repeat(2_000_001)}`)).rejects.toThrow("more than 2000000 counts");
});
