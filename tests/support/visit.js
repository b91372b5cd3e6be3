// Opens a host's page in Chromium, cut off from the network, and uses the element in it.
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "./browser.js";
import { patiently } from "./tools.js";

const cdn = /^https:\/\/cdn\.jsdelivr\.net\/npm\/(mathjax|requirejs)@[^/]+\//;

/**
 * A page that lasts as long as the test.
 * @param {string} url
 * @param {string} [libraries] The node_modules that stands in for the CDN.
 */
export async function visit(url, libraries) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  await page.route(
    ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
    (route) => {
      const address = route.request().url();
      return libraries && cdn.test(address)
        ? route.fulfill({ path: join(libraries, address.replace(cdn, "$1/")) })
        : route.abort();
    },
  );
  await page.goto(url);
  return { page, errors };
}

export const expectText = (lab, text) =>
  expect.poll(() => lab.locator(".lab").textContent(), patiently).toContain(text);

export const expectTheme = (lab, theme) =>
  expect.poll(() => lab.locator(".lab").getAttribute("class"), patiently).toMatch(`lab ${theme}`);

export async function expectFigure(lab) {
  await lab.locator(".plot").first().scrollIntoViewIfNeeded();
  await lab.locator(".plot svg").first().waitFor();
}

/** Types into the counts, key by key, and checks that every key arrived and that the host did not take the focus. */
export async function typeCounts(lab, text) {
  const field = lab.locator('textarea[name="data"]');
  await field.click();
  const { keyboard } = lab.page();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type(text);
  expect(await field.inputValue()).toBe(text);
  expect(await field.evaluate((element) => element.matches(":focus"))).toBe(true);
}

/** Moves the prior's shape up and back down with the arrow keys. */
export async function nudgeShape(lab) {
  const shape = async () => Number(await lab.locator('input[name="prior.shape"]').first().inputValue());
  const before = await shape();
  const { keyboard } = lab.page();
  await lab.locator('input[data-path="prior.shape"]').first().focus();
  for (const key of ["ArrowRight", "ArrowUp"]) await keyboard.press(key);
  await expect.poll(shape, patiently).toBeGreaterThan(before);
  for (const key of ["ArrowLeft", "ArrowDown"]) await keyboard.press(key);
  await expect.poll(shape, patiently).toBe(before);
}
