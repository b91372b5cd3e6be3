// What must hold in a project that has installed the package, however it did so.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { serve } from "../support/browser.js";
import { output } from "../support/tools.js";
import { expectFigure, expectText, visit } from "../support/visit.js";

const tool = (name) => join(root, "node_modules/.bin", name);

export const install = (source, app, env) => output(["npm", "install", "--no-audit", "--no-fund", source], app, env);

function expectChapter(json) {
  const { exact, summary, chains } = JSON.parse(json);
  expect(exact).toMatchObject({ shape: 186, rate: 101 });
  expect(chains).toEqual([1000, 1000, 1000, 1000]);
  expect(Math.abs(summary.mean - 186 / 101)).toBeLessThan(4 * summary.mcseMean);
}

/** @param {string} app A copy of app/. @param {NodeJS.ProcessEnv} [env] */
export function testInstalled(app, env) {
  test("analyze({}) runs in Node", async () => {
    expectChapter(await output(["node", "node.js"], app, env));
  });

  test("a built Vite app runs analyze({}) and shows the element", async () => {
    await output([tool("vite"), "build"], app, env);
    const server = await serve(join(app, "dist"));
    onTestFinished(() => server.close());
    const { page, errors } = await visit(server.url);
    expect(errors).toEqual([]);

    expectChapter(await page.locator("body > output:not(:empty)").textContent());
    await expectFigure(page.locator("poisson-lab"));
    await expectText(page.locator("poisson-lab"), "Mean 2.2");
    expect(errors).toEqual([]);
  });

  test.each([
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ])("the types accept right calls and reject wrong ones (module %s, resolution %s)", async (module, resolution) => {
    const flags = `--strict --noEmit --pretty false --target es2023 --module ${module} --moduleResolution ${resolution}`;
    const check = (file) => output([tool("tsc"), ...flags.split(" "), file], app, env);
    expect(await check("right.ts")).toBe("");
    const complaints = await check("wrong.ts").catch((error) => error.message);
    expect(complaints.match(/^wrong\.ts\(\d+/gm)).toEqual([4, 5, 6, 7, 8].map((line) => `wrong.ts(${line}`));
  });
}
