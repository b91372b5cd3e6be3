import { expect, test } from "vitest";
import { expectSamePosterior } from "./agreement.js";
import { sampledCases } from "./cases.js";
import { pageFor } from "./reference.js";
import { runCmdStan, runCmdstanr, slow } from "./tools.js";

const mean = (chains) => chains.flat().reduce((sum, x) => sum + x) / chains.flat().length;

test.for(sampledCases)("Stan agrees on %s", slow, async ([, input]) => {
  const page = await pageFor(input);
  const { output, column } = await runCmdStan(page);
  expect(output).toMatch(/^count_above +\d/m);
  const [rateAbove, countAbove] = ["rate_above", "count_above"].map((name) => mean(column(name)));
  await expectSamePosterior({ lambda: column("lambda"), phi: column("phi"), rateAbove, countAbove }, page);
});

test.for([sampledCases[0], sampledCases[4]])("cmdstanr agrees on %s", slow, async ([, input]) => {
  const page = await pageFor(input);
  const { output, draws } = await runCmdstanr(page.files);
  expect(output).toMatch(/lambda +\d/);
  const [rateAbove, countAbove] = [draws.rate_above, draws.count_above].map(mean);
  await expectSamePosterior({ ...draws, rateAbove, countAbove }, page);
});
