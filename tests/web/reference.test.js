import { describe, expect, test } from "vitest";
import { analyze, compare, summarize } from "../../web/api/index.js";
import { casesOf, expectNear, inSd, relative } from "../support/reference.js";

test("analyze({}) is the chapter", async () => {
  const { sample, exact, quadrature, mcmc, warnings } = await analyze({});
  expect([sample.n, sample.sum, exact.shape, exact.rate]).toEqual([100, 183, 186, 101]);
  expect([...sample.counts.subarray(0, 8)]).toEqual([4, 3, 3, 2, 1, 5, 2, 0]);
  expect(exact.mean.toFixed(3)).toBe("1.842");
  expect(Math.exp(quadrature.logEvidence).toExponential(4)).toBe("2.3131e-75");
  const { mean, mcseMean, rHat } = mcmc.summary.lambda;
  expect(Math.abs(mean - exact.mean)).toBeLessThan(4 * mcseMean);
  expect(rHat).toBeLessThan(1.01);
  expect(mcmc.draws.lambda.map((chain) => [chain.constructor, chain.length])).toEqual(
    Array(4).fill([Float64Array, 1000]),
  );
  expect(warnings).toEqual([]);
});

test.each(casesOf("simulate"))("simulation is NumPy's: $spec.simulate", async ({ spec, counts }) => {
  expect([...(await analyze({ data: spec, sampler: null })).sample.counts]).toEqual(counts);
});

test.each(casesOf("simulate-long"))("a long simulation is NumPy's: $simulate", async ({ simulate, sum, last }) => {
  const { sample } = await analyze({ data: { simulate }, sampler: null });
  expect([sample.sum, sample.counts.at(-1)]).toEqual([sum, last]);
});

test.each(casesOf("diagnostics"))(
  "diagnostics are ArviZ's: $name",
  async ({ chains, rankCounts, expect: expected }) => {
    const summary = await summarize(chains);
    expectNear(summary, expected, relative(1e-9));
    expect(summary.rankCounts).toEqual(rankCounts);
  },
);

describe.each([...casesOf("conjugate"), ...casesOf("large-counts")])("$name", ({ spec, expect: expected }) => {
  const { shape, rate, ...estimates } = expected.exact;
  test("in closed form", async () => {
    const { exact, predictive } = await analyze({ ...spec, sampler: null });
    const loose = { hdi: 1e-6 * estimates.sd, logEvidence: 1e-6 };
    expectNear(exact, expected.exact, (value, key) => loose[key] ?? 1e-9 * value);
    expectNear(predictive, expected.predictive ?? {}, relative(1e-9));
  });
  test("by quadrature", async () => {
    expectNear((await analyze({ ...spec, sampler: null })).quadrature, estimates, inSd(estimates.sd));
  });
});

test.each(casesOf("other-priors"))("quadrature: $name", async ({ spec, expect: { quadrature } }) => {
  const result = await analyze(spec);
  expect(result.exact).toBeNull();
  expectNear(result.quadrature, quadrature, inSd(quadrature.sd));
  expect(result.warnings).toEqual([]);
});

test.each(casesOf("two-groups"))("two groups: $name", async ({ spec, expect: expected }) => {
  expectNear(await compare(...spec), expected, relative(1e-6));
});

describe.each(casesOf("negative-binomial"))("negative binomial: $name", ({ spec, expect: expected }) => {
  // The long run's error is a tenth of the usual one's, so a small bias shows too.
  test.each([{}, { draws: 100_000 }, { method: "metropolis", draws: 20_000 }])("with %o", async (sampler) => {
    const { mcmc, exact, quadrature } = await analyze({ ...spec, likelihood: "negative-binomial", sampler });
    const { lambda } = mcmc.summary;
    const inverseSqrtPhi = await summarize(mcmc.draws.phi.map((chain) => chain.map((phi) => phi ** -0.5)));
    expectNear(lambda, expected.lambda, (_, key) => 4 * (key === "mean" ? lambda.mcseMean : lambda.mcseSd));
    expectNear(inverseSqrtPhi.mean, expected.meanOfInverseSqrtPhi, () => 4 * inverseSqrtPhi.mcseMean);
    expect(exact).toBeNull();
    expectNear(quadrature, expected.lambda, inSd(expected.lambda.sd, 1e-3));
  });
});
