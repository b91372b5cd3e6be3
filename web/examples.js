// Published data sets. Their sources and questions are among each language's words.

/** @import { Data, Groups, Listed, Prior } from "./api/types.js" */

/** People shot dead by police in the United States (The Washington Post). */
const yearly = {
  counts: [995, 959, 984, 992, 993, 1021, 1050, 1097, 1164, 1175],
  predictors: { year: [2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024] },
};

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
  shootings: { data: yearly, prior: { family: "gamma", mean: 1000, sd: 500 }, threshold: null },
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

/** Whether a regression has only their order to go by. @param {Data} data */
export const isBareList = (data) =>
  "counts" in data && !data.participant && !data.frequency && Object.keys(data.predictors ?? {}).length === 0;

/** @type {WeakMap<Listed, Listed>} */
const withTrends = new WeakMap();

/** What the page regresses: the data with their predictors, or else along their order; without counts, the example. @param {Data} data @returns {Listed} */
export function regressionData(data) {
  if (!("counts" in data)) return yearly;
  if (!isBareList(data)) return data;
  /** @type {Float64Array | undefined} */
  let trend;
  const listed = withTrends.get(data) ?? {
    ...data,
    // Millions of counts may be analysed and never regressed.
    get predictors() {
      trend ??= Float64Array.from(data.counts, (_, row) => row + 1);
      return { trend };
    },
  };
  withTrends.set(data, listed);
  return listed;
}
