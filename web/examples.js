// Published data sets. Their sources and questions are among each language's words.

/** @import { Data, Groups, Prior } from "./api/types.js" */

/** @type {Record<string, { data: Data, prior: Prior, threshold: number | null }>} */
export const examples = {
  chapter: {
    data: { simulate: { n: 100, lambda: 2, seed: 42 } },
    prior: { family: "gamma", shape: 3, rate: 1 },
    threshold: null,
  },
  compulsions: {
    data: { counts: [2, 1, 3, 2, 2, 1, 1, 1] },
    prior: { family: "gamma", shape: 9, rate: 2 },
    threshold: 3,
  },
  horseKicks: {
    data: { counts: [0, 1, 2, 3, 4], frequency: [109, 65, 22, 3, 1] },
    prior: { family: "gamma", shape: 1, rate: 1 },
    threshold: 1,
  },
  asthma: { data: { counts: [3], exposure: [2] }, prior: { family: "gamma", shape: 3, rate: 5 }, threshold: 1 },
  airline: {
    data: { counts: [734, 516, 754, 877, 814, 362, 764, 809, 223, 1066] },
    prior: { family: "gamma", mean: 600, sd: 200 },
    threshold: 800,
  },
};

/** Children of women without and with a degree (Hoff 2009, chapter 3). @type {Groups} */
export const births = { a: { n: 111, sum: 217 }, b: { n: 44, sum: 66 } };

/** @type {Prior} */
export const birthsPrior = { family: "gamma", shape: 2, rate: 1 };

const longestExample = 10;

/** The name of the example that has exactly these data. @param {Data} data */
export function exampleOf(data) {
  if ("counts" in data && data.counts.length > longestExample) return undefined;
  const text = JSON.stringify(data);
  return Object.keys(examples).find((name) => JSON.stringify(examples[name].data) === text);
}

/** @param {Data} data */
export const isEmpty = (data) => "counts" in data && data.counts.length === 0;

/** Whether these are someone's own observations, to be shared only on request. @param {Data} data */
export const isOwnData = (data) => !("simulate" in data || exampleOf(data) || isEmpty(data));
