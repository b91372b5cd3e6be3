// The linters on all code, and the type checker on the source.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { toolchain } from "./native.js";
import { filesUnder, root, run } from "./shell.js";

const tool = (/** @type {string} */ name) => join(root, "node_modules/.bin", name);

const cppFiles = () => filesUnder("cpp", "tests/cpp");

export async function format() {
  run("clang-format", ["-i", ...cppFiles()], { env: (await toolchain()).env });
  run(tool("biome"), ["check", "--write"]);
}

export async function lint() {
  const { prefix, env } = await toolchain();
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], { env });
  run(tool("biome"), ["ci", "--error-on-warnings"]);
  run(tool("tsc"), ["-p", "."]);

  /** @param {string[]} files @param {string[]} flags */
  const tidy = (files, flags) =>
    run(
      "xargs",
      [
        "-P",
        String(availableParallelism()),
        "-I{}",
        "clang-tidy",
        "--quiet",
        "{}",
        "--",
        "-std=c++23",
        "-Icpp",
        ...flags,
      ],
      {
        env,
        input: files.join("\n"),
        stdio: ["pipe", "inherit", "inherit"],
      },
    );
  const sources = cppFiles().filter((name) => name.endsWith(".cpp"));
  const bindings = join(root, "cpp/bindings.cpp");
  tidy(
    sources.filter((name) => name !== bindings),
    ["-isystem", join(prefix, "include"), "-isystem", join(prefix, "include/eigen3")],
  );
  const emscriptenFlags = run("em++", ["--cflags"], { env, stdio: "pipe" }).trim().split(/\s+/);
  tidy([bindings], [...emscriptenFlags, "-fwasm-exceptions", "-isystem", join(prefix, "boost-only")]);
}
