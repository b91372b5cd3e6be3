import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { drawsCsv, summaryCsv } from "../../web/export/csv.js";
import { expectWithin, printed } from "./agreement.js";
import { folderWith, slow, toolchain } from "./tools.js";

const r = await toolchain("r");
const pythons = { 0.22: await toolchain("python"), 1: await toolchain("arviz") };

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

test.for([
  ["0.22", `hdi_prob=${probability}`],
  ["1", `ci_prob=${probability}, ci_kind="hdi"`],
])("ArviZ %s loads the draws by chain, and its summary is our summary file", slow, async ([version, interval]) => {
  const script = `
import arviz as az
import pandas as pd

table = pd.read_csv("draws.csv").rename(columns={".chain": "chain", ".iteration": "draw"})
draws = table.drop(columns=".draw").set_index(["chain", "draw"]).to_xarray()
summary = az.summary(draws, ${interval}, round_to="none")
# ArviZ 1's summary takes other quantiles for the tails than the 5% and 95% of ArviZ 0 and the page.
if az.__version__.startswith("1."):
    tails = az.ess(draws, method="tail", prob=(0.05, 0.95))
    summary["ess_tail"] = [float(tails[name]) for name in summary.index]
print("shape:", *draws["lambda"].shape)
for name, row in summary.iterrows():
    print(f"{name}:", *row[["mean", "ess_bulk", "ess_tail", "r_hat"]])
ours = pd.read_csv("summary.csv", index_col="parameter").query("method == 'mcmc'")
for column in ["mean", "mcse_mean", "ess_bulk", "ess_tail", "r_hat"]:
    assert abs(ours.loc["lambda", column] / summary.loc["lambda", column] - 1) < 1e-9, column
# ArviZ 1 divides by n, where ArviZ 0 and the page divide by n - 1.
size = draws["lambda"].size
divisor = size if az.__version__.startswith("1.") else size - 1
assert abs(ours.loc["lambda", "sd"] ** 2 * (size - 1) / divisor / summary.loc["lambda", "sd"] ** 2 - 1) < 1e-9
assert abs(ours.iloc[:, 3:5].values / summary.iloc[:, 2:4].values - 1).max() < 1e-9
`;
  expectOurDiagnostics(await pythons[version].run("python load.py", folderWith({ ...files, "load.py": script })));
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
