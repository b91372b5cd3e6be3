import axe from "axe-core";
import { expect, test } from "vitest";
import { examples } from "../../web/examples.js";
import { languages } from "../../web/i18n/index.js";
import {
  advancedSections,
  choose,
  field,
  phone,
  press,
  setSpec,
  settled,
  showAll,
  typeData,
  unfold,
  useBrowser,
} from "./lab.js";

const { open } = useBrowser();

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

async function openEverything(options) {
  const page = await open(undefined, options);
  await unfold(page, ...advancedSections);
  for (const summary of await page.locator("details:not(.fold) > summary").all()) await summary.press("Enter");
  await showAll(page);
  return page;
}

test.each([
  ["it", "light", phone],
  ["it", "dark", {}],
  ["en", "light", {}],
  ["en", "dark", phone],
])("axe finds nothing in any section: %s, %s", async (language, colorScheme, device) => {
  const page = await openEverything({ colorScheme, ...device });
  if (language === "en") await press(page, "English");
  await settled(page);
  expect(await violations(page)).toEqual([]);

  await setSpec(page, { ...examples.airline, likelihood: "negative-binomial" });
  await typeData(page, "g;y\na;3\nb;40");
  await choose(page, "groups", "lists");
  await settled(page);
  await field(page, "sampler.chains").fill("0");
  await settled(page);
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("every figure is described with its numbers, and the Italian page shows no English", async () => {
  const page = await openEverything();
  for (const spec of [
    {},
    { ...examples.airline, likelihood: "negative-binomial" },
    { data: { counts: [] }, prior: { family: "half-cauchy", scale: 1 } },
  ]) {
    await setSpec(page, spec);
    await showAll(page);
    const descriptions = await page
      .locator("figure:not([hidden]) [role=img]")
      .evaluateAll((all) => all.map((image) => image.ariaLabel));
    expect(descriptions.length).toBeGreaterThan(15);
    for (const description of descriptions) expect(description).toMatch(/\d/);
    const text = await page
      .locator(".lab")
      .evaluate((lab) =>
        [...lab.querySelectorAll("p, label, text, button, th, dd, li, figcaption, .legend")]
          .map((node) => node.textContent)
          .join("\n"),
      );
    expect(text + descriptions.join()).not.toMatch(/undefined|NaN|\bnull\b|\{\w+\}/);
    const english = [...Object.values(languages.en.axes), ...Object.values(languages.en.legend)].filter((word) =>
      text.split("\n").includes(word),
    );
    expect(english).toEqual([]);
  }
});

test("the keyboard reaches every control, and none hides under the bar", async () => {
  const page = await openEverything(phone);
  await page.setViewportSize(phone.viewport);
  const controls = await page
    .locator(".lab :is(input, select, textarea, button:enabled, summary, [tabindex='0']):visible")
    .count();
  await page.locator(".watermark").click();
  await page.locator("#about pre").focus();
  for (let reached = 1; reached < controls; reached++) {
    await page.keyboard.press("Shift+Tab");
    const inView = await page.locator("poisson-lab").evaluate(({ shadowRoot }) => {
      const { activeElement } = shadowRoot;
      const bar = shadowRoot.querySelector(".bar");
      return (
        Boolean(activeElement.closest(".bar, header")) ||
        activeElement.getBoundingClientRect().bottom > bar.getBoundingClientRect().bottom
      );
    });
    expect(inView).toBe(true);
  }
  expect(await page.locator(":focus").last().textContent()).toBe("English");
});
