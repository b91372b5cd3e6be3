// Runs the real tools, from conda-forge, on files in a temporary folder.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { condaEnvironment } from "../../scripts/conda.js";

/** A first run compiles PyTensor's and Stan's C++. */
export const slow = { timeout: 600_000 };

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @param {"python" | "arviz" | "r" | "stan" | "brms"} name */
export async function toolchain(name) {
  const { prefix, env } = await condaEnvironment(`exports-${name}`, beside(`${name}.yml`));
  const headless = { ...env, MPLBACKEND: "Agg", OMP_NUM_THREADS: "1", PYTHONUTF8: "1" };
  return {
    prefix,
    /** Resolves with what the command printed, and rejects if it fails. */
    async run(command, cwd) {
      const options = { cwd, env: headless, maxBuffer: 2 ** 26 };
      return (await promisify(execFile)("bash", ["--norc", "-ec", command], options)).stdout;
    },
  };
}

/** A folder that lasts as long as the test. @param {Record<string, string>} files */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "poisson-lab-export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const runAndKeepDraws = `
source("poisson-cmdstanr.R")
chains <- lapply(posterior::as_draws_rvars(fit$draws()), function(x) aperm(drop(posterior::draws_of(x, with_chains = TRUE))))
jsonlite::write_json(chains, "draws.json", digits = NA)
`;

/** What the script printed, and its draws by name and chain. @param {Record<string, string>} files */
export async function runCmdstanr(files) {
  const folder = folderWith({ ...files, "run.R": runAndKeepDraws });
  // Optimising the C++ takes far longer than these runs would gain.
  const output = await (await toolchain("stan")).run(
    "CMDSTAN=$CONDA_PREFIX/bin/cmdstan MAKEFLAGS=O=0 Rscript run.R",
    folder,
  );
  return { output, draws: JSON.parse(readFileSync(join(folder, "draws.json"), "utf8")) };
}

/** Runs the commands of the program's own header, in a folder that mirrors CmdStan's. */
export async function runCmdStan({ files }) {
  const stan = await toolchain("stan");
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
