// The npm scripts. Each sets up what it needs, so any of them can be the first command on a fresh clone.
import { join } from "node:path";
import { fingerprint, once, root, run, SetupError } from "./shell.js";

/** @param {string} folder @param {string[]} more */
const vitest = (folder, ...more) => run(join(root, "node_modules/.bin/vitest"), ["run", folder, ...more]);

/** @param {{ sanitize: boolean }} options @param {string[]} args */
async function catch2(options, args) {
  const { buildNativeTests } = await import("./native.js");
  run(await buildNativeTests(options), args);
}

// Modules that need npm packages are imported only once those are installed.
/** @type {Record<string, (...args: string[]) => unknown>} */
const commands = {
  build() {},
  async start() {
    const { preview } = await import("vite");
    const server = await preview({
      root,
      configFile: false,
      appType: "mpa",
      preview: { port: Number(process.env.PORT ?? 4173) },
    });
    console.log(`Poisson Lab is at ${server.resolvedUrls?.local[0]}`);
  },
  async test() {
    (await import("./browser.js")).chromiumPath();
    await catch2({ sanitize: true }, []);
    vitest("tests/web/", "tests/browser/");
  },
  suite: (name, ...args) => vitest(`tests/${name}/`, ...args),
  calibration: () => catch2({ sanitize: false }, ["[full-calibration]"]),
  bench: (...args) => run(process.execPath, ["tests/bench/index.js", ...args]),
  lint: async () => (await import("./lint.js")).lint(),
  format: async () => (await import("./lint.js")).format(),
};

try {
  const [command, ...args] = process.argv.slice(2);
  await once(join(root, "node_modules/.installed"), fingerprint([join(root, "package-lock.json")]), () =>
    // Without --ignore-scripts, `prepare` would start this program again. The other flags undo what an outer npm passes down.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global", "--no-audit", "--no-fund"]),
  );
  if (command !== "format") await (await import("./build.js")).build();
  await commands[command](...args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
