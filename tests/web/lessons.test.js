// The grid, the questions and the regions, against the course's figures and against SciPy.
import { describe, expect, test } from "vitest";
import { analyze, compare } from "../../web/api/index.js";
import { codesOf, viewOf } from "../support/views.js";

const compulsions = { data: { counts: [2, 1, 3, 2, 2, 1, 1, 1] }, prior: { shape: 9, rate: 2 }, sampler: null };
const vague = { shape: 0.001, rate: 0.001 };
const halfCauchy = { family: "half-cauchy", scale: 2 };
const rounded = (values, decimals) => Array.from(values, (value) => Number(value.toFixed(decimals)));

function expectNear(found, wanted) {
  expect(found).toHaveLength(wanted.length);
  for (const [i, value] of wanted.entries())
    expect(Math.abs(found[i] - value), `${i}`).toBeLessThanOrEqual(1e-7 * value);
}

describe("the grid", () => {
  const on = (from, to, points, spec = compulsions) => analyze({ sampler: null, ...spec, grid: { from, to, points } });

  test("five points give the course's table", async () => {
    const { grid } = await on(1, 5, 5);
    expect([...grid.lambda]).toEqual([1, 2, 3, 4, 5]);
    expect(rounded(grid.posterior, 5)).toEqual([0.00846, 0.80561, 0.18243, 0.00348, 0.00002]);
    expect(grid.mean).toBeCloseTo(2.18098, 5);
    const products = Array.from(grid.prior, (prior, i) => prior * Math.exp(grid.logLikelihood[i]));
    const total = products.reduce((sum, x) => sum + x);
    expectNear(
      grid.posterior,
      products.map((product) => product / total),
    );
  });

  test("a wide one closes on the exact mean, and a short one says what it cuts off", async () => {
    const [wide, short] = [await on(0.01, 10, 1000), await on(0.01, 2, 200)];
    expect(wide.grid.mean).toBeCloseTo(2.2, 7);
    expect(codesOf(wide)).not.toContain("gridCutsOff");
    expect(short.grid.mean).toBeCloseTo(1.72834, 5);
    expect(short.grid.cutOff).toBeCloseTo(0.6436976484, 9);
    expect(codesOf(short)).toContain("gridCutsOff");
  });

  test.for([
    ["a vague prior", [0.01, 8, 50, { data: { counts: [0, 1] }, prior: vague }], [0.4333384268, 0.4978464647]],
    [
      "a prior so far from the data that the product underflows",
      [
        100,
        400,
        301,
        { data: { counts: [900, 1100], exposure: [2, 3] }, prior: { family: "lognormal", mu: 0, sigma: 0.1 } },
      ],
      [286.8288078, 7.323016287],
    ],
    ["a point at 0", [0, 3, 7, { data: { counts: [0, 0, 0] }, prior: halfCauchy }], [0.1260523377, 0.2747270558]],
  ])("agrees with SciPy under %s", async ([, grid, wanted]) => {
    const { mean, sd } = (await on(...grid)).grid;
    expectNear([mean, sd], wanted);
  });

  test("the figure says when one step holds the whole posterior", async () => {
    const warningsOn = async (to) =>
      codesOf((await viewOf("gridFigure", { ...compulsions, grid: { from: 0, to, points: 5 } })).table);
    expect([await warningsOn(5), await warningsOn(100)]).toEqual([[], ["gridTooCoarse"]]);
  });

  test("the figure does not advise a wider range where the density is infinite at 0", async () => {
    const { table } = await viewOf("gridFigure", { data: { counts: [0, 0, 0] }, prior: { shape: 0.5, rate: 0.001 } });
    expect(codesOf(table)).toEqual(["gridMissesZero"]);
  });

  test("refuses points that cannot be weighed", async () => {
    await expect(on(0, 3, 7, { data: { counts: [0] }, prior: vague })).rejects.toMatchObject({ code: "gridAtZero" });
    const prior = { family: "uniform", lower: 5, upper: 6 };
    await expect(on(1, 3, 7, { prior })).rejects.toMatchObject({ code: "gridOutside" });
    await expect(on(3, 1, 7)).rejects.toMatchObject({ field: "grid.to" });
    await expect(on(1, 3, 1)).rejects.toMatchObject({ field: "grid.points" });
  });
});

describe("a question", () => {
  const kinds = ["exactly", "atMost", "atLeast", "moreThan", "between", "quantile"];
  const everyKind = (view, spec, question) =>
    Promise.all(kinds.map((kind) => viewOf(view, { sampler: null, ...spec, question: { ...question, kind } })));

  test.for([
    [
      "the course's prior",
      [{ ...compulsions, threshold: 2 }, 4],
      [0, 0.3563023516, 0.6436976484, 0.6436976484, 0.642963638, 2.818427036],
      [0.2568597629, 0.6253976836, 0.6314620793, 0.3746023164, 0.5498072611, 4],
    ],
    [
      "a vague prior",
      [{ data: { counts: [0, 1] }, prior: vague, threshold: 1 }, 3],
      [0, 0.8645792566, 0.1354207434, 0.1354207434, 0.132943196, 1.151584214],
      [0.2223172473, 0.8888247987, 0.3334924485, 0.1111752013, 0.3211413752, 2],
    ],
    [
      "a prior at odds with the data",
      [{ data: { counts: [450, 550] }, prior: { shape: 400, rate: 400 }, threshold: 3 }, 9],
      [0, 2.712479583e-8, 0.9999999729, 0.9999999729, 0.9999999729, 3.602388789],
      [0.2161013682, 0.5405244594, 0.6755769088, 0.4594755406, 0.6723306961, 6],
    ],
    [
      "a prior with no closed form",
      [{ data: { counts: [0, 1] }, prior: halfCauchy, threshold: 1 }, 3],
      [0, 0.6882358933, 0.3117641067, 0.3117641067, 0.3063845032, 1.602517411],
      [0.296352109, 0.7899591438, 0.5063929652, 0.2100408562, 0.4783927434, 2],
    ],
  ])("of any kind agrees with SciPy under %s", async ([, [spec, upper], ofRate, ofCount]) => {
    const found = await everyKind("question", spec, { upper, level: 0.9 });
    for (const [name, wanted] of Object.entries({ ofRate, ofCount }))
      expectNear(
        found.map((question) => question[name].value),
        wanted,
      );
  });

  test.for([
    [2, 3, 5, [0.1804470443, 0.8571234605, 0.3233235838, 0.1428765395, 0.3067599753, 3]],
    [1e6, 1003000, 1004000, [4.445143578e-6, 0.9986464099, 0.001358035273, 0.001353590129, 0.001326095791, 1000887]],
  ])("of a Poisson of lambda %d agrees with SciPy", async ([knownLambda, threshold, upper, wanted]) => {
    const found = await everyKind("knownPoisson", { knownLambda, threshold }, { upper, level: 0.8125 });
    expectNear(
      found.map(({ asked }) => asked.value),
      wanted,
    );
  });

  test("gives the course's figures", async () => {
    const none = { ...compulsions, knownLambda: 2, threshold: 0, question: { kind: "exactly" } };
    const between = { ...compulsions, threshold: 1.5, question: { kind: "between", upper: 2.5 } };
    const found = [
      (await viewOf("knownPoisson", none)).asked,
      (await viewOf("question", between)).ofRate,
      (await viewOf("question", none)).ofCount,
    ].map(({ value }) => value);
    expect(rounded(found, 4)).toEqual([0.1353, 0.6996, 0.1228]);
  });
});

describe("a region of practical equivalence", () => {
  async function shares(a, b, prior, regions) {
    const { difference, ratio } = await compare({ data: a, prior }, { data: b, prior }, { regions });
    return [difference, ratio].flatMap(({ region: { below, inside, above } }) => [below, inside, above]);
  }

  test("gives the course's figures", async () => {
    const regions = { difference: [-0.1, 0.1], ratio: [0.9, 1.1] };
    const found = await shares({ n: 111, sum: 217 }, { n: 44, sum: 66 }, { shape: 2, rate: 1 }, regions);
    expect(rounded(found, 6)).toEqual([0.009947, 0.056346, 0.933707, 0.003292, 0.109941, 0.886767]);
  });

  test("agrees with SciPy under a vague prior", async () => {
    const found = await shares({ counts: [0, 1] }, { counts: [3] }, vague, {
      difference: [-0.5, 0.5],
      ratio: [0.8, 1.25],
    });
    expect(rounded(found, 7)).toEqual([0.9040476, 0.0823096, 0.0136428, 0.9430214, 0.0336221, 0.0233565]);
  });
});

describe("NUTS, frame by frame", () => {
  test("pushes, leaps at nearly constant energy, turns, and chooses a point that it passed", async () => {
    const { kinds, position, density, momentum } = await viewOf("trajectories", compulsions);
    expect(kinds.join(" ")).toMatch(/^(push( (forward|backward))+ turn choose ?)+$/);
    const starts = kinds.flatMap((kind, i) => (kind === "push" ? i : []));
    const energy = (i) => momentum[i] ** 2 / 2 - Math.log(density[i]);
    expect(starts.length).toBeGreaterThan(5);
    const drifts = starts.map((start, i) => {
      const chosen = (starts[i + 1] ?? kinds.length) - 1;
      expect([...position.slice(start, chosen)]).toContain(position[chosen]);
      if (starts[i + 1]) expect(position[chosen + 1]).toBe(position[chosen]);
      return Math.abs(energy(start + 1) - energy(start));
    });
    // Warm-up aims at accepting 0.8, which is an error in the energy of about a quarter.
    expect(drifts.sort((a, b) => a - b)[drifts.length >> 1]).toBeLessThan(0.25);
  });
});
