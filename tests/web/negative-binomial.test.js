import { describe, expect, test } from "vitest";
import { analyze, compare } from "../../web/api/index.js";
import { examples } from "../../web/examples.js";
import { languages } from "../../web/i18n/index.js";
import { answerText } from "../../web/i18n/sentences.js";
import { casesOf, expectNear, relative } from "../support/reference.js";
import { viewsOf } from "../support/views.js";

const likelihood = "negative-binomial";
const voice = { words: languages.en, shown: { interval: "hdi", probability: 0.94 } };
const hard = Object.fromEntries(casesOf("hard-posteriors").map(({ name, spec }) => [name, { ...spec, sampler: null }]));

test.each(casesOf("hard-posteriors"))(
  "$name is integrated, with or without a sampler",
  async ({ spec, expect: expected }) => {
    for (const sampler of [null, {}]) expectNear(await analyze({ ...spec, sampler }), expected, relative(0.002));
  },
);

test.each(casesOf("negative-binomial-grid"))("a grid agrees under $spec.prior", async ({ spec, expect: expected }) => {
  const [lower, upper] = expected.quadrature.eti;
  const allowed = (value, key) => 0.002 * ({ hdi: upper - lower, logEvidence: 1 }[key] ?? value);
  expectNear(await analyze({ ...spec, sampler: null }), expected, allowed);
});

test("under a long tail the answer leads with the median, and says why", async () => {
  const { answer } = await viewsOf(["answer"], hard["a long tail"]);
  expect(answerText(voice, answer)).toMatch(/^Median 1\.947\. 94% .* tail drives the mean \(2\.222\) .* \(5\.206\)/);
  expect(answerText(voice, (await viewsOf(["answer"], { likelihood })).answer)).toMatch(/^Mean /);
  const piled = { data: { counts: [0, 0, 0, 0] }, prior: { shape: 0.001, rate: 0.001 } };
  expect(answerText(voice, (await viewsOf(["answer"], piled)).answer)).toContain("the mean (0.000250)");
});

test("each of two peaks is named and drawn to its full height", async () => {
  const { answer, posteriorFigures } = await viewsOf(["answer", "posteriorFigures"], hard["two peaks"]);
  expect(answerText(voice, answer)).toMatch(
    /λ = 10\.690 \(probability 0\.029\); λ = 196\.8\d\d \(probability 0\.971\)/,
  );
  expect(posteriorFigures.conflict).toBe(true);
  const { x, y } = posteriorFigures.overall.curves.find(({ role }) => role === "posterior");
  const area = (from, to) =>
    x.reduce(
      (sum, at, i) => (i > 0 && at > from && at < to ? sum + ((at - x[i - 1]) * (y[i] + y[i - 1])) / 2 : sum),
      0,
    );
  expectNear(
    [area(0, 50), area(50, 1e3)],
    answer.peaks.map(({ probability }) => probability),
    relative(0.02),
  );
});

describe("two groups", () => {
  test("need no sampler, and have the mode of their integral", async () => {
    const group = {
      data: { counts: [1, 0, 9, 3, 1] },
      prior: { family: "uniform", lower: 0, upper: 1000 },
      likelihood,
      sampler: null,
    };
    expect((await compare(group, group)).a.mode).toBeCloseTo(2.8, 4);
  });
  test("that are the same are a toss-up", async () => {
    const group = { ...examples.airline, likelihood, sampler: null };
    const { probabilityGreater, difference, a } = await compare(group, group);
    expect([probabilityGreater, difference.sd]).toEqual([expect.closeTo(0.5, 6), expect.closeTo(Math.SQRT2 * a.sd, 6)]);
  });
  test("compare as their draws do", async () => {
    const group = (counts) => ({
      data: { counts },
      prior: { shape: 0.5, rate: 0.01 },
      likelihood,
      sampler: { draws: 25_000 },
    });
    const { a, b, probabilityGreater, ratio, difference } = await compare(
      group([4, 0, 19, 7, 2, 11]),
      group([1, 5, 0, 3, 6]),
    );
    const [first, second] = [a, b].map(({ mcmc }) => mcmc.draws.lambda.flatMap((chain) => [...chain]));
    const size = Math.min(...[a, b].flatMap(({ mcmc }) => [mcmc.summary.lambda.essBulk, mcmc.summary.lambda.essTail]));
    for (const [holds, p] of [
      [(x, y) => x > y, probabilityGreater],
      [(x, y) => x / y > ratio.eti[1], 0.03],
      [(x, y) => x - y < difference.eti[0], 0.03],
    ]) {
      expectNear(
        first.filter((x, i) => holds(x, second[i])).length / first.length,
        p,
        () => 4.5 * Math.sqrt((p * (1 - p)) / size),
      );
    }
  });
});
