// A regression's scripts hold the model that the page fits.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { regress, summarize } from "../../web/api/index.js";
import { parseSpec } from "../../web/api/spec.js";
import { examples } from "../../web/examples.js";
import { regressionScripts } from "../../web/export/code/index.js";
import { drawsCsv, regressionCsv } from "../../web/export/csv.js";
import { code as words } from "../../web/i18n/it/code.js";
import { groups, repeated } from "../support/designs.js";
import { viewsOf } from "../support/views.js";
import { expectWithin, printed } from "./agreement.js";
import { filesFor } from "./reference.js";
import { folderWith, runCmdStan, slow, toolchain } from "./tools.js";

const sampler = { chains: 2, warmup: 500 };
const visits = repeated({ people: 10, visits: 3, phi: 4, seed: 1 });
const crossed = groups({ rates: [3, 8, 1], size: 9, seed: 2 });
const hostile = ['"); stop("a") #', "b\n*/ quit()", "=1+1 è\\"];

// The data are few and the priors firm, so that a prior in the wrong place would show.
const cases = Object.entries({
  "uncentred years under the default priors": { data: examples.shootings.data },
  "participants, dispersion, an interaction and priors at the origin": {
    data: {
      ...visits,
      participant: visits.participant.map((person) => `Rossi ${person}`),
      predictors: {
        "età (anni)": visits.predictors.visit.map((visit, row) => (row === 4 ? null : visit - 3)),
        arm: visits.predictors.arm,
      },
    },
    interactions: [["arm", "età (anni)"]],
    reference: { arm: "drug" },
    likelihood: "negative-binomial",
    priors: {
      Intercept: { mean: 0.5, sd: 0.3 },
      armcontrol: { mean: 1, sd: 0.2 },
      "età (anni)": { mean: 0.2, sd: 0.1, centred: true },
    },
  },
  "frequencies, and labels that look like code": {
    data: {
      counts: crossed.counts,
      frequency: crossed.counts.map((_, row) => row % 4),
      predictors: {
        [hostile[0]]: crossed.predictors.group.map((label) => hostile["abc".indexOf(label)]),
        if: crossed.counts.map((_, row) => ["a b", "a-b", "é"][row % 3]),
        y: crossed.counts.map((_, row) => 10 + (row % 5)),
      },
    },
    interactions: [
      ["if", hostile[0]],
      ["y", "if"],
    ],
    priors: { ifé: { mean: -1, sd: 0.2 }, [`ifé:${hostile[0]}${hostile[1]}`]: { mean: 1, sd: 0.2 } },
  },
});

async function pageOf(given) {
  const input = { ...given, sampler };
  const { regressionModel, regressionFit } = await viewsOf(["regressionModel", "regressionFit"], input);
  const files = filesFor({ spec: parseSpec(input), design: regressionModel.design }, words, regressionScripts);
  expect(JSON.stringify(files)).not.toContain("Rossi");
  return { files, ...regressionFit, size: regressionModel.design.terms.length };
}

/** `draws` are by parameter and chain, in the page's order. */
async function expectSameFit(draws, { names, parameters }) {
  expect(draws).toHaveLength(names.length);
  for (const [k, ours] of parameters.entries()) {
    const theirs = await summarize(draws[k]);
    expect(theirs.essBulk, names[k]).toBeGreaterThan(200);
    expectWithin(theirs.mean, ours.mean, 4.5 * Math.hypot(theirs.mcseMean, ours.mcseMean), `mean of ${names[k]}`);
    expectWithin(theirs.sd, ours.sd, 4.5 * Math.hypot(theirs.mcseSd, ours.mcseSd), `sd of ${names[k]}`);
  }
}

async function drawsFrom(tool, files, command) {
  const folder = folderWith(files);
  const output = await (await toolchain(tool)).run(command, folder);
  expect(output).toMatch(/Intercept\]? +-?\d/);
  return JSON.parse(readFileSync(join(folder, "draws.json"), "utf8"));
}

test.for(cases)("brms fits %s", slow, async ([, input]) => {
  const page = await pageOf(input);
  const keep = `source("poisson-brms.R")\njsonlite::write_json(aperm(draws), "draws.json", digits = NA)`;
  // StanHeaders would look for TBB inside RcppParallel, and conda-forge keeps it apart.
  const command = "LC_ALL=C.UTF-8 TBB_INC=$CONDA_PREFIX/include TBB_LIB=$CONDA_PREFIX/lib Rscript run.R";
  await expectSameFit(await drawsFrom("brms", { ...page.files, "run.R": keep }, command), page);
});

test.for(cases)("PyMC fits %s", slow, async ([, input]) => {
  const page = await pageOf(input);
  const keep = `
import json
found = idata.posterior
json.dump(found["beta"].values.transpose(2, 0, 1).tolist() + [found[name].values.tolist() for name in names[1:]], open("draws.json", "w"))
`;
  await expectSameFit(await drawsFrom("python", { "run.py": page.files["poisson.py"] + keep }, "python run.py"), page);
});

test.for(cases)("Stan fits %s", slow, async ([, input]) => {
  const page = await pageOf(input);
  const { column } = await runCmdStan(page);
  const scales = { participantSd: "participant_sd", inverseSqrtPhi: "inverse_sqrt_phi" };
  await expectSameFit(
    page.names.map((name, k) => column(k < page.size ? `beta.${k + 1}` : scales[name])),
    page,
  );
});

test("R reads the draws and the summary, whatever the labels", slow, async () => {
  const [, input] = cases[2];
  const page = await pageOf(input);
  const files = {
    "draws.csv": [...drawsCsv(await regress({ ...input, sampler }))].join(""),
    "summary.csv": regressionCsv(page, page.size, parseSpec(input)),
    "run.R": `draws <- posterior::summarise_draws(read.csv("draws.csv", check.names = FALSE), "mean", "rhat")
ours <- read.csv("summary.csv")
cat("found:", nrow(ours), sum(draws$variable == ours$parameter), max(abs(draws$mean - ours$mean)), max(abs(draws$rhat - ours$r_hat)), "\\n")`,
  };
  const [rows, named, ...gaps] = printed(
    await (await toolchain("r")).run("LC_ALL=C.UTF-8 Rscript run.R", folderWith(files)),
    "found",
  );
  expect([rows, named]).toEqual([page.size, page.size]);
  for (const gap of gaps) expect(gap).toBeLessThan(1e-9);
});
