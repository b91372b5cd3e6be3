import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { beforeAll, expect, test } from "vitest";
import { findProgram, root } from "../../scripts/shell.js";
import { output, workspace } from "../support/tools.js";
import { install, testInstalled } from "./installed.js";

const space = workspace();
const app = space.folder("app", "tests/package/app");
// The machine of a user with Node alone: no compiler, no conda and no cached toolchain.
const bare = { PATH: space.folder("bin"), HOME: space.folder("home") };
let tarball;
let packedFiles;

beforeAll(async () => {
  const checkout = space.folder("checkout");
  const tracked = (await output(["git", "ls-files", "-z"], root)).split("\0");
  for (const file of tracked.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(checkout, file));
  }
  cpSync(space.built(), join(checkout, "dist"), { recursive: true });
  // dist/ is built already, and npm 10 runs `prepare` even when told to ignore scripts. git.test.js runs the real one.
  writeFileSync(join(checkout, "scripts/run.js"), "");
  const [{ filename, files }] = JSON.parse(await output(["npm", "pack", "--json", "--silent"], checkout));
  [tarball, packedFiles] = [join(checkout, filename), files.map(({ path }) => path)];

  for (const name of ["node", "npm", "sh"]) symlinkSync(findProgram([name]), join(bare.PATH, name));
  await install(tarball, app, bare);
});

test("the tarball holds the built files and the licence, and no source", () => {
  expect(packedFiles).toEqual(expect.arrayContaining(["LICENSE", "dist/api.js", "dist/poisson-lab.html"]));
  expect(packedFiles.filter((path) => !/^(dist\/[^.].*|package\.json|LICENSE|[A-Z]+\.md)$/.test(path))).toEqual([]);
});

test("publint finds nothing", async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer }, strict: true });
  expect(messages).toEqual([]);
});

test("only the exported files can be imported", () => {
  const { resolve } = createRequire(join(app, "package.json"));
  expect(resolve("poisson-lab/widget")).toMatch(/poisson-lab-widget\.js$/);
  expect(resolve("poisson-lab/poisson-lab.html")).toMatch(/poisson-lab\.html$/);
  expect(() => resolve("poisson-lab/dist/api.js")).toThrow('not defined by "exports"');
});

testInstalled(app, bare);
