// Where marks are drawn, read against the figure's own ticks as a reader would, and held against plain formulas.
import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { colours } from "../../web/plot/palette.js";
import { showAll, useBrowser } from "./lab.js";

const { embed } = useBrowser();
const counts = [2, 1, 3, 2, 2, 1, 1, 1];
const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);
const gamma = (shape, rate) => (x) => (rate ** shape * x ** (shape - 1) * Math.exp(-rate * x)) / factorial(shape - 1);
const along = (f, ...xs) => xs.map((x) => [x, f(x)]);

/** Runs in the page: whether a stroke, or a fill, of this colour covers each point. */
function covers(svg, { points, colour, paint }) {
  const ticks = [...svg.querySelectorAll("text")]
    .filter((text) => /^[-−]?[\d.]+(e-?\d+)?$/.test(text.textContent))
    .map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return { value: Number(text.textContent.replace("−", "-")), x: (left + right) / 2, y: (top + bottom) / 2 };
    });
  const lowest = Math.max(...ticks.map(({ y }) => y));
  const scale = (axis, list) => (value) => {
    const [first, last] = [list[0], list.at(-1)];
    return first[axis] + ((last[axis] - first[axis]) * (value - first.value)) / (last.value - first.value);
  };
  const toX = scale(
    "x",
    ticks.filter(({ y }) => y > lowest - 2),
  );
  const toY = scale(
    "y",
    ticks.filter(({ y }) => y <= lowest - 2),
  );
  const rgb = `rgb(${colour
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16))
    .join(", ")})`;
  const shapes = [...svg.querySelectorAll("path, rect, circle, line")].filter(
    (shape) => getComputedStyle(shape)[paint] === rgb,
  );
  for (const shape of shapes) shape.style.strokeDasharray = "none";
  const leeway = paint === "stroke" ? [-1, 0, 1] : [0];
  return points.map(([x, y]) =>
    shapes.some((shape) =>
      leeway.some((nudge) => {
        const point = new DOMPoint(toX(x), toY(y) + nudge).matrixTransform(shape.getScreenCTM().inverse());
        return paint === "stroke" ? shape.isPointInStroke(point) : shape.isPointInFill(point);
      }),
    ),
  );
}

async function figuresOf(section) {
  const page = await embed(
    `<poisson-lab sections="${section}" counts="${counts}" shape="9" rate="2" threshold="3"></poisson-lab>`,
  );
  await showAll(page);
  return async (place, paint, hue, on, off) => {
    const question = { points: [...on, ...off], colour: colours.light[hue], paint };
    const found = await page.locator(".plot > svg").nth(place).evaluate(covers, question);
    expect(found, `${hue} ${paint}`).toEqual([...on.map(() => true), ...off.map(() => false)]);
  };
}

const scaled = (points, factor) => points.map(([x, y]) => [x, y * factor]);

test("the sample's bars are its shares, and the dots a Poisson's", async () => {
  const check = await figuresOf("sample");
  const shares = [
    [1, 0.5],
    [2, 0.375],
    [3, 0.125],
  ];
  await check(0, "fill", "blue", scaled(shares, 0.95), [...scaled(shares, 1.05), [0, 0.02], [4, 0.02]]);
  const masses = along((y) => (1.625 ** y * Math.exp(-1.625)) / factorial(y), 0, 1, 2, 3);
  await check(0, "fill", "red", masses, scaled(masses, 1.2));
});

test("the prior is its density, with its mean marked", async () => {
  const check = await figuresOf("prior");
  const points = along(gamma(9, 2), 2.5, 4, 6);
  await check(0, "stroke", "orange", [...points, [4.5, 0.1]], [...scaled(points, 0.8), [4.7, 0.1]]);
});

test("the likelihood is the product of the masses", async () => {
  const check = await figuresOf("likelihood");
  const points = along((x) => (1e5 * x ** 13 * Math.exp(-8 * x)) / 48, 1.1, 1.625, 2.2);
  await check(0, "stroke", "green", points, scaled(points, 0.8));
});

test("prior, scaled likelihood and posterior share one frame, and the interval is shaded", async () => {
  const check = await figuresOf("posterior");
  for (const [hue, points] of [
    ["orange", along(gamma(9, 2), 3.5, 4, 6)],
    ["green", along(gamma(14, 8), 1.5, 1.625, 1.75)],
    ["blue", along(gamma(22, 10), 2, 2.1, 2.25)],
  ]) {
    await check(0, "stroke", hue, points, scaled(points, 0.7));
  }
  await check(
    0,
    "fill",
    "blue",
    [
      [1.42, 0.03],
      [3.03, 0.03],
      [2.1, 0.8],
    ],
    [
      [1.28, 0.03],
      [3.17, 0.03],
      [2.1, 0.92],
    ],
  );
});

test("what lies above the threshold is shaded, for the rate and for the next count", async () => {
  const check = await figuresOf("predict");
  await check(
    0,
    "fill",
    "red",
    [
      [3.05, 0.1],
      [3.4, 0.02],
    ],
    [
      [2.95, 0.1],
      [3.05, 0.2],
    ],
  );
  const mass = (y) => ((factorial(y + 21) / factorial(21) / factorial(y)) * (10 / 11) ** 22) / 11 ** y;
  await check(1, "fill", "blue", scaled(along(mass, 0, 2, 3), 0.94), [
    ...scaled(along(mass, 0, 2, 3), 1.06),
    [4, 0.05],
  ]);
  await check(1, "fill", "red", scaled(along(mass, 4, 5), 0.9), [...scaled(along(mass, 4, 5), 1.1), [3, 0.05]]);
});

test("each chain's trace reaches its own extremes, and the rank plot its counts", async () => {
  const check = await figuresOf("mcmc");
  const { draws, summary } = (await analyze({ data: { counts }, prior: { shape: 9, rate: 2 } })).mcmc;
  const { rankCounts } = summary.lambda;
  const level = 1000 / rankCounts[0].length;
  for (const [chain, hue] of ["blue", "orange", "green", "purple"].entries()) {
    const values = draws.lambda[chain];
    const highest = Math.max(...values);
    const at = values.indexOf(highest) + 1;
    await check(1, "stroke", hue, [[at, highest - 0.05]], [[at, highest + 0.15]]);
    const furthest = Math.max(level, ...rankCounts.flat().map((count) => Math.abs(count - level)));
    const tips = rankCounts[chain].map((count, bin) => [
      (bin + 0.5) * 4 * level,
      chain + 1 + (0.7 * (count - level)) / furthest,
    ]);
    await check(
      2,
      "fill",
      hue,
      tips,
      tips.map(([x, y]) => [x, y + 0.3]),
    );
  }
});
