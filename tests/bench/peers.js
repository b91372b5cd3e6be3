// The programs that the benchmark runs against, installed on demand in the user's cache folder.
import { spawn, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { condaEnvironment } from "../../scripts/conda.js";
import { cacheFolder, fingerprint, once, run } from "../../scripts/shell.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const environment = () => condaEnvironment("peers", here("peers.yml"));
export const scratch = mkdtempSync(join(tmpdir(), "poisson-lab-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const cmdStanVersion = async () =>
  readdirSync(join((await environment()).prefix, "conda-meta"))
    .map((name) => name.match(/^cmdstan-([\d.]+)/)?.[1])
    .find(Boolean);

/** Compiles a model beforehand. The function returned times one whole process of four chains, in milliseconds. */
export async function cmdStan(name, data) {
  const { prefix, env } = await environment();
  const program = join(prefix, "models", name);
  await once(`${program}.stamp`, fingerprint([here(`${name}.stan`)]), () => {
    mkdirSync(join(prefix, "models"), { recursive: true });
    copyFileSync(here(`${name}.stan`), `${program}.stan`);
    // Last on the command line, because conda's own flags end in -O2.
    const flags = ["CXXFLAGS_PROGRAM=-O3", "STAN_NO_RANGE_CHECKS=true", "STANCFLAGS=--O1", "PRECOMPILED_HEADERS=false"];
    run("make", ["-s", "-C", join(prefix, "bin/cmdstan"), ...flags, program], { env });
  });
  const dataFile = join(scratch, `${name}.json`);
  writeFileSync(dataFile, JSON.stringify(data));
  const files = [1, 2, 3, 4].map((chain) => join(scratch, `draws_${chain}.csv`));

  return (seed, { draws = 1000, output = true, init = 2 } = {}) => {
    const sample = ["sample", "num_chains=4", `num_samples=${draws}`, ...(output ? [] : [`thin=${draws}`])];
    const rest = [
      "data",
      `file=${dataFile}`,
      `init=${init}`,
      "random",
      `seed=${seed + 1}`,
      "output",
      `file=${join(scratch, "draws.csv")}`,
      "refresh=0",
    ];
    const start = performance.now();
    const { status, stderr } = spawnSync(program, [...sample, ...rest]);
    const time = performance.now() - start;
    if (status !== 0) throw new Error(String(stderr));
    const tables = files.map((file) =>
      readFileSync(file, "utf8")
        .match(/^[^#\n].*/gm)
        .map((row) => row.split(",")),
    );
    const chainsOf = (column) =>
      tables.map(([header, ...rows]) => rows.map((row) => Number(row[header.indexOf(column)])));
    return { time, chains: chainsOf("lambda"), chainsOf, columns: tables[0][0] };
  };
}

/** A Python process that stays warm. */
export async function python() {
  const { env } = await environment();
  const child = spawn("python", [here("peer.py")], { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  return {
    versions: await next(),
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { seconds, draws } = await next();
      return { time: 1000 * seconds, chains: draws };
    },
    close: () => child.stdin.end(),
  };
}

export async function pyodideFolder() {
  const folder = join(cacheFolder, "pyodide");
  await once(join(folder, ".complete"), "installed", () =>
    run("npm", ["install", "--prefix", folder, "--ignore-scripts", "pyodide"]),
  );
  return join(folder, "node_modules/pyodide");
}
