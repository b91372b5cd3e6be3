// What the suites that use the built product from outside have in common.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, vi } from "vitest";
import { condaEnvironment } from "../../scripts/conda.js";
import { root } from "../../scripts/shell.js";
import { dist } from "./browser.js";

/** Long enough to download a toolchain. */
export const setupTime = 1_800_000;
/** For `expect.poll`, on a busy machine. */
export const patiently = { timeout: 30_000 };

/** A folder that lasts as long as the test file, with its own copy of dist/, which a rebuild cannot disturb. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "poisson-lab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(dist, join(folder, "dist"), { recursive: true });
  return {
    built: (name = "") => join(folder, "dist", name),
    /** A new folder, empty or a copy of one of the project's. */
    folder(name, original) {
      const path = join(folder, name);
      if (original) cpSync(join(root, original), path, { recursive: true });
      else mkdirSync(path);
      return path;
    },
  };
}

/** Resolves with what the command printed, and rejects with all of it if it fails. */
export async function output([command, ...args], cwd, env = process.env) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The conda-forge environment that tests/hosts/`name`.yml describes. */
export const hostTools = (name) => condaEnvironment(name, join(root, "tests/hosts", `${name}.yml`));

/** Starts a server that stays up until `stop`, in a process group of its own so that its children end with it. */
export function start([command, ...args], options) {
  const child = spawn(command, args, { stdio: "ignore", detached: true, ...options });
  const ended = once(child, "exit");
  return async function stop() {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
  };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const untilAnswering = (url) => vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 });
