// Jupyter Book 2 downloads its theme as it builds, so this mounts the one part of that theme which shows a widget.
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/browser.js";
import { setupTime, workspace } from "../support/tools.js";
import { expectFigure, expectText, expectTheme, typeCounts, visit } from "../support/visit.js";
import { hostLibraries } from "./libraries.js";

const space = workspace();

test("MyST's anywidget renderer shows the lab inside its own shadow root", { timeout: setupTime }, async () => {
  const root = space.folder("myst", "tests/hosts/myst");
  symlinkSync(await hostLibraries(), join(root, "node_modules"));
  cpSync(space.built("poisson-lab-widget.js"), join(root, "public/poisson-lab-widget.js"));
  await build({ root, configFile: false, logLevel: "error" });
  const server = await serve(join(root, "dist"));
  onTestFinished(() => server.close());

  const { page, errors } = await visit(server.url);
  const lab = page.locator("poisson-lab");
  await expectFigure(lab);
  await expectText(lab, "Media 2.2");
  await typeCounts(lab, "5 6 10");
  await expectText(lab, "Media 6");
  await expectFigure(page.locator("poisson-figure"));
  await expectText(page.locator("poisson-figure"), "Gamma(6, 3)");
  await expectTheme(lab, "light");
  await page.addStyleTag({ content: "body { background: #111; color: #eee; }" });
  await expectTheme(lab, "dark");
  expect(errors).toEqual([]);
});
