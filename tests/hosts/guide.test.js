// The iframe and the content security policy, as the lecturers' guides print them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { serve } from "../support/browser.js";
import { workspace } from "../support/tools.js";
import { expectFigure, expectText, visit } from "../support/visit.js";

const space = workspace();

async function visitSite(html, headers) {
  const server = await serve(space.built(), {
    extra: new Map([["/index.html", { body: `<!doctype html>${html}`, headers }]]),
  });
  onTestFinished(() => server.close());
  return visit(server.url);
}

async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return download.suggestedFilename();
}

describe.each([
  ["lecturers.it.md", "a posteriori"],
  ["lecturers.md", "likelihood"],
])("%s", (name, answer) => {
  const guide = readFileSync(join(root, "docs", name), "utf8");

  test("the sandboxed iframe computes, and saves the page", async () => {
    const { page, errors } = await visitSite(guide.match(/<iframe.*?<\/iframe>/s)[0]);
    const lab = page.frameLocator("iframe").locator("poisson-lab");
    await expectFigure(lab);
    await expectText(lab, "Media 1.84");
    await lab.getByRole("button", { name: "Condividi, salva, incorpora" }).click();
    expect(await downloadBy(lab.getByRole("button", { name: "Salva la pagina come file" }))).toBe("poisson-lab.html");
    expect(errors).toEqual([]);
  });

  test("the whole page's policy allows its style and its service worker", async () => {
    const policy = { "content-security-policy": guide.match(/^default-src.*/gm)[1] };
    const files = ["index.html", "service-worker.js"].map((file) => [
      `/${file}`,
      { body: readFileSync(space.built(file)), headers: policy },
    ]);
    const server = await serve(space.built(), { extra: new Map(files) });
    const { page, errors } = await visit(server.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    server.close();
    await page.reload();
    await expectText(page.locator("poisson-lab"), "Media 1.84");
    const messages = (await page.consoleMessages()).map((message) => message.text());
    expect([messages.filter((text) => text.includes("Content Security Policy")), errors]).toEqual([[], []]);
  });

  test("the policy allows all that the snippet does", async () => {
    const [snippet] = guide.match(/<script src.*?<\/poisson-value>/s);
    const { page, errors } = await visitSite(snippet, { "content-security-policy": guide.match(/^default-src.*/m)[0] });
    const lab = page.locator("poisson-figure");
    await expectFigure(lab);
    await expectText(lab, answer);
    expect(await page.locator("poisson-value").textContent()).toBe("2.20");
    await lab.getByRole("button", { name: /^Menu/ }).first().click();
    expect(await downloadBy(lab.getByRole("button", { name: /^PNG/ }).first())).toMatch(/\.png$/);
    const messages = (await page.consoleMessages()).map((message) => message.text());
    expect(messages.filter((text) => text.includes("Content Security Policy"))).toEqual([]);
    expect(errors).toEqual([]);
  });
});
