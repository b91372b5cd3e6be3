// How the samplers behave over many seeds.
import { describe, expect, test } from "vitest";
import { analyze, compare } from "../../web/api/index.js";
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
  test("has errors, in MCSE units, that are close to standard normal over 1,000 seeds", async () => {
    const runs = await overSeeds(
      spec,
      1000,
      ({
        exact,
        mcmc: {
          summary: { lambda },
          failed,
        },
      }) => ({
        mean: (lambda.mean - exact.mean) / lambda.mcseMean,
        sd: (lambda.sd - exact.sd) / lambda.mcseSd,
        failed,
      }),
    );
    for (const quantity of ["mean", "sd"]) {
      const errors = runs.map((run) => run[quantity]);
      const bias = average(errors);
      const spread = Math.sqrt(average(errors.map((error) => (error - bias) ** 2)));
      console.info(`${name}, ${quantity}: bias ${bias.toFixed(3)}, spread ${spread.toFixed(3)}`);
      // CmdStan's 0.1, plus three standard errors of these two estimates.
      expect(Math.abs(bias)).toBeLessThan(0.1 + 3 / Math.sqrt(1000));
      expect(Math.abs(spread - 1)).toBeLessThan(0.1 + 3 / Math.sqrt(2000));
    }
    expect(runs.filter((run) => run.failed).length).toBeLessThan(20);
  });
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

test("two identical groups are a toss-up from draws too, though they share a seed", async () => {
  const group = { ...examples.airline, likelihood: "negative-binomial" };
  const { probabilityGreater, difference, a } = await compare(group, group);
  expect(probabilityGreater).toBeCloseTo(0.5, 2);
  expect(difference.sd).toBeCloseTo(Math.SQRT2 * a.mcmc.summary.lambda.sd, 6);
  expect(difference.eti[1]).toBeGreaterThan(1.5 * difference.sd);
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
