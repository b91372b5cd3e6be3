import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { drawsCsv, summaryCsv } from "../../web/export/csv.js";

const rowsOf = (text) => text.match(/.+/g).map((line) => line.split(","));

function records(text) {
  const [header, ...rows] = rowsOf(text);
  for (const row of rows) expect(row).toHaveLength(header.length);
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

test("every draw is written exactly, numbered by chain, iteration and draw", async () => {
  const draws = 10_001;
  const result = await analyze({ likelihood: "negative-binomial", sampler: { chains: 2, draws } });
  const [header, ...rows] = rowsOf(await new Blob([...drawsCsv(result)]).text());
  const { lambda, phi } = result.mcmc.draws;
  expect(header).toEqual([".chain", ".iteration", ".draw", "lambda", "phi"]);
  expect(rows.map((row) => row.map(Number))).toEqual(
    lambda.flatMap((chain, c) => Array.from(chain, (value, i) => [c + 1, i + 1, c * draws + i + 1, value, phi[c][i]])),
  );
});

test("without MCMC the draws are a header alone", async () => {
  expect([...drawsCsv(await analyze({ sampler: null }))]).toEqual([".chain,.iteration,.draw,lambda\n"]);
});

test("the summary holds the sampled and the exact answer, at full precision", async () => {
  const result = await analyze({});
  const [sampled, exact] = records(summaryCsv(result, 0.94));
  expect(sampled).toMatchObject({ parameter: "lambda", method: "mcmc", status: "ok" });
  expect(Number(sampled.ess_tail)).toBe(result.mcmc.summary.lambda.essTail);
  expect(exact).toMatchObject({ parameter: "lambda", method: "exact", r_hat: "" });
  expect([exact.mean, exact["hdi_3%"], exact["hdi_97%"]].map(Number)).toEqual([result.exact.mean, ...result.exact.hdi]);
});

test("a moment that does not exist is an empty cell", async () => {
  const result = await analyze({ data: { counts: [] }, prior: { family: "half-cauchy", scale: 1 }, sampler: null });
  expect(records(summaryCsv(result, 0.94))).toMatchObject([{ method: "quadrature", mean: "", sd: "" }]);
});

test("phi has a median and an interval, from the draws and by integration, and no moments", async () => {
  const result = await analyze({ likelihood: "negative-binomial" });
  const rows = records(summaryCsv(result, 0.94)).filter(({ parameter }) => parameter === "phi");
  expect(rows).toMatchObject(
    ["mcmc", "quadrature"].map((method) => ({ method, mean: "", sd: "", mcse_mean: "", mcse_sd: "" })),
  );
  expect(rows.map((row) => [row.median, row["eti_3%"], row["eti_97%"]].map(Number))).toEqual(
    [result.mcmc.summary.phi, result.quadrature.parameters.phi].map(({ median, eti }) => [median, ...eti]),
  );
});

test("a failed run is marked, and the exact row is not", async () => {
  const result = await analyze({ sampler: { method: "metropolis", warmup: 0, init: 50, proposalSd: 1e-3 } });
  expect(records(summaryCsv(result, 0.94)).map(({ status }) => status)).toEqual(["failed", "ok"]);
});
