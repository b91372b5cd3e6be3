// The anywidget module in JupyterLab, with a live kernel.
import { randomUUID } from "node:crypto";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { freePort, hostTools, setupTime, start, untilAnswering, workspace } from "../support/tools.js";
import { expectFigure, expectText, expectTheme, nudgeShape, typeCounts, visit } from "../support/visit.js";

const space = workspace();
const token = randomUUID();
let origin;

beforeAll(async () => {
  const { env } = await hostTools("notebooks");
  const notebook = space.folder("notebook", "docs/examples/notebook");
  cpSync(space.built("poisson-lab-widget.js"), join(notebook, "poisson-lab-widget.js"));
  const port = await freePort();
  origin = `http://127.0.0.1:${port}`;
  const home = space.folder("home");
  const config = {
    ServerApp: { ip: "127.0.0.1", port, allow_root: true },
    IdentityProvider: { token },
    // Left alone, the server would fetch news, updates and a list of extensions.
    LabApp: {
      open_browser: false,
      news_url: null,
      check_for_updates_class: "jupyterlab.NeverCheckForUpdate",
      extension_manager: "readonly",
    },
  };
  writeFileSync(join(home, "config.json"), JSON.stringify(config));
  const stop = start(["jupyter", "lab", "--config", join(home, "config.json")], {
    cwd: notebook,
    env: { ...env, HOME: home },
  });
  await untilAnswering(`${origin}/api`);
  return stop;
}, setupTime);

test("the example notebook shows the lab, which keeps its keys and follows Python and the theme", async () => {
  const { page, errors } = await visit(`${origin}/lab/tree/lab.ipynb?token=${token}`);
  const cells = page.locator(".jp-Notebook .jp-CodeCell");
  async function runCell(index) {
    await cells.nth(index).locator(".jp-InputPrompt").click();
    await page.keyboard.press("Control+Enter");
  }
  await page.getByText("| Idle").waitFor();
  await runCell(0);
  const lab = page.locator("poisson-lab");
  await expectFigure(lab);
  await expectText(lab, "Media 2.2");

  // To JupyterLab these keys would add, delete and convert cells.
  await typeCounts(lab, "abddmfs/");
  await typeCounts(lab, "5 6 10");
  await nudgeShape(lab);
  await expectText(lab, "Media 6");
  expect(await cells.count()).toBe(2);

  await runCell(1);
  await expectText(lab, "Media 4.2");

  await expectTheme(lab, "light");
  for (const item of ["Settings", "Theme", "JupyterLab Dark"]) {
    await page.locator(".lm-MenuBar, .lm-Menu").getByText(item, { exact: true }).click();
  }
  await expectTheme(lab, "dark");
  expect(errors).toEqual([]);
});
