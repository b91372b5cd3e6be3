import { rmSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { cacheFolder, findProgram, fingerprint, once, run, SetupError } from "./shell.js";

/** @typedef {{ prefix: string, env: NodeJS.ProcessEnv }} Environment `env` puts its programs first on the PATH. */

/**
 * Creates, once, the conda-forge environment that `file` describes, in the user's cache folder.
 * @param {string} name
 * @param {string} file
 * @returns {Promise<Environment>}
 */
export async function condaEnvironment(name, file) {
  const key = fingerprint([file]);
  const prefix = join(cacheFolder, `${name}-${key}`);
  await once(join(prefix, ".complete"), key, () => {
    // A shell set up by micromamba or conda may know its client only as a function and by these variables.
    const client = findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
    if (!client) {
      throw new SetupError(
        "Poisson Lab takes its C++ toolchain from conda-forge, and found no conda client. Install micromamba " +
          "(https://mamba.readthedocs.io), mamba or conda, then run this command again.",
      );
    }
    console.log(`Creating the ${name} environment in ${prefix} (first run only)`);
    rmSync(prefix, { recursive: true, force: true });
    const create = basename(client) === "micromamba" ? ["create"] : ["env", "create"];
    const env = { ...process.env, CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" };
    run(client, [...create, "--quiet", "--prefix", prefix, "--file", file], { env });
  });
  const PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  return { prefix, env: { ...process.env, PATH, CONDA_PREFIX: prefix } };
}
