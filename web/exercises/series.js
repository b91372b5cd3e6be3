// The graded series. A seed gives the same numbers in every release, since saved progress holds only the seed.
import { randomInt, randomLcg, randomPoisson } from "d3-random";

/** @import { SpecInput } from "../api/types.js" */

/** @param {number} seed @param {number} place Each exercise has numbers of its own. */
function diceFor(seed, place) {
  const source = randomLcg(seed * 7919 + place * 104_729);
  // The generator's first numbers are alike for seeds that are close.
  for (let i = 0; i < 5; i++) source();
  const between = (/** @type {number} */ least, /** @type {number} */ most) =>
    randomInt.source(source)(least, most + 1)();
  const count = (/** @type {number} */ mean) => randomPoisson.source(source)(mean)();
  /** @type {(n: number, mean: number) => number[]} */
  const counts = (n, mean) => Array.from({ length: n }, () => count(mean));
  return { between, count, counts };
}

/** @typedef {ReturnType<typeof diceFor>} Dice */

/** A rate of at least 2, or it would equal its scale; and a mean well away from the data's. @param {Dice} dice @param {number} mean */
function priorAbout({ between }, mean) {
  const rate = between(2, 4);
  return { shape: rate * mean + between(1, rate - 1), rate };
}

/** Metropolis well and badly tuned, each by the cure that it needs. */
export const walks = {
  fine: { width: 2.4, start: null, warmup: 200 },
  longerSteps: { width: 0.05, start: null, warmup: 200 },
  shorterSteps: { width: 100, start: null, warmup: 200 },
  betterStart: { width: 0.4, start: 25, warmup: 0 },
};

/** Each with what it asks for, the question of Analisi that answers it, and its numbers. */
const kinds = /** @satisfies {Record<string, { asks: string, question: string, spec(dice: Dice): SpecInput }>} */ ({
  update: {
    asks: "posterior.shape posterior.rate posterior.mean",
    question: "estimate",
    spec: (dice) => ({ data: { counts: dice.counts(dice.between(5, 8), 2) }, prior: priorAbout(dice, 4) }),
  },
  stating: {
    asks: "prior.shape prior.rate",
    question: "estimate",
    spec: ({ between }) => ({
      data: { counts: [] },
      prior: { mean: 2 * between(3, 7) + 1, sd: between(4, 9) / 2 + 0.25 * between(0, 1) },
    }),
  },
  exposure: {
    asks: "posterior.mean",
    question: "estimate",
    spec(dice) {
      const exposure = Array.from({ length: 4 }, () => dice.between(3, 9) / 2);
      return { data: { counts: exposure.map((hours) => dice.count(3 * hours)), exposure }, prior: priorAbout(dice, 1) };
    },
  },
  interval: {
    asks: "posterior.lower posterior.upper",
    question: "estimate",
    spec: (dice) => ({
      data: { counts: dice.counts(dice.between(4, 6), 1.5) },
      prior: priorAbout(dice, 2),
      interval: "eti",
      probability: [0.8, 0.9, 0.95][dice.between(0, 2)],
    }),
  },
  next: {
    asks: "posterior.probabilityAbove predictive.probabilityAbove",
    question: "next",
    spec(dice) {
      const mean = dice.between(2, 4);
      const counts = dice.counts(dice.between(6, 9), mean);
      const threshold = Math.round(counts.reduce((sum, y) => sum + y) / counts.length) + 1;
      return { data: { counts }, prior: priorAbout(dice, mean), threshold };
    },
  },
  groups: {
    asks: "groups.difference groups.probabilityGreater",
    question: "greater",
    spec(dice) {
      const [inA, inB] = [dice.between(10, 16), dice.between(8, 14)];
      const groups = {
        a: { n: inA, sum: 3 * inA + dice.between(1, 8) },
        b: { n: inB, sum: 2 * inB + dice.between(1, 7) },
      };
      return { groups, prior: priorAbout(dice, 1) };
    },
  },
  trace: {
    asks: "trace",
    question: "",
    spec: (dice) => ({
      data: { counts: dice.counts(12, 4) },
      walk: { ...Object.values(walks)[dice.between(0, 3)], seed: dice.between(1, 9999) },
    }),
  },
});

export const exerciseNames = /** @type {Array<keyof typeof kinds>} */ (Object.keys(kinds));

/** @param {keyof typeof kinds} name @param {number} seed */
export function exerciseFor(name, seed) {
  const { asks, question, spec } = kinds[name];
  return {
    asks,
    question,
    spec: /** @type {SpecInput} */ ({ ...spec(diceFor(seed, exerciseNames.indexOf(name))), sampler: null }),
  };
}
