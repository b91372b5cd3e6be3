// Seeded data sets of the kinds that people regress.
import { randomGamma, randomLcg, randomNormal, randomPoisson } from "d3-random";

/** @param {number} seed */
export function generators(seed) {
  const source = randomLcg(((seed + 1) * 0.6180339887) % 1);
  const normal = randomNormal.source(source)();
  const count = (mean, phi) =>
    randomPoisson.source(source)(phi ? mean * randomGamma.source(source)(phi, 1 / phi)() : mean)();
  return { uniform: source, normal, count };
}

const times = (size, make) => Array.from({ length: size }, (_, i) => make(i));

/** Numeric predictors, each pair of which has this correlation. */
export function correlated({ rows, columns, correlation = 0.6, logRate = 1, phi, seed = 0 }) {
  const { normal, count } = generators(seed);
  const shared = times(rows, normal);
  const all = times(columns, () =>
    shared.map((z) => Math.sqrt(correlation) * z + Math.sqrt(1 - correlation) * normal()),
  );
  const slopes = times(columns, () => (0.4 * normal()) / Math.sqrt(columns));
  const counts = times(rows, (i) => count(Math.exp(all.reduce((sum, x, k) => sum + slopes[k] * x[i], logRate)), phi));
  return { counts, predictors: Object.fromEntries(all.map((x, k) => [`x${k + 1}`, x])) };
}

/** People in two arms, each seen at several visits of different lengths. */
export function repeated({ people, visits, sd = 0.5, logRate = 1.5, phi, seed = 0 }) {
  const { uniform, normal, count } = generators(seed);
  const effects = times(people, () => sd * normal());
  const participant = times(people * visits, (i) => Math.floor(i / visits));
  const visit = participant.map((_, i) => i % visits);
  const exposure = participant.map(() => Math.round(50 + 100 * uniform()) / 100);
  const counts = participant.map((j, i) =>
    count(exposure[i] * Math.exp(logRate + effects[j] - 0.3 * (j % 2) - (0.3 * visit[i]) / visits), phi),
  );
  return {
    counts,
    exposure,
    participant,
    predictors: { arm: participant.map((j) => (j % 2 ? "drug" : "control")), visit },
  };
}

/** A group for each rate. */
export function groups({ rates, size, phi, seed = 0 }) {
  const { count } = generators(seed);
  const group = times(rates.length * size, (i) => Math.floor(i / size));
  return { counts: group.map((g) => count(rates[g], phi)), predictors: { group: group.map((g) => "abcdefghij"[g]) } };
}
