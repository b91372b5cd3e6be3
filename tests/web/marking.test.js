import { expect, test } from "vitest";
import { parseSpec } from "../../web/api/spec.js";
import { mark } from "../../web/exercises/marking.js";
import { quantities } from "../../web/exercises/quantities.js";
import { exerciseFor, exerciseNames, walks } from "../../web/exercises/series.js";
import { viewOf, viewsOf } from "../support/views.js";

const engine = { evaluate: async (spec, names) => ({ views: await viewsOf(names, spec), problem: null }) };
const verdictOn = (spec, ask, text) => mark(engine, parseSpec({ sampler: null, ...spec }), ask, text);

// The posterior is Gamma(22, 10).
const compulsions = { data: { counts: [2, 1, 3, 2, 2, 1, 1, 1] }, prior: { shape: 9, rate: 2 }, threshold: 3 };
// And here Gamma(16, 9.5), with mean 1.68421.
const timed = { data: { counts: [3, 4], exposure: [2.5, 5] }, prior: { shape: 9, rate: 2 } };

test.for([
  ["posterior.mean", "2,2", "right"],
  ["posterior.mean", " 2.200 ", "right"],
  ["posterior.mean", "22/10", "right"],
  ["posterior.mean", "2", "moreDigits"],
  ["posterior.mean", "2.21", "rounding"],
  ["posterior.mean", "7", "wrong"],
  ["posterior.mean", "due", "notANumber"],
  ["posterior.mean", "", "notANumber"],
  ["posterior.mean", "2.59", "scaleForRate"],
  ["posterior.mean", "1.625", "priorForgotten"],
  ["posterior.mean", "4.5", "dataForgotten"],
  ["posterior.shape", "22", "right"],
  ["posterior.shape", "13", "priorForgotten"],
  ["posterior.rate", "8,5", "scaleForRate"],
  ["posterior.rate", "0,1", "scaleForRate"],
  ["posterior.mean", "220", "scaleForRate"],
  ["predictive.probabilityAbove", "0.375", "atLeast"],
  ["predictive.probabilityAbove", "0.181", "rateAsKnown"],
  ["posterior.sd", "0.469", "right"],
  ["posterior.sd", "0.47", "right"],
  ["posterior.sd", "0.5", "moreDigits"],
  ["posterior.lower", "1.406", "otherInterval"],
  ["posterior.probabilityAbove", "0.054", "right"],
  ["posterior.probabilityAbove", "5,4%", "right"],
  ["posterior.probabilityAbove", "0.946", "otherTail"],
  ["posterior.probabilityAbove", "0.188", "countForRate"],
  ["predictive.probabilityAbove", "0.1878", "right"],
  ["predictive.probabilityAbove", "0.054", "rateForCount"],
])("%s answered with '%s' is %s", async ([ask, text, verdict]) => {
  expect(await verdictOn(compulsions, ask, text)).toBe(verdict);
});

test("an answer is right to the digits typed, and no further", async () => {
  const verdicts = ["1.68", "1.684", "1.68421", "1.7", "1.6840", "4"].map((text) =>
    verdictOn(timed, "posterior.mean", text),
  );
  expect(await Promise.all(verdicts)).toEqual(["right", "right", "right", "moreDigits", "rounding", "nForExposure"]);
});

test("a probability that students simulate is allowed its Monte Carlo error", async () => {
  const spec = { groups: { a: { n: 111, sum: 217 }, b: { n: 44, sum: 66 } }, prior: { shape: 2, rate: 1 } };
  const verdicts = ["0.9726", "0.9731", "0.978"].map((text) => verdictOn(spec, "groups.probabilityGreater", text));
  expect(await Promise.all(verdicts)).toEqual(["right", "right", "wrong"]);
});

const seeds = Array.from({ length: 40 }, (_, i) => i + 1);

test.for(exerciseNames.filter((name) => name !== "trace"))("'%s' takes its own answer, on any seed", async (name) => {
  for (const seed of seeds) {
    const { asks, spec } = exerciseFor(name, seed);
    for (const ask of asks.split(" ")) {
      const { views, read } = quantities[ask];
      const truth = read(await viewsOf(views, spec), parseSpec(spec));
      expect(await verdictOn(spec, ask, truth.toPrecision(3)), `${ask}, seed ${seed}`).toBe("right");
      expect(await verdictOn(spec, ask, (1.05 * truth).toPrecision(4))).not.toBe("right");
    }
  }
});

test("each tuning of Metropolis is told the cure that it needs, and not to try another seed", async () => {
  for (const [name, walk] of Object.entries(walks)) {
    const { verdict } = await viewOf("walk", { walk });
    expect(verdict.cures, name).toEqual(name === "fine" ? [] : [name]);
  }
});

test("a trace to judge is marked as the fault that it was made with", async () => {
  for (const seed of [...seeds, ...seeds.map((seed) => 200 * seed)]) {
    const { spec } = exerciseFor("trace", seed);
    const { cures } = (await viewOf("walk", spec)).verdict;
    const made = Object.keys(walks).find((name) => walks[name].width === spec.walk.width);
    expect(cures.find((cure) => cure in walks) ?? "fine", `seed ${seed}`).toBe(made);
  }
});

test("a seed keeps its numbers, since saved progress holds only the seed", () => {
  expect(exerciseNames.map((name) => JSON.stringify(exerciseFor(name, 7).spec))).toMatchInlineSnapshot(`
    [
      "{"data":{"counts":[5,0,0,1,1,1]},"prior":{"shape":14,"rate":3},"sampler":null}",
      "{"data":{"counts":[]},"prior":{"mean":11,"sd":2.25},"sampler":null}",
      "{"data":{"counts":[7,4,12,8],"exposure":[3,2,2.5,3]},"prior":{"shape":3,"rate":2},"sampler":null}",
      "{"data":{"counts":[2,1,4,1,4]},"prior":{"shape":8,"rate":3},"interval":"eti","probability":0.9,"sampler":null}",
      "{"data":{"counts":[4,2,5,2,1,1,4]},"prior":{"shape":7,"rate":2},"threshold":4,"sampler":null}",
      "{"groups":{"a":{"n":13,"sum":45},"b":{"n":10,"sum":22}},"prior":{"shape":6,"rate":4},"sampler":null}",
      "{"data":{"counts":[7,5,4,2,0,2,4,4,6,4,3,5]},"walk":{"width":0.4,"start":25,"warmup":0,"seed":8007},"sampler":null}",
    ]
  `);
});
