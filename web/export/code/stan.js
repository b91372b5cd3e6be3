// The model in Stan, and its data as JSON.
import { fill, plain } from "../../i18n/format.js";
import { shortSeed, usualSampler } from "./plan.js";
import { lines, list } from "./text.js";

/** @import { Plan } from "./plan.js" */

export const baseName = "poisson";

/** @param {Plan} plan */
function header({ words, sampler: chosen, metropolis, targetAccept, probability }) {
  const sampler = chosen ?? usualSampler;
  const adaptation = sampler.warmup ? `delta=${targetAccept}` : "engaged=0";
  // stansummary takes percentiles from 0.1 to 99.9.
  const tail = Math.max(50 * (1 - probability), 0.1);
  return lines(
    `// ${words.title}`,
    metropolis && `// ${words.onlyNuts}`,
    `// ${fill(words.cmdStan, { name: baseName })}
//   make ${baseName}
//   ./${baseName} sample num_chains=${sampler.chains} num_warmup=${sampler.warmup} num_samples=${sampler.draws} adapt ${adaptation} random seed=${shortSeed(sampler)} data file=${baseName}.json${sampler.init ? ` init=${baseName}.json` : ""} output file=draws.csv sig_figs=15
//   bin/stansummary --sig_figs=8 --percentiles=${plain(tail, 8)},50,${plain(100 - tail, 8)} draws${sampler.chains > 1 ? `_{1..${sampler.chains}}` : ""}.csv`,
  );
}

/** @param {Plan} plan */
const poissonModel = ({ words }) => `  // ${words.sufficient}
  target += total * log(lambda) - total_exposure * lambda;`;

/** @param {Plan} plan */
const negativeBinomialModel = ({ words, y }) => `  // ${words.negativeBinomial}
  spread ~ exponential(1);
  for (i in 1:N) {
    real mu = lambda * exposure[i];
    target += frequency[i] * ${
      fitsIntegers(y)
        ? "neg_binomial_2_lpmf(y[i] | mu, phi)"
        : "(-lbeta(y[i] + 1, phi) - log(y[i] + phi) - y[i] * log1p(phi / mu) - phi * log1p(mu / phi))"
    };
  }`;

/** Stan's integers have 32 bits, so larger counts go in as reals. @param {Float64Array} y */
const fitsIntegers = (y) => y.every((count) => count < 2 ** 31 - 1);

/** @param {Plan} plan */
export function stanProgram(plan) {
  const { words, poisson, bounds, question } = plan;
  return `${lines(
    header(plan),
    `data {
${plan.dataComment("  //")}
  int<lower=0> N;
  ${poisson || !fitsIntegers(plan.y) ? "vector<lower=0>[N]" : "array[N] int<lower=0>"} y;
  vector<lower=0>[N] exposure;
  vector<lower=0>[N] frequency;
}`,
    poisson &&
      `transformed data {
  real total = dot_product(frequency, y);
  real total_exposure = dot_product(frequency, exposure);
}`,
    `parameters {
  real<lower=${bounds ? bounds.join(", upper=") : 0}> lambda;`,
    !poisson &&
      `  real<lower=0> spread;
}
transformed parameters {
  real phi = 1 / spread^2;`,
    `}
model {
  // ${plan.priorComment}
  lambda ~ ${plan.prior.stan};
${poisson ? poissonModel(plan) : negativeBinomialModel(plan)}
}`,
    question &&
      `generated quantities {
  // ${words.question}
  real threshold = ${question.threshold};
  real future_mean = lambda * ${question.future};
  // ${words.averages}
  real rate_above = lambda > threshold;
  real count_above = ${poisson ? "gamma_p(floor(threshold) + 1, future_mean)" : "inc_beta(floor(threshold) + 1, phi, future_mean / (future_mean + phi))"};
}`,
  )}\n`;
}

/** With a starting lambda, the same file also serves as CmdStan's `init`. @param {Plan} plan */
export function stanData({ y, exposure, frequency, sampler }) {
  const ones = y.map(() => 1);
  return `{
  "N": ${y.length},${sampler?.init ? `\n  "lambda": ${sampler.init},` : ""}
  "y": [${list(y)}],
  "exposure": [${list(exposure ?? ones)}],
  "frequency": [${list(frequency ?? ones)}]
}
`;
}
