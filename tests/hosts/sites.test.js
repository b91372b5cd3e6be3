// The examples under docs/examples/, built with the real tools.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../support/browser.js";
import { hostTools, output, patiently, setupTime, workspace } from "../support/tools.js";
import { expectFigure, expectText, expectTheme, nudgeShape, typeCounts, visit } from "../support/visit.js";
import { hostLibraries } from "./libraries.js";

const hosts = [
  {
    name: "jupyter-book",
    script: "_static/poisson-lab.js",
    build: "jupyter-book build --warningiserror .",
    site: "_build/html",
    // It writes sphinx-thebe's settings into the page twice, with or without us.
    ownErrors: ["Identifier 'THEBE_JS_URL' has already been declared"],
    themeSwitch: ".theme-switch-button:visible",
    shortcut: { key: "ArrowRight", effect: "article h1:has-text('Le catene')" },
  },
  {
    name: "quarto",
    script: "poisson-lab.js",
    build: "quarto render",
    site: "_site",
    ownErrors: [],
    themeSwitch: ".quarto-color-scheme-toggle",
    shortcut: { key: "f", effect: ".aa-DetachedOverlay" },
  },
];

/** Both hosts load RequireJS only on pages with notebook widgets, as the course's are. Here it runs just before our script. */
function addRequireJs(file) {
  const tag = '<script src="https://cdn.jsdelivr.net/npm/requirejs@2.3.6/require.js"></script>';
  writeFileSync(file, readFileSync(file, "utf8").replace(/<script[^>]*poisson-lab\.js/, `${tag}$&`));
}

const space = workspace();

describe.each(hosts)("$name", ({ name, script, build, site, ownErrors, themeSwitch, shortcut }) => {
  const source = space.folder(name, `docs/examples/${name}`);
  const index = join(source, site, "index.html");
  let libraries;
  let server;

  beforeAll(async () => {
    const { env } = await hostTools("sites");
    libraries = await hostLibraries();
    cpSync(space.built("poisson-lab.js"), join(source, script));
    // Quarto finds Deno and Pandoc through the variables that activation sets.
    const activate = 'for file in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$file"; done';
    await output(["bash", "-c", `${activate}; ${build}`], source, env);
    addRequireJs(index);
    server = await serve(join(source, site), { base: "/corso/" });
  }, setupTime);

  afterAll(() => server?.close());

  describe.each(["over HTTP", "from disk"])("%s", (way) => {
    async function open() {
      const { page, errors } = await visit(way === "over HTTP" ? server.url : pathToFileURL(index).href, libraries);
      const [sample, posterior] = await page.locator("poisson-lab").all();
      await expectFigure(sample);
      return { page, errors, sample, posterior };
    }

    test("figures appear in the host's language, beside RequireJS and MathJax", async () => {
      const { page, errors, posterior } = await open();
      await expectFigure(posterior);
      await expectText(posterior, "Media 2.2");
      await page.locator("p mjx-container").first().waitFor();
      expect(await page.evaluate(() => window.requirejs.version)).toBe("2.3.6");
      expect(await posterior.locator("math").count()).toBeGreaterThan(0);
      expect(await posterior.locator("mjx-container").count()).toBe(0);
      expect(errors.filter((error) => !ownErrors.includes(error))).toEqual([]);
    });

    test("typing and arrow keys reach the element, and not the host", async () => {
      const { page, errors, sample, posterior } = await open();
      await typeCounts(sample, "fs/");
      await typeCounts(sample, "5 6 10");
      await nudgeShape(posterior);
      await expectFigure(posterior);
      await expectText(posterior, "Media 6");
      expect(await page.locator(shortcut.effect).count()).toBe(0);
      expect(errors.filter((error) => !ownErrors.includes(error))).toEqual([]);

      // The host was listening all along.
      await page.locator("p:has-text('Il secondo elemento')").click();
      await page.keyboard.press(shortcut.key);
      await page.locator(shortcut.effect).first().waitFor();
    });

    test("the host's theme switch is followed both ways", async () => {
      const { page, sample } = await open();
      await expectTheme(sample, "light");
      for (const theme of ["dark", "light"]) {
        await page.evaluate(() => scrollTo(0, 0));
        await page.locator(themeSwitch).click();
        await expectTheme(sample, theme);
      }
    });

    test("the page fits a phone", async () => {
      const { page, posterior } = await open();
      await page.setViewportSize({ width: 360, height: 740 });
      await expectFigure(posterior);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), patiently).toBe(360);
    });
  });
});
