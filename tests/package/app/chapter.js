import { analyze } from "poisson-lab";

export async function chapter() {
  const { exact, mcmc } = await analyze({});
  return JSON.stringify({ exact, summary: mcmc.summary.lambda, chains: mcmc.draws.lambda.map(({ length }) => length) });
}
