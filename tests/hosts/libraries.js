// What the hosts would fetch from the network, installed from npm instead.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, once } from "../../scripts/shell.js";
import { output } from "../support/tools.js";

const packages = ["mathjax@3.2.2", "requirejs@2.3.6", "@myst-theme/anywidget@1.4.1", "react@19", "react-dom@19"];

/** Resolves with their node_modules. */
export async function hostLibraries() {
  const folder = join(cacheFolder, "host-libraries");
  await once(join(folder, ".complete"), packages.join(" "), () => {
    mkdirSync(folder, { recursive: true });
    return output(
      ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...packages],
      folder,
    );
  });
  return join(folder, "node_modules");
}
