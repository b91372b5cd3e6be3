import { describe, expect, test } from "vitest";
import { analyze, compare, summarize } from "../../web/api/index.js";
import { expectNear, relative } from "../support/reference.js";
import { codesOf, viewOf } from "../support/views.js";

describe("Gamma(0.001, 0.001) and ten zeros", () => {
  const spec = { data: { counts: Array(10).fill(0) }, prior: { shape: 0.001, rate: 0.001 } };
  test("has the right mean and HDI both ways", async () => {
    const { exact, quadrature } = await analyze(spec);
    for (const found of [exact, quadrature]) {
      expectNear(found.mean, 9.9990001e-5, relative(1e-8));
      expect(found.hdi.map((end) => end.toExponential(3))).toEqual(["0.000e+0", "7.542e-29"]);
    }
  });
  test("has draws with the right quantiles, and is never called fine, since they see so little of the tail", async () => {
    for (let seed = 0; seed < 30; seed++) {
      const result = await analyze({ ...spec, sampler: { seed } });
      const { draws, summary } = result.mcmc;
      const inside = draws.lambda.flatMap((chain) => [...chain]).filter((draw) => draw <= result.exact.hdi[1]);
      expectNear(inside.length / 4000, 0.94, () => 4.5 * Math.sqrt((0.94 * 0.06) / summary.lambda.essTail));
      expect(codesOf(result)).toContain("unreliableSd");
    }
  });
  test("has an unnormalised curve on a sensible scale, and an infinite peak", async () => {
    const { exponent, logPeak } = (await viewOf("likelihoodFigures", spec)).unnormalised;
    expect([Math.abs(exponent) < 5, logPeak]).toEqual([true, Infinity]);
  });
  test("forms in view, not squeezed by the prior's width", async () => {
    expect((await viewOf("sequence", spec)).panel.range[1]).toBeLessThan(1);
  });
  test("is drawn on axes that hold its mean", async () => {
    const {
      zooms: [{ range, ceiling }],
      overall: { clipped },
    } = await viewOf("posteriorFigures", spec);
    expect([range[0], range[1] > 1e-4, range[1] < 1, Number.isFinite(ceiling), clipped]).toEqual([
      0,
      true,
      true,
      true,
      true,
    ]);
  });
});

test.each([
  [0.5, (height, ceiling) => height > ceiling],
  [1, (height) => Math.abs(height - 2) < 1e-12],
  [3, (height) => height === 0],
])("the density at 0 for shape %d is drawn rightly, on finite axes", async (shape, isRight) => {
  const { curves, ceiling, clipped } = await viewOf("priorFigure", { prior: { shape, rate: 2 } });
  expect(curves[0].x[0]).toBe(0);
  expect(isRight(curves[0].y[0], ceiling)).toBe(true);
  expect([Number.isFinite(ceiling), clipped]).toEqual([true, shape < 1]);
});

test("when prior and data disagree, the overall view shows all three curves", async () => {
  const { curves, ceiling } = (
    await viewOf("posteriorFigures", { data: { counts: [11, 13, 12] }, prior: { shape: 200, rate: 100 } })
  ).overall;
  for (const name of ["prior", "likelihood", "posterior"]) {
    const { x, y } = curves.find(({ role }) => role === name);
    const area = x.slice(1).reduce((sum, right, i) => sum + ((right - x[i]) * (y[i] + y[i + 1])) / 2, 0);
    expect(area).toBeCloseTo(1, 2);
    expect(Math.max(...y)).toBeGreaterThan(ceiling / 20);
    expect(Math.max(...y)).toBeLessThan(ceiling);
  }
});

test("a threshold of 1e-13 is certainly passed", async () => {
  const { exact, quadrature } = await analyze({ data: { n: 100, sum: 2000 }, threshold: 1e-13 });
  expect([exact.probabilityAbove, quadrature.probabilityAbove]).toEqual([1, 1]);
});

test("the largest posterior shape is sampled as well as any", async () => {
  const { exact, mcmc, warnings } = await analyze({ data: { n: 2e6, sum: 1e11 }, prior: { shape: 1e11, rate: 2e6 } });
  const { mean, mcseMean, essBulk } = mcmc.summary.lambda;
  expect([exact.shape, warnings]).toEqual([2e11, []]);
  expect(Math.abs(mean - exact.mean)).toBeLessThan(4.5 * mcseMean);
  expect(essBulk).toBeGreaterThan(1000);
});

test("with no observations the posterior is the prior", async () => {
  for (const data of [{ counts: [] }, { n: 0, sum: 0 }, { simulate: { n: 0 } }, { counts: [0], exposure: [0] }]) {
    expect((await analyze({ data })).exact).toMatchObject({ shape: 3, rate: 1, logEvidence: 0 });
  }
  const { quadrature, predictive } = await analyze({
    data: { counts: [] },
    prior: { family: "half-cauchy", scale: 2 },
  });
  expect([quadrature.mean, quadrature.sd, predictive.mean]).toEqual([null, null, null]);
  expect(quadrature.median).toBeCloseTo(2, 10);
});

test("totals alone give the evidence of the total", async () => {
  const totals = await analyze({ data: { n: 8, sum: 13 } });
  const single = await analyze({ data: { counts: [13], exposure: [8] } });
  expect(totals.exact).toEqual(single.exact);
});

test("four draws have diagnostics and a warning; three have none", async () => {
  const four = await analyze({ sampler: { draws: 4 } });
  expect(four.mcmc.summary.lambda.essBulk).toBeGreaterThan(0);
  expect(codesOf(four)).toContain("tooFewDraws");
  expect((await analyze({ sampler: { draws: 3 } })).mcmc.summary.lambda).toMatchObject({
    essBulk: null,
    rHat: null,
    mcseMean: null,
  });
});

test("with no warm-up NUTS still finds the posterior", async () => {
  const { exact, mcmc } = await analyze({ sampler: { warmup: 0 } });
  expect(Math.abs(mcmc.summary.lambda.mean - exact.mean)).toBeLessThan(4.5 * mcmc.summary.lambda.mcseMean);
});

test("chains that never move are a failure, not a perfect run", async () => {
  const result = await analyze({ sampler: { method: "metropolis", proposalSd: 1e6, init: 1.8, warmup: 0 } });
  expect([result.mcmc.failed, codesOf(result)]).toEqual([true, ["stuck"]]);
  expect(result.mcmc.summary.lambda.mean).toBeCloseTo(1.8, 12);
  expect(await summarize([Array(10).fill(0.1), Array(10).fill(0.1)])).toMatchObject({
    mean: 0.1,
    sd: 0,
    essBulk: null,
    rHat: null,
  });
});

test("diagnostics do not depend on the unit, however tiny", async () => {
  const { lambda } = (await analyze({})).mcmc.draws;
  const usual = await summarize(lambda);
  const tiny = await summarize(lambda.map((chain) => chain.map((x) => x * 2 ** -600)));
  expect([tiny.essBulk, tiny.rHat, tiny.mcseSd * 2 ** 600]).toEqual([usual.essBulk, usual.rHat, usual.mcseSd]);
});

test("a tiny probability that one group passes another keeps its digits", async () => {
  const group = (sum) => ({ data: { n: 1, sum }, prior: { shape: 1, rate: 1 }, sampler: null });
  // With shapes 1 and 301 and equal rates, it is 2^-301.
  expectNear((await compare(group(0), group(300))).probabilityGreater, 2 ** -301, relative(1e-6));
});

describe("a moment that lies far out in a tail", () => {
  test.each([4, 8, 10])("is the log-normal's own at sigma %d", async (sigma) => {
    const prior = { family: "lognormal", mu: 0, sigma };
    const { quadrature } = await analyze({ data: { counts: [] }, prior, sampler: null });
    const mean = Math.exp(sigma ** 2 / 2);
    expectNear(quadrature, { mean, sd: mean * Math.sqrt(Math.expm1(sigma ** 2)) }, relative(1e-7));
  });
  test("is found for a ratio", async () => {
    const group = (sum) => ({ data: { n: 10, sum }, prior: { family: "lognormal", mu: 0, sigma: 10 }, sampler: null });
    expectNear((await compare(group(5), group(0))).ratio.mean, 6.697e21, relative(1e-4));
  });
});

test("a narrow prediction is compared rightly with a very wide one, both ways", async () => {
  const group = (data) => ({ data, prior: { family: "half-cauchy", scale: 150 }, sampler: null });
  const [a, b] = [group({ counts: [] }), group({ n: 10, sum: 2000 })];
  // From SciPy. The rest is the chance of a tie.
  expect((await compare(a, b)).predictiveProbabilityGreater).toBeCloseTo(0.41022, 5);
  expect((await compare(b, a)).predictiveProbabilityGreater).toBeCloseTo(0.58824, 5);
});

test("the prior's four forms mean one Gamma", async () => {
  const { gamma } = await viewOf("priorFacts", { prior: { mean: 600, sd: 200 } });
  expectNear(gamma, { shape: 9, rate: 0.015, scale: 200 / 3 }, relative(1e-12));
  for (const prior of [
    { shape: 9, scale: gamma.scale },
    { lower: gamma.lower, upper: gamma.upper },
  ]) {
    expectNear((await viewOf("priorFacts", { prior })).gamma, gamma, relative(1e-9));
  }
});

test("predictive checks respect exposure and frequency", async () => {
  const verdicts = async (data) =>
    (await viewOf("fit", { data, prior: { shape: 1, rate: 0.01 } }))?.checks.map(({ verdict }) => verdict);
  const counts = [9, 104, 46, 215, 0, 31];
  expect(await verdicts({ counts, exposure: [1, 10, 5, 20, 0.05, 3] })).toEqual(["fine", "fine", "fine"]);
  expect(await verdicts({ counts })).toEqual(["high", "high", "high"]);
  expect(await verdicts({ counts: [0, 1, 2, 3, 4], frequency: [109, 65, 22, 3, 1] })).toEqual(["fine", "fine", "fine"]);
  expect([await verdicts({ counts: [3] }), await verdicts({ n: 5, sum: 9 })]).toEqual([undefined, undefined]);
});

const poissonMass = (y, mean) =>
  Array.from({ length: y }, (_, i) => mean / (i + 1)).reduce((a, b) => a * b, Math.exp(-mean));

test("the sample's histogram holds each count's share, beside the Poisson's", async () => {
  const data = { counts: [0, 1, 3], frequency: [2, 5, 1], exposure: [1, 1, 3] };
  const { bins, observed, expected, lambda } = await viewOf("histogram", { data });
  expect([bins.first, bins.width, lambda]).toEqual([0, 1, 0.8]);
  expect([...observed]).toEqual([0.25, 0.625, 0, 0.125, 0, 0]);
  expectNear(
    expected,
    Array.from(observed, (_, y) => (7 * poissonMass(y, 0.8) + poissonMass(y, 2.4)) / 8),
    relative(1e-12),
  );
});

test("the rootogram's bars are as long as the observed frequencies, and hang from the predicted ones", async () => {
  const frequency = [109, 65, 22, 3, 1];
  // So sure a prior leaves lambda at 0.6, and each bar's replicates binomial.
  const { rootogram, replicates } = await viewOf("fit", {
    data: { counts: [0, 1, 2, 3, 4], frequency },
    prior: { shape: 6e9, rate: 1e10 },
  });
  const { bins, top, bottom, bandLower, bandUpper } = rootogram;
  expect([bins.first, bins.width]).toEqual([0, 1]);
  for (const [y, observed] of frequency.entries()) {
    const p = poissonMass(y, 0.6);
    const sd = Math.sqrt(200 * p * (1 - p));
    expect((top[y] - bottom[y]) ** 2).toBeCloseTo(observed, 9);
    expectNear(top[y] ** 2, 200 * p, () => (4.5 * sd) / Math.sqrt(replicates));
    // A 97.5% quantile of 500 has a standard error of 0.12 sd, and is a whole number.
    const band = [bandUpper[y], bandLower[y]].map((end) => (top[y] - end) ** 2);
    if (y < 3) expectNear(band, [200 * p - 1.96 * sd, 200 * p + 1.96 * sd], () => 4.5 * 0.12 * sd + 1);
  }
});

test("a trace of a million draws keeps a few hundred points, the extremes among them", async () => {
  const { chains, range } = (await viewOf("drawFigures", { sampler: { chains: 1, draws: 1e6 } })).chains.lambda.trace;
  expect(chains[0].y.length).toBeLessThanOrEqual(500);
  expect([Math.min(...chains[0].y), Math.max(...chains[0].y)]).toEqual(range);
});
