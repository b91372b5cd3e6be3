import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { code as italian } from "../../web/i18n/it/code.js";
import { expectIntervalOf, expectSameAnswers, expectSameSampling, printedInterval } from "./agreement.js";
import { hardCases, sampledCases } from "./cases.js";
import { pageFor } from "./reference.js";
import { folderWith, slow, toolchain } from "./tools.js";

const python = await toolchain("python");

const runAndKeepDraws = `
import json, runpy
script = runpy.run_path("poisson.py", run_name="__main__")
posterior = script["idata"].posterior if "idata" in script else {}
with open("draws.json", "w") as file:
    json.dump({name: posterior[name].values.tolist() for name in posterior}, file)
`;

async function run(page) {
  const folder = folderWith({ ...page.files, "run.py": runAndKeepDraws });
  const output = await python.run("python run.py", folder);
  return { output, draws: JSON.parse(readFileSync(join(folder, "draws.json"), "utf8")) };
}

/** The HDI in the row of lambda in ArviZ's table. */
const tabledHdi = (output) =>
  output
    .match(/^lambda .*/m)[0]
    .split(/ +/)
    .slice(3, 5)
    .map(Number);

test.for([...sampledCases, ...hardCases])("Python agrees on %s", slow, async ([, input]) => {
  const page = await pageFor(input);
  const { spec } = page;
  const { output, draws } = await run(page);
  if (spec.likelihood === "poisson") expectSameAnswers(output, page);
  if (!spec.sampler) return;
  await expectSameSampling(output, draws, page);
  await expectIntervalOf(
    draws.lambda,
    spec.interval === "hdi" ? tabledHdi(output) : printedInterval(output, spec),
    spec,
  );
});

// conda-forge has no PyMC that goes with ArviZ 1. So PyMC 5 samples, and its draws come back as PyMC 6 returns them.
const replayingPymc = `
import json
from unittest.mock import MagicMock
import arviz as az
import numpy as np

assert az.__version__.startswith("1.")

def __getattr__(name):
    return MagicMock()

def logp(law, values):
    return np.zeros(len(values))

def sample(**options):
    return az.from_dict({"posterior": {name: np.array(draws) for name, draws in json.load(open("draws.json")).items()}})
`;

test.for(["poisson", "negative-binomial"])(
  "the script says the same of its %s draws on ArviZ 1",
  slow,
  async (likelihood) => {
    const page = await pageFor({ likelihood, threshold: 2, probability: 0.9, sampler: { chains: 2, draws: 500 } });
    const { output, draws } = await run(page);
    const files = { ...page.files, "pymc.py": replayingPymc, "draws.json": JSON.stringify(draws) };
    const newer = await (await toolchain("arviz")).run("python poisson.py", folderWith(files));
    expect(newer.match(/^MCMC.*/gm)).toEqual(output.match(/^MCMC.*/gm));
    await expectIntervalOf(draws.lambda, tabledHdi(newer), page.spec);
    if (draws.phi) for (const text of [output, newer]) expect(text).toMatch(/^phi +- +- +\d/m);
  },
);

test("PyMC's Metropolis starts at init and keeps the proposal that it is given", slow, async () => {
  const sampler = { method: "metropolis", chains: 2, warmup: 500, draws: 100, init: 50, proposalSd: 1e-6 };
  const { draws } = await run(await pageFor({ sampler }));
  for (const draw of draws.lambda.flat()) expect(draw).toBeCloseTo(50, 1);
});

test("the notebook is valid, runs in Jupyter and draws its figures", slow, async () => {
  const page = await pageFor({ threshold: 2, sampler: { chains: 2, draws: 200, warmup: 200 } }, italian);
  const folder = folderWith(page.files);
  await python.run(
    `python -W error -c 'import json, nbformat; nbformat.validate(json.load(open("poisson.ipynb")))'
    env -u MPLBACKEND jupyter execute --inplace poisson.ipynb`,
    folder,
  );
  const outputs = JSON.parse(readFileSync(join(folder, "poisson.ipynb"), "utf8")).cells.flatMap((c) => c.outputs);
  const output = outputs.flatMap(({ text = [] }) => text).join("");
  expectSameAnswers(output, page);
  expect(output).toContain("ess_bulk");
  expect(outputs.filter(({ data }) => data?.["image/png"])).toHaveLength(3);
});
