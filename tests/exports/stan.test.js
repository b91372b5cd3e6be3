import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectSamePosterior } from "./agreement.js";
import { sampledCases } from "./cases.js";
import { pageFor } from "./reference.js";
import { folderWith, runCmdstanr, slow, toolchain } from "./tools.js";

const stan = await toolchain("stan");

/** Runs the commands of the program's own header, in a folder that mirrors CmdStan's. */
async function run({ files }) {
  const folder = folderWith(files);
  const home = join(stan.prefix, "bin", "cmdstan");
  for (const name of ["makefile", "make", "bin", "src", "stan", "lib"])
    symlinkSync(join(home, name), join(folder, name));
  const commands = files["poisson.stan"].match(/(?<=^\/\/ {3}).*/gm);
  // Optimising the C++ takes far longer than these runs would gain.
  const output = await stan.run(["export MAKEFLAGS=O=0", ...commands].join("\n"), folder);
  const tables = readdirSync(folder)
    .filter((name) => name.startsWith("draws"))
    .map((name) =>
      readFileSync(join(folder, name), "utf8")
        .match(/^[^#\n].*/gm)
        .map((line) => line.split(",")),
    );
  const column = (name) => tables.map(([header, ...rows]) => rows.map((row) => Number(row[header.indexOf(name)])));
  return { output, column };
}

const mean = (chains) => chains.flat().reduce((sum, x) => sum + x) / chains.flat().length;

test.for(sampledCases)("Stan agrees on %s", slow, async ([, input]) => {
  const page = await pageFor(input);
  const { output, column } = await run(page);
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
