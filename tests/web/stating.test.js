// The ways of stating a prior and a total.
import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";

const priorAlone = async (prior, more) =>
  (await analyze({ data: { counts: [] }, prior, sampler: null, ...more })).exact;

test("a Gamma by its mean and shape", async () => {
  expect(await priorAlone({ mean: 1.52, shape: 3 })).toMatchObject({ shape: 3, rate: 3 / 1.52 });
  await expect(priorAlone({ mean: 2, shape: 3, sd: 1 })).rejects.toMatchObject({ field: "prior.shape" });
});

test.each([0.5, 0.9, 0.999])("an interval from 0 holds its mass of %f, and no shorter one does", async (mass) => {
  const { probabilityAbove, hdi } = await priorAlone({ lower: 0, upper: 6, mass }, { threshold: 6, probability: mass });
  expect(probabilityAbove).toBeCloseTo(1 - mass, 12);
  expect(hdi).toEqual([0, expect.closeTo(6, 9)]);
});

test("a total over a fractional exposure is one count with that exposure", async () => {
  const [total, single] = await Promise.all(
    [
      { sum: 21, totalExposure: 10.5 },
      { counts: [21], exposure: [10.5] },
    ].map((data) => analyze({ data })),
  );
  expect(total.exact).toMatchObject({
    shape: 24,
    rate: 11.5,
    logEvidence: expect.closeTo(single.exact.logEvidence, 10),
  });
  expect(total.sample).toMatchObject({ n: 1, totalExposure: 10.5, rate: 2 });
  for (const totalExposure of [0, -1, Number.NaN])
    await expect(analyze({ data: { sum: 21, totalExposure } })).rejects.toMatchObject({ field: "data.totalExposure" });
});
