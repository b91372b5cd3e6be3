// What it means for a script's answers to agree with the page's.
import { expect } from "vitest";
import { summarize } from "../../web/api/index.js";
import { percent } from "../../web/i18n/format.js";

/** Some 200 comparisons at 4.5 standard errors fail by chance once in 700 runs. */
const standardErrors = 4.5;

export function expectWithin(found, wanted, bound, label) {
  expect(Math.abs(found - wanted), `${label}: ${found} against ${wanted}`).toBeLessThanOrEqual(bound);
}

/** The numbers on the line `label: ...`. */
export function printed(output, label) {
  const line = output.split("\n").find((text) => text.startsWith(`${label}: `));
  expect(line, `a line for ${label}`).toBeDefined();
  const numbers = line.slice(label.length + 1).trim();
  return numbers.split(/\s+/).map(Number);
}

const intervalLabel = ({ interval, probability }) => `${interval.toUpperCase()} ${percent(probability)}`;

/** The closed form or the integral. */
export function expectSameAnswers(output, { spec, words, exact, quadrature, question, sample }) {
  const truth = exact ?? quadrature;
  const width = truth.eti[1] - truth.eti[0];
  // The logarithm of a Poisson mass is a difference of terms of this size, each rounded to a double.
  const rounding = Number.EPSILON * sample.sum * Math.log1p(sample.sum);
  const precision = (exact ? 1e-9 : 1e-6) + rounding;
  const check = (label, wanted, bound) => expectWithin(printed(output, label)[0], wanted, bound, label);

  if (truth.mean === null) {
    expect(output).toContain(words.noMoments);
    expect(output).not.toContain(`${words.mean}:`);
  } else {
    check(words.mean, truth.mean, precision * truth.sd);
    check(words.sd, truth.sd, precision * truth.sd);
  }
  check(words.median, truth.median, precision * width);
  check("log p(y)", truth.logEvidence, precision + 4 * rounding);
  check("P(lambda > threshold)", question.rateAbove, precision * question.rateAbove);
  check("P(y_new > threshold)", question.countAbove, precision * question.countAbove);

  // The HDI is at a flat minimum of the width, which fixes its position to only half as many digits.
  const [lower, upper] = printed(output, intervalLabel(spec));
  const wanted = truth[spec.interval];
  expectWithin(upper - lower, wanted[1] - wanted[0], precision * width, "width");
  expectWithin(lower, wanted[0], (spec.interval === "hdi" ? Math.sqrt(precision) : precision) * width, "lower end");
}

const pooled = (chains) => Float64Array.from(chains.flatMap((chain) => [...chain]));
const shareBelow = (chains, x) => pooled(chains).filter((draw) => draw <= x).length / pooled(chains).length;

/** Compares probabilities estimated from `chains` with ours. */
async function probabilityCheck(chains) {
  const ess = ({ essBulk, essTail }) => Math.min(essBulk, essTail);
  const theirs = ess(await summarize(chains));
  // Chains that barely move would pass any bound that is taken from their own error.
  expect(theirs).toBeGreaterThan(200);
  const variance = 1 / theirs;
  return (found, p, label) => expectWithin(found, p, standardErrors * Math.sqrt(p * (1 - p) * variance), label);
}

/** A script's draws, by chain, and the two probabilities that it estimated from them. */
export async function expectSamePosterior(
  { lambda, phi, rateAbove, countAbove },
  { spec, answer, question, quadrature },
) {
  const { chains, draws } = spec.sampler ?? { chains: 4, draws: 1000 };
  expect(lambda.map((chain) => chain.length)).toEqual(Array(chains).fill(draws));

  const check = await probabilityCheck(lambda);
  check(shareBelow(lambda, answer.eti[0]), (1 - spec.probability) / 2, "lower tail");
  check(shareBelow(lambda, answer.median), 0.5, "median");
  check(shareBelow(lambda, answer.eti[1]), (1 + spec.probability) / 2, "upper tail");
  check(rateAbove, question.rateAbove, "P(lambda > threshold)");
  check(countAbove, question.countAbove, "P(y_new > threshold)");
  if (answer.mean !== null) {
    const { mean, mcseMean } = await summarize(lambda);
    expectWithin(mean, answer.mean, standardErrors * mcseMean, "mean");
  }
  if (quadrature.parameters.phi) {
    const { median, eti } = quadrature.parameters.phi;
    const checkPhi = await probabilityCheck(phi);
    checkPhi(shareBelow(phi, median), 0.5, "phi's median");
    checkPhi(shareBelow(phi, eti[0]), (1 - spec.probability) / 2, "phi's lower tail");
  }
}

/** What the Python or R script printed about its `draws`. */
export async function expectSameSampling(output, draws, page) {
  const [rateAbove] = printed(output, "MCMC P(lambda > threshold)");
  const [countAbove] = printed(output, "MCMC P(y_new > threshold)");
  if (draws.phi) {
    const [median] = printed(output, `MCMC ${page.words.median} phi`);
    await expectIntervalOf(draws.phi, printed(output, `MCMC ETI ${percent(page.spec.probability)} phi`), {
      ...page.spec,
      interval: "eti",
    });
    expectWithin(median, (await summarize(draws.phi)).median, 1e-9 * median, "phi's median");
  }
  await expectSamePosterior({ ...draws, rateAbove, countAbove }, page);
}

/** The printed interval is that of the script's own draws. */
export async function expectIntervalOf(lambda, ends, { interval, probability }) {
  const { hdi, sd } = await summarize(lambda, { probability });
  for (const [i, end] of ends.entries()) {
    if (interval === "hdi") expectWithin(end, hdi[i], 1e-4 * sd, "HDI");
    // Metropolis repeats a draw some tens of times at most, and a quantile may fall among the repeats.
    else expectWithin(shareBelow(lambda, end), (1 + (2 * i - 1) * probability) / 2, 30 / pooled(lambda).length, "ETI");
  }
}

export const printedInterval = (output, spec) => printed(output, `MCMC ${intervalLabel(spec)}`);
