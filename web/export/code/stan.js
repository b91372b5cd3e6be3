// The model in Stan, and its data as JSON.
import { fill, plain } from "../../i18n/format.js";
import { lines, list } from "../../i18n/script-text.js";
import { shortSeed, usualSampler } from "./plan.js";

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
export function stanProgram(plan) {
  const { words, likelihood, bounds, question } = plan;
  const { parameters } = likelihood;
  const own = likelihood.stan(plan);
  const definitions = parameters.flatMap(({ name, definition, hasMoments }) => [
    !hasMoments && `  // ${fill(words.onlyQuantiles, { name })}`,
    `  real ${name} = ${definition};`,
  ]);
  return `${lines(
    header(plan),
    `data {
${plan.dataComment("  //")}
  int<lower=0> N;
  ${own.wholeCounts ? "array[N] int<lower=0>" : "vector<lower=0>[N]"} y;
  vector<lower=0>[N] exposure;
  vector<lower=0>[N] frequency;
}`,
    own.transformedData && `transformed data {\n${own.transformedData}\n}`,
    `parameters {
  real<lower=${bounds ? bounds.join(", upper=") : 0}> lambda;`,
    ...parameters.map(({ sampledAs }) => `  real<lower=0> ${sampledAs};`),
    parameters.length > 0 && `}\ntransformed parameters {\n${lines(...definitions)}`,
    `}
model {
  // ${plan.priorComment}
  lambda ~ ${plan.prior.stan};
${own.model}
}`,
    question &&
      `generated quantities {
  // ${words.question}
  real threshold = ${question.threshold};
  real future_mean = lambda * ${question.future};
  // ${words.averages}
  real rate_above = lambda > threshold;
  real count_above = ${own.countAbove};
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
