// The examples under docs/examples/, built with the real tools.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../support/browser.js";
import { hostTools, output, patiently, setupTime, workspace } from "../support/tools.js";
import { expectFigure, expectText, expectTheme, nudgeShape, typeCounts, visit } from "../support/visit.js";
import { hostLibraries } from "./libraries.js";

const addExtension = "quarto add --no-prompt ../dist/poisson-lab-quarto.zip";

async function runIn(folder, command) {
  const { env } = await hostTools("sites");
  // Quarto finds Deno and Pandoc through the variables that activation sets.
  const activate = 'for file in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$file"; done';
  await output(["bash", "-c", `${activate}; ${command}`], folder, env);
}

const hosts = [
  {
    name: "jupyter-book",
    build: "mkdir _static && cp ../dist/poisson-lab.js _static && jupyter-book build --warningiserror .",
    site: "_build/html",
    // It writes sphinx-thebe's settings into the page twice, with or without us.
    ownErrors: ["Identifier 'THEBE_JS_URL' has already been declared"],
    themeSwitch: ".theme-switch-button:visible",
    shortcut: { key: "ArrowRight", effect: "article h1:has-text('Le catene')" },
  },
  {
    name: "quarto",
    build: `${addExtension} && quarto render`,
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

describe.each(hosts)("$name", ({ name, build, site, ownErrors, themeSwitch, shortcut }) => {
  const source = space.folder(name, `docs/examples/${name}`);
  const index = join(source, site, "index.html");
  let libraries;
  let server;

  beforeAll(async () => {
    libraries = await hostLibraries();
    await runIn(source, build);
    addRequireJs(index);
    server = await serve(join(source, site), { base: "/corso/" });
  }, setupTime);

  afterAll(() => server?.close());

  describe.each(["over HTTP", "from disk"])("%s", (way) => {
    async function open() {
      const { page, errors } = await visit(way === "over HTTP" ? server.url : pathToFileURL(index).href, libraries);
      const [sample, posterior] = ["poisson-lab", 'poisson-figure[name="update"]'].map((selector) =>
        page.locator(selector),
      );
      await expectFigure(sample);
      return { page, errors, sample, posterior };
    }

    const expectMean = (page, text) =>
      expect.poll(() => page.locator('p > [of="posterior.mean"]').textContent(), patiently).toBe(text);

    test("figures appear in the host's language, beside RequireJS and MathJax, from one script", async () => {
      const { page, errors, sample, posterior } = await open();
      for (const figure of await page.locator("poisson-figure").all()) await expectFigure(figure);
      await expectText(posterior, "λ (compulsioni per ora)");
      await expectText(posterior, "verosimiglianza");
      await page.locator("p mjx-container").first().waitFor();
      expect(await page.evaluate(() => window.requirejs.version)).toBe("2.3.6");
      expect(await sample.locator("math").count()).toBeGreaterThan(0);
      expect(await sample.locator("mjx-container").count()).toBe(0);
      expect(await page.locator('script[src*="poisson-lab.js"]').count()).toBe(1);
      expect(errors.filter((error) => !ownErrors.includes(error))).toEqual([]);
    });

    test("the numbers that the author wrote for print are the live ones", async () => {
      const { page } = await open();
      const written = Array.from(
        readFileSync(index, "utf8").matchAll(/>([^<]+)<\/poisson-value>/g),
        ([, text]) => text,
      );
      expect(written).toHaveLength(5);
      expect(await page.locator("poisson-value").allTextContents()).toEqual(written);
    });

    test("typing and arrow keys reach the element, and not the host", async () => {
      const { page, errors, sample, posterior } = await open();
      await typeCounts(sample, "fs/");
      await typeCounts(sample, "5 6 10");
      await nudgeShape(posterior);
      await posterior.locator(".plot").press("ArrowRight");
      await expectMean(page, "6.00");
      expect(await page.locator(shortcut.effect).count()).toBe(0);
      expect(errors.filter((error) => !ownErrors.includes(error))).toEqual([]);

      // The host was listening all along.
      await page.locator("p:has-text('Scrivi altri conteggi')").click();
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

test("where no script runs, Quarto's shortcodes give their fallbacks", { timeout: setupTime }, async () => {
  const folder = space.folder("print");
  writeFileSync(join(folder, "curve.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"/>');
  writeFileSync(
    join(folder, "page.qmd"),
    'Vale {{< poisson-value posterior.mean fallback="1.84" >}}.\n\n{{< poisson-figure update event="a<b & c" fallback="curve.svg" alt="La curva" >}}\n\n{{< poisson-exercise posterior.mean counts="2 1" text="Quanto vale?" >}}\n',
  );
  await runIn(
    folder,
    `${addExtension} && quarto render page.qmd --to typst -M keep-typ:true && quarto render page.qmd --to html`,
  );
  const [typst, html] = ["page.typ", "page.html"].map((name) => readFileSync(join(folder, name), "utf8"));
  expect(typst).toMatch(/Vale 1\.84\..*image\("curve\.svg".*Quanto vale\?/s);
  expect(html).toContain('<poisson-exercise ask="posterior.mean" counts="2 1">Quanto vale?</poisson-exercise>');
  expect(html).toMatch(
    /<poisson-figure event="a(<|&lt;)b &amp; c" name="update"><img src="curve\.svg"[^>]*alt="La curva"/,
  );
});
