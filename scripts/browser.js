// Finds a Chrome or Chromium for the tests, and installs one where there is none.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findProgram, root, run, SetupError } from "./shell.js";

function findChromium() {
  const elsewhere = [
    process.env.CHROME_PATH,
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ];
  const installed =
    elsewhere.find((path) => path && existsSync(path)) ??
    findProgram(["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"]);
  return installed ?? [chromium.executablePath()].find(existsSync);
}

const mayUseApt = () => process.getuid?.() === 0 && Boolean(findProgram(["apt-get"]));

/** @param {string[]} packages */
export function installDebianPackages(packages) {
  if (!mayUseApt())
    throw new SetupError(`Install ${packages.join(", ")} with your system's package manager, then run this again.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", ...packages], { env });
}

export function chromiumPath() {
  if (!findChromium()) {
    // Ubuntu's package of that name is only a stub for a snap.
    if (mayUseApt() && !existsSync("/etc/lsb-release")) installDebianPackages(["chromium"]);
    else
      run(join(root, "node_modules/.bin/playwright-core"), [
        "install",
        "chromium",
        ...(mayUseApt() ? ["--with-deps"] : []),
      ]);
  }
  const path = findChromium();
  if (!path) throw new SetupError("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
  return path;
}
