// `npm run bench`, or `npm run bench -- release package regression page wide` for some parts. Prints Markdown.
import { availableParallelism, cpus } from "node:os";
import { benchPackage } from "./package.js";
import { benchPage } from "./page.js";
import { cmdStanVersion } from "./peers.js";
import { benchRegression } from "./regression.js";
import { benchRelease } from "./release.js";
import { benchWide } from "./wide.js";

const parts = {
  release: benchRelease,
  package: benchPackage,
  regression: benchRegression,
  page: benchPage,
  wide: benchWide,
};
const chosen = process.argv.slice(2);
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}, CmdStan ${await cmdStanVersion()}`,
);
for (const [name, part] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) await part();
