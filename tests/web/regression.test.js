// What `regress` answers, held against CmdStan's reference values, against integration, and against itself.
import { describe, expect, test } from "vitest";
import { analyze, regress, summarize } from "../../web/api/index.js";
import { examples } from "../../web/examples.js";
import { correlated, generators, groups, repeated } from "../support/designs.js";
import { casesOf } from "../support/reference.js";
import { codesOf, viewOf } from "../support/views.js";

const likelihood = "negative-binomial";
const summariesOf = (fit) => ({
  ...fit.coefficients,
  participantSd: fit.participantSd,
  inverseSqrtPhi: fit.inverseSqrtPhi,
});

function expectMoments(found, { mean, sd, mcse = 0 }, name, errors = 4.5) {
  expect(Math.abs(found.mean - mean), `mean of ${name}`).toBeLessThan(errors * Math.hypot(found.mcseMean, mcse));
  expect(Math.abs(found.sd / sd - 1), `sd of ${name}`).toBeLessThan(0.1);
}

test.for(casesOf("regression"))("$name agrees with CmdStan", async ({ spec, expect: { coefficients, ...scales } }) => {
  const fit = await regress(spec);
  expect(fit.mcmc).toMatchObject({ failed: false, verdict: "fine" });
  expect(Object.keys(fit.mcmc.draws)).toEqual(Object.keys({ ...coefficients, ...scales }));
  for (const [name, wanted] of Object.entries({ ...coefficients, ...scales }))
    expectMoments(summariesOf(fit)[name], wanted, name, 4);
});

/** The means and sds of a density of two variables, by the midpoint rule. */
function integrated(logDensity, ranges, points = 500) {
  const [xs, ys] = ranges.map(([from, to]) =>
    Array.from({ length: points }, (_, i) => from + ((i + 0.5) * (to - from)) / points),
  );
  const cells = xs.flatMap((x) => ys.map((y) => [x, y, logDensity(x, y)]));
  const top = cells.reduce((most, cell) => Math.max(most, cell[2]), -Infinity);
  const average = (f) => cells.reduce((sum, cell) => sum + f(cell) * Math.exp(cell[2] - top), 0);
  return [0, 1].map((k) => {
    const mean = average((cell) => cell[k]) / average(() => 1);
    return { mean, sd: Math.sqrt(average((cell) => (cell[k] - mean) ** 2) / average(() => 1)) };
  });
}

const logNormal = (x, { mean, sd }) => -(((x - mean) / sd) ** 2) / 2;
const total = (items, f) => items.reduce((sum, item, i) => sum + f(item, i), 0);

describe("agrees with integration", () => {
  const counts = [6, 1, 0, 3, 0, 0, 0, 0];
  const arm = counts.map((_, i) => (i < 4 ? "a" : "b"));

  test.for([
    [
      "a group without events, under vague priors",
      { mean: 0, sd: 100 },
      { mean: 0, sd: 100 },
      [
        [-1, 2.5],
        [-500, 3],
      ],
    ],
    [
      "priors that conflict with the data",
      { mean: -3, sd: 0.2 },
      { mean: 4, sd: 0.1 },
      [
        [-5, -1.5],
        [3, 5],
      ],
    ],
  ])("on %s", async ([, Intercept, armb, ranges]) => {
    const fit = await regress({ data: { counts, predictors: { arm } }, priors: { Intercept, armb } });
    const logDensity = (a, b) =>
      logNormal(a, Intercept) +
      logNormal(b, armb) +
      total(counts, (y, i) => y * (a + b * (i >= 4)) - Math.exp(a + b * (i >= 4)));
    expect(fit.mcmc.failed).toBe(false);
    for (const [k, wanted] of integrated(logDensity, ranges).entries())
      expectMoments(Object.values(fit.coefficients)[k], wanted, k);
  });

  test("on participants who do not differ", async () => {
    const totals = [9, 12, 10, 8, 11];
    const Intercept = { mean: 0, sd: 5 };
    const fit = await regress({ data: { counts: totals, participant: [..."abcde"] }, priors: { Intercept } });
    const scores = Array.from({ length: 81 }, (_, i) => (i - 40) / 8);
    const ofPerson = (y, a, sd) =>
      Math.log(total(scores, (z) => Math.exp(y * (a + sd * z) - Math.exp(a + sd * z) - (z * z) / 2)));
    const [level, spread] = integrated(
      (a, sd) => logNormal(a, Intercept) - sd + total(totals, (y) => ofPerson(y, a, sd)),
      [
        [0, 4.5],
        [0, 2.5],
      ],
      120,
    );
    expectMoments(fit.coefficients.Intercept, level, "Intercept");
    expectMoments(fit.participantSd, spread, "participantSd");
  });

  // The one-rate analysis integrates, and its log-normal prior is the intercept's normal.
  test.for([
    ["vague", { mu: 0, sigma: 10 }, [3, 0, 14, 2, 7, 1]],
    ["conflicting", { mu: 0, sigma: 0.3 }, [48, 52, 61, 44, 50, 57, 49, 53]],
  ])("on the negative binomial under a %s prior", async ([, prior, values]) => {
    const data = { counts: values, exposure: values.map((_, i) => 1 + (i % 2) / 4) };
    const { lambda, phi } = (
      await analyze({ data, likelihood, prior: { family: "lognormal", ...prior }, probability: 0.8, sampler: null })
    ).quadrature.parameters;
    const fit = await regress({ data, likelihood, priors: { Intercept: { mean: prior.mu, sd: prior.sigma } } });
    const laws = [
      ["Intercept", lambda, Math.exp],
      ["inverseSqrtPhi", phi, (x) => x ** -2],
    ];
    for (const [name, { median, eti }, transform] of laws) {
      const draws = fit.mcmc.draws[name].flatMap((chain) => Array.from(chain, transform));
      const { essBulk, essTail } = summariesOf(fit)[name];
      for (const [p, at] of [
        [0.1, eti[0]],
        [0.5, median],
        [0.9, eti[1]],
      ])
        expect(Math.abs(total(draws, (x) => x < at) / draws.length - p)).toBeLessThan(
          4.5 * Math.sqrt((p * (1 - p)) / Math.min(essBulk, essTail)),
        );
    }
  });
});

test("the negative binomial stays right where its means are beyond a double", async () => {
  const priors = { Intercept: { mean: 0, sd: 1e-6 }, year: { mean: 0.5, sd: 1e-9 } };
  const { counts, predictors } = examples.shootings.data;
  const fit = await regress({ data: examples.shootings.data, likelihood, priors });
  // There a count's mass is Gamma(y + phi) / Gamma(phi) * (phi / mean)^phi.
  const logMass = (y, logMean, phi) =>
    total(Array.from({ length: y }), (_, k) => Math.log(k + phi)) + phi * (Math.log(phi) - logMean);
  const noises = Array.from({ length: 400 }, (_, i) => 5 + i / 8);
  const logs = noises.map((s) => total(counts, (y, i) => logMass(y, predictors.year[i] / 2, s ** -2)) - s);
  const average = (f) => total(noises, (s, i) => f(s) * Math.exp(logs[i] - Math.max(...logs)));
  const mean = average((s) => s) / average(() => 1);
  expectMoments(
    fit.inverseSqrtPhi,
    { mean, sd: Math.sqrt(average((s) => (s - mean) ** 2) / average(() => 1)) },
    "noise",
  );
});

test("a second peak that the chains miss fails the run", async () => {
  const data = { counts: Array.from({ length: 40 }, (_, i) => 50 + ((7 * i) % 11) - 5) };
  const grades = [];
  // As the prior narrows, the weight passes from the data's peak to the prior's.
  for (let sd = 0.3; sd > 0.14; sd -= 0.005) {
    const { mcmc, warnings, coefficients } = await regress({
      data,
      likelihood,
      priors: { Intercept: { mean: 0, sd } },
    });
    const { lambda } = (
      await analyze({ data, likelihood, prior: { family: "lognormal", mu: 0, sigma: sd }, sampler: null })
    ).quadrature.parameters;
    grades.push(...codesOf({ warnings }));
    const { eti, sd: width } = coefficients.Intercept;
    if (!mcmc.failed)
      for (const end of [0, 1]) expect(Math.abs(eti[end] - Math.log(lambda.eti[end]))).toBeLessThan(width / 2);
  }
  expect(grades).toContain("conflict");
}, 60_000);

test.for([
  ["uncentred years", { data: examples.shootings.data }],
  ["uncentred years under the negative binomial", { data: examples.shootings.data, likelihood }],
  ["four participants", { data: repeated({ people: 4, visits: 6 }) }],
  ["participants who do not differ", { data: repeated({ people: 30, visits: 4, sd: 0 }) }],
  ["participants with few events", { data: repeated({ people: 30, visits: 2, sd: 1.5, logRate: -1 }) }],
  [
    "participants and dispersion together",
    { data: repeated({ people: 27, visits: 2, phi: 5, logRate: 3 }), likelihood },
  ],
  ["a reference level without events", { data: groups({ rates: [0, 3, 0, 10], size: 8 }) }],
  ["no events at all", { data: correlated({ rows: 20, columns: 2, logRate: -30 }) }],
  ["counts in the billions", { data: groups({ rates: [1e9, 2e9], size: 8, phi: 3 }), likelihood }],
])("the default sampler converges on %s", { timeout: 60_000 }, async ([, spec]) => {
  for (let seed = 0; seed < 4; seed++)
    expect((await regress({ ...spec, sampler: { seed } })).mcmc.verdict).toBe("fine");
});

test("the default priors give the same predictions at any origin and in any unit", async () => {
  const {
    counts,
    predictors: { x1, x2 },
  } = correlated({ rows: 9, columns: 2, logRate: 0 });
  const arm = counts.map((_, i) => "ab"[i % 2]);
  async function logRates(move, exposure) {
    const [u, v] = [x1.map(move), x2.map(move)];
    const data = { counts, exposure: counts.map(() => exposure), predictors: { u, v, arm } };
    const fit = await regress({
      data,
      interactions: [
        ["u", "v"],
        ["arm", "u"],
      ],
    });
    const terms = [1, u[1], v[1], 1, u[1] * v[1], u[1]];
    const chains = Object.values(fit.mcmc.draws);
    return summarize(
      chains[0].map((chain, c) =>
        chain.map((_, i) => Math.log(exposure) + total(terms, (x, k) => x * chains[k][c][i])),
      ),
    );
  }
  const plain = await logRates((x) => x, 1);
  expectMoments(await logRates((x) => 2020 - 365 * x, 60), { ...plain, mcse: plain.mcseMean }, "a row's log mean");
});

test("a frequency stands for so many rows, and a row with a gap for none", async () => {
  const table = await regress({
    data: {
      counts: [2, 0, 5, 9, null, 4],
      frequency: [2, 1, 3, 1, 1, 1],
      predictors: { x: [1, 2, 3, 4, 5, Number.NaN] },
      skipped: 3,
    },
  });
  const rows = await regress({ data: { counts: [2, 2, 0, 5, 5, 5, 9], predictors: { x: [1, 1, 2, 3, 3, 3, 4] } } });
  expect([table.n, table.skipped, rows.skipped]).toEqual([7, 5, 0]);
  expect(table.priors.x.sd).toBeCloseTo(rows.priors.x.sd, 12);
  expectMoments(table.coefficients.x, { ...rows.coefficients.x, mcse: rows.coefficients.x.mcseMean }, "x");
});

test("coefficients are named as in R, and each effect is given within each level", async () => {
  const { spec } = casesOf("regression")[1];
  const fit = await regress({
    data: spec.data,
    interactions: spec.interactions,
    reference: { tension: "m" },
    likelihood,
  });
  expect(Object.keys(fit.coefficients)).toEqual([
    "Intercept",
    "woolb",
    "tensionh",
    "tensionl",
    "woolb:tensionh",
    "woolb:tensionl",
  ]);
  const { draws } = fit.mcmc;
  const sums = draws.woolb
    .flatMap((chain, c) => Array.from(chain, (b, i) => b + draws["woolb:tensionl"][c][i]))
    .sort((a, b) => a - b);
  const effect = fit.effects.find(({ predictor, within }) => predictor === "wool" && within.at === "l");
  expect(effect.ratio.median).toBeCloseTo(Math.exp((sums[1999] + sums[2000]) / 2), 12);
  expect(effect.probabilityPositive).toBe(total(sums, (x) => x > 0) / 4000);
  expect(fit.effects).toHaveLength(3 + 2 * 2);
  expect(fit.coefficients.woolb.ratio.eti).toEqual(
    fit.coefficients.woolb.eti.map((end) => expect.closeTo(Math.exp(end), 12)),
  );

  const labels = ["b", "Z", "á", "b", "Z", "á"];
  const others = await regress({
    data: { counts: [1, 2, 3, 4, 5, 6], predictors: { constructor: labels, ok: labels.map((_, i) => i > 2) } },
    sampler: { method: "metropolis" },
  });
  expect(Object.keys(others.coefficients)).toEqual(["Intercept", "constructorb", "constructorZ", "okTRUE"]);
});

describe("bad input is refused by name", () => {
  const counts = [1, 4, 2, 8, 5, 7];
  const x = [1, 2, 3, 4, 5, 7];
  const arm = [..."aabbcc"];
  const many = (size, make) => Array.from({ length: size }, (_, i) => make(i));
  const along = (predictors, more) => ({ data: { counts, predictors }, ...more });
  test.for([
    ["constant", along({ x, dose: counts.map(() => 3) }), /dose/],
    ["constant", along({ site: counts.map(() => "Rome") }), /site/],
    ["collinear", along({ x, arm, months: x.map((years) => 12 * years + 5) }), /months: .* from x\./],
    ["emptyCell", along({ arm, sex: [..."fmfmff"] }, { interactions: [["arm", "sex"]] }), /armc:sexm/],
    ["levelForEveryRow", along({ name: [..."abcdef"] }), /name/],
    [
      "unknownCoefficient",
      along({ arm }, { priors: { arm: { mean: 0, sd: 1 } } }),
      /priors.arm: .*Intercept, armb, armc/,
    ],
    ["outOfRange", along({ x }, { priors: { x: { mean: 0, sd: 0 } } }), /priors.x.sd/],
    ["missing", along({ x }, { priors: { x: { mean: 0 } } }), /priors.x.sd/],
    ["unknownPredictor", along({ x, arm }, { interactions: [["x", "Arm"]] }), /Arm.*x, arm/],
    ["unknownChoice", along({ arm }, { reference: { arm: "d" } }), /a, b, c/],
    ["sameName", along({ arm, armb: x }), /armb/],
    ["mixedColumn", along({ x: [1, 2, "3", 4, 5, 6] }), /x, item 3/],
    ["notANumber", along({ x: [1, 2, 3, Infinity, 5, 6] }), /x, item 4/],
    ["wrongLength", along({ x: x.slice(1) }), /x/],
    ["notWhole", { data: { counts: [null, 1, 2.5] } }, /item 3/],
    ["noRows", { data: { counts: [null] } }, /no complete row/],
    ["oneParticipant", { data: { counts, participant: counts.map(() => 1) } }, /two participants/],
    ["tooManyRows", { data: { counts: new Float64Array(200_001) } }, /200000/],
    ["tooManyParticipants", { data: { counts: new Float64Array(2001), participant: many(2001, String) } }, /2000/],
    ["tooManyCoefficients", { data: correlated({ rows: 100, columns: 40 }) }, /41 .* 40/],
    [
      "tooManyLevels",
      { data: { counts: many(100, () => 1), predictors: { id: many(100, (i) => `p${i % 50}`) } } },
      /id.*participant/,
    ],
    ["tooManyKept", { data: correlated({ rows: 50, columns: 9 }), sampler: { draws: 500_000 } }, /1600000/],
  ])("%s", async ([code, spec, message]) => {
    await expect(regress(spec)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

test("the limits themselves can be fitted", async () => {
  const data = {
    ...correlated({ rows: 4000, columns: 39 }),
    participant: Array.from({ length: 4000 }, (_, i) => i >> 1),
  };
  const fit = await regress({ data, sampler: { chains: 1, warmup: 20, draws: 4 } });
  expect([Object.keys(fit.coefficients).length, fit.participants]).toEqual([40, 2000]);
  expect(
    (await regress({ data: groups({ rates: [2, 3], size: 100_000 }) })).coefficients.groupb.ratio.median,
  ).toBeCloseTo(1.5, 1);
}, 60_000);

test("overdispersion is judged about the fit, and seldom reported by chance", async () => {
  const sampler = { chains: 1, warmup: 0, draws: 1 };
  const isRaised = async (data) => codesOf(await regress({ data, sampler })).includes("overdispersion");
  let raised = 0;
  for (let seed = 0; seed < 200; seed++)
    raised +=
      (await isRaised(correlated({ rows: 30, columns: 3, seed }))) +
      (await isRaised(repeated({ people: 20, visits: 2, seed })));
  // At the test's 0.5% there would be 2, and over 9 once in 20,000 tries.
  expect(raised).toBeLessThanOrEqual(9);
  expect(await isRaised(examples.shootings.data)).toBe(false);
  const flat = await regress({ data: examples.shootings.data, priors: { year: { mean: 0, sd: 1e-4 } } });
  expect(codesOf(flat)).toEqual(["priorMisfit"]);
  expect(await isRaised(casesOf("regression")[1].spec.data)).toBe(true);
  expect(await isRaised(repeated({ people: 20, visits: 3, phi: 3, logRate: 3 }))).toBe(true);
});

test("the predictive checks pass the model that made the data, and fail one with too little variance", async () => {
  const dispersion = async (spec) => (await viewOf("regressionCheck", spec)).checks[0].verdict;
  const data = repeated({ people: 40, visits: 2, phi: 4, logRate: 3 });
  expect(await dispersion({ data: repeated({ people: 40, visits: 2, logRate: 3 }) })).toBe("fine");
  expect([await dispersion({ data }), await dispersion({ data, likelihood })]).toEqual(["high", "fine"]);
});

test("the bands are the quantiles of the rate and of a new count", async () => {
  const { data } = examples.shootings;
  const {
    x,
    series: [{ rate, count }],
  } = await viewOf("regressionCurves", { data });
  const { Intercept, year } = (await regress({ data })).mcmc.draws;
  const rates = Intercept.flatMap((chain, c) => Array.from(chain, (a, i) => Math.exp(a + year[c][i] * x[0])));
  expect(total(rates, (each) => each < rate.lower[0]) / 4000).toBe(0.03);
  const { count: poisson } = generators(1);
  const covered =
    total(
      rates.map((mean) => poisson(mean)),
      (y) => y >= count.lower[0] && y <= count.upper[0],
    ) / 4000;
  expect(Math.abs(covered - 0.94)).toBeLessThan(4.5 * Math.sqrt((2 * 0.94 * 0.06) / 4000));

  // Under the priors the log rate at the middle year is the intercept's own normal.
  const prior = await viewOf("regressionPrior", { data, priors: { Intercept: { mean: 7, sd: 0.5, centred: true } } });
  const error = (0.5 * Math.sqrt((0.03 * 0.97) / 1000)) / 0.068;
  expect(Math.abs(Math.log(prior.series[0].rate.upper[6]) - (7 + 1.881 * 0.5))).toBeLessThan(4.5 * error);
});

test("a drift is reported before the overdispersion that it causes, and seldom by chance", async () => {
  const warningsOf = async (counts) =>
    codesOf({ warnings: await viewOf("dataWarnings", { data: { counts }, sampler: null }) });
  expect(await warningsOf(examples.shootings.data.counts)).toEqual(["drift", "overdispersion"]);
  expect(await warningsOf([3, 5, 5, 8, 11, 14, 18, 22, 30, 41])).toContain("drift");
  expect(await warningsOf(examples.airline.data.counts)).toEqual(["overdispersion"]);
  expect(await warningsOf([0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 6, 7])).not.toContain("drift");
  let raised = 0;
  for (let seed = 0; seed < 400; seed++)
    raised += (
      await warningsOf(groups({ rates: [20], size: 10 + (seed % 50), phi: seed % 2 && 3, seed }).counts)
    ).includes("drift");
  expect(raised).toBeLessThanOrEqual(9);
});
