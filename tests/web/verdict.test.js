import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { languages } from "../../web/i18n/index.js";
import { verdictText } from "../../web/i18n/sentences.js";
import { casesOf } from "../support/reference.js";
import { codesOf, viewOf } from "../support/views.js";

const steps = (from, to, each) => Array.from({ length: to - from + 1 }, (_, i) => each(from + i));
const hard = Object.fromEntries(casesOf("hard-posteriors").map(({ name, spec }) => [name, spec]));

test("along the four main sliders no default run fails, and under 1 in 200 gets a caution", async () => {
  const specs = [
    ...steps(1, 500, (n) => ({ data: { simulate: { n } } })),
    ...steps(0, 200, (tenths) => ({ data: { simulate: { lambda: tenths / 10 } } })),
    ...steps(1, 200, (tenths) => ({ prior: { shape: tenths / 10 } })),
    ...steps(1, 100, (tenths) => ({ prior: { rate: tenths / 10 } })),
  ];
  const grades = [];
  for (const spec of specs) grades.push((await analyze(spec)).mcmc.verdict);
  expect(grades).not.toContain("failed");
  expect(grades.filter((grade) => grade !== "fine").length).toBeLessThan(specs.length / 200);
});

const metropolis = (options) => ({ sampler: { method: "metropolis", ...options } });

test.each([
  ["one short chain", { sampler: { chains: 1, warmup: 0, draws: 50 } }, "failed", "lowEss", "moreDraws"],
  ["4 x 3 draws", { sampler: { draws: 3 } }, "failed", "tooFewDraws", "moreDraws"],
  ["4 x 10 draws", { sampler: { draws: 10 } }, "failed", "tooFewDraws", "moreDraws"],
  ["one long chain", { sampler: { chains: 1, draws: 10_000 } }, "caution", "unchecked", "moreChains"],
  ["tiny steps", metropolis({ proposalSd: 1e-3 }), "failed", "rHat", "longerSteps"],
  ["huge steps", metropolis({ proposalSd: 50 }), "failed", "lowEss", "shorterSteps"],
  ["a far start", metropolis({ proposalSd: 0.02, init: 50, warmup: 0 }), "failed", "lowEss", "betterStart"],
  ["a long tail", hard["a long tail"], expect.stringMatching(/caution|failed/), "unreliableSd", "longTail"],
  ["two peaks", hard["two peaks"], "failed", "rHat", "twoPeaks"],
  ["a shape of 1e-6", { data: { n: 10, sum: 0 }, prior: { shape: 1e-6 } }, "failed", "stuck", "piledAtZero"],
])("%s gets its grade, cause and cure, in words", async (_, spec, grade, code, cure) => {
  const verdict = await viewOf("verdict", spec);
  expect([verdict.grade, verdict.cures]).toEqual([grade, expect.arrayContaining([cure])]);
  const result = await analyze(spec);
  expect(codesOf(result)).toContain(code);
  expect(result.mcmc.failed).toBe(verdict.grade === "failed");
  for (const words of Object.values(languages))
    expect(verdictText(words, verdict).reasons).toContain(words.cures[cure]);
});

test("a run that never visits a peak has failed, and the peak is named", async () => {
  let missed = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { mcmc, warnings } = await analyze({ ...hard["two peaks"], sampler: { chains: 1, seed } });
    const [chain] = mcmc.draws.lambda;
    const low = chain[0] < 50;
    if (chain.some((draw) => draw < 50 !== low)) continue;
    missed++;
    expect(warnings).toContainEqual({ code: "missesPeak", fatal: true, value: expect.closeTo(low ? 196.8 : 10.7, 1) });
  }
  expect(missed).toBeGreaterThan(0);
});

test("R-hat and ESS are graded at their two limits", async () => {
  const seen = new Set();
  for (let draws = 20; draws < 500; draws += 3) {
    const { mcmc, warnings } = await analyze({ sampler: { draws } });
    const { rHat, essBulk, essTail } = mcmc.summary.lambda;
    const ess = Math.min(essBulk, essTail);
    const fatality = (name) => warnings.find(({ code }) => code === name)?.fatal;
    expect(fatality("rHat")).toBe(rHat > 1.01 ? rHat > 1.05 : undefined);
    expect(fatality("lowEss")).toBe(ess < 400 ? ess < 100 : undefined);
    seen.add(mcmc.verdict);
  }
  expect([...seen].sort()).toEqual(["caution", "failed", "fine"]);
});

test("a value never reads as the limit that it has passed", () => {
  const reasons = (code, value, limit) =>
    verdictText(languages.en, { grade: "caution", findings: [{ warning: { code, value }, limit }], cures: [] }).reasons;
  expect(reasons("rHat", 1.010004, 1.01)).toContain("1.010004, above 1.01");
  expect(reasons("rHat", 1.0312345, 1.01)).toContain("1.031, above 1.01");
  expect(reasons("lowEss", 399.97, 400)).toContain("399.97, under 400");
});
