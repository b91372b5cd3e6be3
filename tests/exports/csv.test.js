import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { drawsCsv, summaryCsv } from "../../web/export/csv.js";
import { expectWithin, printed } from "./agreement.js";
import { folderWith, slow, toolchain } from "./tools.js";

const [python, r] = [await toolchain("python"), await toolchain("r")];

const probability = 0.89;
const result = await analyze({ likelihood: "negative-binomial", probability, sampler: { chains: 3, draws: 500 } });
const files = { "draws.csv": [...drawsCsv(result)].join(""), "summary.csv": summaryCsv(result, probability) };

/** R-hat and ESS come out the same only if every draw is in its own chain and place. */
function expectOurDiagnostics(output) {
  expect(printed(output, "shape")).toEqual([3, 500]);
  for (const name of ["lambda", "phi"]) {
    const { mean, essBulk, essTail, rHat } = result.mcmc.summary[name];
    const found = printed(output, name);
    for (const [i, wanted] of [mean, essBulk, essTail, rHat].entries())
      expectWithin(found[i], wanted, 1e-9 * wanted, name);
  }
}

test("ArviZ loads the draws by chain, and its summary is our summary file", slow, async () => {
  const script = `
import arviz as az
import pandas as pd

table = pd.read_csv("draws.csv").rename(columns={".chain": "chain", ".iteration": "draw"})
draws = table.drop(columns=".draw").set_index(["chain", "draw"]).to_xarray()
summary = az.summary(draws, hdi_prob=${probability}, round_to="none")
print("shape:", *draws["lambda"].shape)
for name, row in summary.iterrows():
    print(f"{name}:", *row[["mean", "ess_bulk", "ess_tail", "r_hat"]])
ours = pd.read_csv("summary.csv", index_col="parameter").rename_axis(None)
pd.testing.assert_frame_equal(ours.drop(columns=["method", "status"]), summary, rtol=1e-9, atol=0)
`;
  expectOurDiagnostics(await python.run("python load.py", folderWith({ ...files, "load.py": script })));
});

test("posterior loads the draws by chain", slow, async () => {
  const script = `
library(posterior)
options(digits = 15)
draws <- as_draws_df(read.csv("draws.csv"))
cat("shape:", nchains(draws), niterations(draws), "\\n")
for (name in variables(draws)) {
  x <- extract_variable_matrix(draws, name)
  cat(paste0(name, ":"), mean(x), ess_bulk(x), ess_tail(x), rhat(x), "\\n")
}
`;
  expectOurDiagnostics(await r.run("Rscript --vanilla load.R", folderWith({ ...files, "load.R": script })));
});
