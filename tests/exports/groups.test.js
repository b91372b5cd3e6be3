// Every script of two groups holds the comparison that the page shows.
import { expect, test } from "vitest";
import { compare } from "../../web/api/index.js";
import { parseSpec } from "../../web/api/spec.js";
import { code as words } from "../../web/i18n/en/code.js";
import { expectWithin, printed } from "./agreement.js";
import { filesFor } from "./reference.js";
import { folderWith, runCmdstanr, slow, toolchain } from "./tools.js";

const regions = { difference: [-0.5, 0.5], ratio: [0.8, 1.25] };
const names = ['"); stop("a") #', "b\n*/ quit()"];
const sampler = { chains: 4, draws: 2000 };
const cases = Object.entries({
  "totals under a Gamma": [{ n: 11, sum: 27 }, { n: 4, sum: 6 }, { prior: { shape: 2, rate: 1 } }],
  "exposures under a log-normal": [
    { counts: [3, 0, 7], exposure: [1, 0.5, 2] },
    { counts: [1, 2, 4], frequency: [2, 3, 1] },
    { prior: { family: "lognormal", mu: 0, sigma: 1 } },
  ],
  "the negative binomial": [
    { counts: [0, 9, 2, 1, 6, 3, 0, 4] },
    { counts: [1, 0, 0, 5, 2, 1, 3] },
    { likelihood: "negative-binomial" },
  ],
});

async function comparisonOf([a, b, model]) {
  const spec = parseSpec({ ...model, sampler, regions });
  const result = await compare({ ...model, data: a }, { ...model, data: b }, { regions });
  return { result, files: filesFor({ spec, counts: null, groups: { a, b, names } }, words) };
}

/** The 8,000 draws of each group are worth at least 1,000 independent ones. */
const expectShare = (found, p, label) => expectWithin(found, p, 4.5 * Math.sqrt((p * (1 - p)) / 1000), label);

const commands = { python: "python poisson.py", r: "Rscript poisson.R" };

for (const [language, command] of Object.entries(commands))
  test.for(cases)(`${language} compares %s`, slow, async ([, given]) => {
    const { result, files } = await comparisonOf(given);
    const output = await (await toolchain(language)).run(command, folderWith(files));
    expectShare(printed(output, "P(lambda_a > lambda_b)")[0], result.probabilityGreater, "P(A > B)");
    for (const name of Object.keys(regions))
      for (const [i, side] of ["below", "inside", "above"].entries())
        expectShare(printed(output, `${name} ROPE`)[i], result[name].region[side], `${name} ${side}`);
  });

test.for(cases)("cmdstanr compares %s", slow, async ([, given]) => {
  const { result, files } = await comparisonOf(given);
  const { output, draws } = await runCmdstanr(files);
  expect(output).toMatch(/difference +-?\d.*ratio +\d/s);
  const share = (name, holds) => draws[name].flat().filter(holds).length / draws[name].flat().length;
  expectShare(
    share("difference", (x) => x > 0),
    result.probabilityGreater,
    "P(A > B)",
  );
  expectShare(
    share("ratio", (x) => x < result.ratio.median),
    0.5,
    "the ratio's median",
  );
});
