// How the samplers behave over many seeds.
import { describe, expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { examples } from "../../web/examples.js";

const zeros = (n) => Array(n).fill(0);
const average = (values) => values.reduce((sum, x) => sum + x) / values.length;

async function overSeeds(spec, seeds, keep) {
  const kept = [];
  for (let seed = 0; seed < seeds; seed++) kept.push(keep(await analyze({ ...spec, sampler: { seed } })));
  return kept;
}

describe.each([
  ["the chapter", {}],
  ["a skewed posterior", { data: { counts: [0, 1, 0] }, prior: { shape: 1, rate: 1 } }],
  ["an exponential posterior", { data: { counts: zeros(3) }, prior: { shape: 1, rate: 1 } }],
])("%s", (name, spec) => {
  test("has an unbiased mean and variance over 1,000 seeds, whose errors are those that it reports", async () => {
    const runs = await overSeeds(spec, 1000, ({ exact, mcmc }) => {
      const { mean, sd, mcseMean, mcseSd } = mcmc.summary.lambda;
      // About the true mean. The sd itself, and any error over its own MCSE, are biased in a sound sampler too.
      const variance = (3999 / 4000) * sd ** 2 + (mean - exact.mean) ** 2;
      return {
        mean: [mean - exact.mean, mcseMean],
        variance: [variance - exact.sd ** 2, 2 * sd * mcseSd],
        failed: mcmc.failed,
      };
    });
    for (const quantity of ["mean", "variance"]) {
      const errors = runs.map((run) => run[quantity][0]);
      const scatter = Math.sqrt(average(errors.map((error) => error ** 2)));
      const bias = average(errors) / (scatter / Math.sqrt(runs.length));
      const ratio = scatter / Math.sqrt(average(runs.map((run) => run[quantity][1] ** 2)));
      console.info(`${name}, ${quantity}: bias ${bias.toFixed(1)} standard errors, scatter ${ratio.toFixed(2)} MCSE`);
      expect(Math.abs(bias)).toBeLessThan(4);
      // CmdStan's 0.1, plus three standard errors of this estimate.
      expect(Math.abs(ratio - 1)).toBeLessThan(0.1 + 3 / Math.sqrt(2000));
    }
    expect(runs.filter((run) => run.failed).length).toBeLessThan(20);
  });
});

test("Gamma(0.1, 0.1) with no events is sampled, and rightly", async () => {
  const runs = await overSeeds(
    { data: { counts: zeros(10) }, prior: { shape: 0.1, rate: 0.1 } },
    30,
    (result) => result,
  );
  for (const { exact, mcmc } of runs) {
    const { mean, mcseMean, essBulk } = mcmc.summary.lambda;
    expect(mcmc.failed).toBe(false);
    expect(Math.abs(mean - exact.mean)).toBeLessThan(4.5 * mcseMean);
    const below = mcmc.draws.lambda.flatMap((chain) => [...chain]).filter((draw) => draw < exact.median).length / 4000;
    expect(Math.abs(below - 0.5)).toBeLessThan((4.5 * 0.5) / Math.sqrt(essBulk));
  }
});

test("one seed gives unrelated chains to posteriors that are nearly the same", async () => {
  const sides = async (shape) => {
    const { exact, mcmc } = await analyze({ prior: { shape } });
    return mcmc.draws.lambda.flatMap((chain) => Array.from(chain, (draw) => Math.sign(draw - exact.median)));
  };
  const [first, second] = [await sides(3), await sides(3.1)];
  // The products are worth at least 1,000 independent ones.
  expect(Math.abs(average(first.map((side, i) => side * second[i])))).toBeLessThan(4.5 / Math.sqrt(1000));
});

test.each([
  ["no overdispersion", {}],
  ["the airline deaths", examples.airline],
  ["mostly zeros", { data: { counts: [...zeros(45), 1, 1, 3, 12, 40] } }],
  ["zeros that a Poisson explains", { data: { counts: [...zeros(95), 1, 1, 1, 1, 2] } }],
  ["one event, and two modes", { data: { counts: [...zeros(49), 1] } }],
  ["a funnel", { data: { counts: [1e6] }, prior: { family: "lognormal", mu: 13, sigma: 2 } }],
])("the negative binomial fails for at most 1 seed in 20: %s", async (_, spec) => {
  const failures = await overSeeds({ ...spec, likelihood: "negative-binomial" }, 60, ({ mcmc }) => mcmc.failed);
  expect(failures.filter(Boolean).length).toBeLessThanOrEqual(3);
});

test.each([
  ["airline", true],
  ["chapter", false],
  ["horseKicks", false],
])("the overdispersion warning on %s is %s, with or without MCMC", async (name, raised) => {
  for (const sampler of [{}, null]) {
    const { warnings } = await analyze({ ...examples[name], sampler });
    expect(warnings.map(({ code }) => code)).toEqual(raised ? ["overdispersion"] : []);
  }
});
