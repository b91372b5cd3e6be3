import { expect, test } from "vitest";
import { languages } from "../../web/i18n/index.js";
import { field, posteriorIs, settled, showAll, textOf, useBrowser } from "./lab.js";

const { embed, shared } = useBrowser();
const setAttribute = (page, id, name, value) =>
  page.locator(id).evaluate((lab, pair) => lab.setAttribute(...pair), [name, value]);
const priorOf = (page, id) =>
  expect.poll(() => page.locator(id).evaluate(({ spec: { prior } }) => [prior.shape, prior.rate]));

test.each(Object.keys(languages.it.titles))("the section %s works alone", async (name) => {
  const page = await embed(`<poisson-lab sections="${name}" counts="2 1 3 2" shape="9" rate="2"></poisson-lab>`);
  await posteriorIs(page, 17, 6);
  await showAll(page);
  expect(await page.locator("h2").allTextContents()).toEqual([languages.it.titles[name]]);
  expect(String(await page.locator(".results, figure").allTextContents())).toMatch(/\d/);
  expect((await page.locator("input, select").count()) > 0).toBe(name !== "about");
});

test("`result` fires once the figures on screen show it", async () => {
  const page = await embed(`<poisson-lab id="lab" sections="prior"></poisson-lab>`);
  const legend = await page.locator("#lab").evaluate(
    (lab) =>
      new Promise((resolve) => {
        lab.addEventListener("result", () => resolve(lab.shadowRoot.querySelector(".plot").textContent));
        lab.setAttribute("shape", "8");
      }),
  );
  expect(legend).toContain("Gamma(8, 1)");
});

test("a spec set before the script has loaded is kept", async () => {
  const page = await embed(
    `<poisson-lab id="lab" sections="prior"></poisson-lab><script>lab.spec = { data: { n: 2, sum: 5 } }</script>`,
  );
  await posteriorIs(page, 8, 3);
});

test.each([
  ['shape="0"', "«shape»"],
  ['counts="1 x"', "«counts», elemento 2"],
  ['spec="{"', "«spec»"],
  [`spec='{"prior":{"rate":-1}}'`, "«spec», prior.rate"],
  ['lang="xx"', '"lang", xx'],
  ['sections="priro"', "«sections», priro"],
])("the bad attribute %s is named", async (attribute, named) => {
  const page = await embed(`<poisson-lab ${attribute} sections="posterior"></poisson-lab>`);
  await textOf(page, "[role=alert]").toContain(named);
  if (!attribute.startsWith("lang")) expect(await page.locator(".plot svg").count()).toBe(0);
});

test("correcting an attribute applies the others too, and removing one restores the default", async () => {
  const page = await embed(`<poisson-lab id="lab" sections="posterior" shape="x" counts="5"></poisson-lab>`);
  await setAttribute(page, "#lab", "shape", "2");
  await posteriorIs(page, 7, 2);
  await page.locator("#lab").evaluate((lab) => lab.removeAttribute("counts"));
  await posteriorIs(page, 185, 101);
  await field(page, "data.simulate.n").fill("1");
  await page.locator("#lab").evaluate((lab) => lab.removeAttribute("shape"));
  await posteriorIs(page, 7, 2);
});

test("linked elements share one spec, in which the latest change wins; others are independent", async () => {
  const page = await embed(`<poisson-lab id="a" link="ex" sections="prior" shape="9"></poisson-lab>
    <poisson-lab id="b" link="ex" sections="posterior" rate="2"></poisson-lab><poisson-lab id="c" sections="prior"></poisson-lab>`);
  await priorOf(page, "#a").toEqual([9, 2]);
  await field(page.locator("#b"), "prior.shape").fill("5");
  await setAttribute(page, "#a", "rate", "4");
  await priorOf(page, "#b").toEqual([5, 4]);
  await textOf(page.locator("#a"), ".results").toContain("Forma 5, tasso 4");
  await priorOf(page, "#c").toEqual([3, 1]);
});

test("twenty elements share a worker, draw only near the screen, and leave nothing running", async () => {
  const page = await embed(
    Array.from({ length: 20 }, (_, i) => `<poisson-lab sections="posterior" shape="${i + 1}"></poisson-lab>`).join(""),
  );
  await expect.poll(() => page.evaluate(() => records.results.length)).toBe(20);
  expect(await page.locator(".plot svg").count()).toBeLessThanOrEqual(4);
  await page.locator("poisson-lab").last().locator(".plot").first().scrollIntoViewIfNeeded();
  await page.locator("poisson-lab").last().locator(".plot svg").first().waitFor();
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.evaluate(() => records.workers.map(({ ended }) => ended))).toEqual([true]);
});

test("an element that is moved keeps its spec and works on", async () => {
  const page = await embed(`<poisson-lab id="lab" link="x" sections="posterior"></poisson-lab><div id="box"></div>`);
  await field(page, "prior.shape").fill("5");
  await page.evaluate(() => document.getElementById("box").append(document.getElementById("lab")));
  await field(page, "prior.rate").fill("2");
  await posteriorIs(page, 188, 102);
  await page.locator(".plot svg").first().waitFor();
});

test("it adds no global, claims no URL or key, and lets no style in or out", async () => {
  const page = await embed(`<style>p { display: none } h2 { font-size: 99px }</style><button>host</button>
    <script>var heard = []; var before = Object.keys(window); addEventListener("keydown", (event) => heard.push(event.key))</script>
    <poisson-lab sections="prior"></poisson-lab>`);
  await field(page, "prior.shape").pressSequentially("s/");
  await page.getByRole("button", { name: "host" }).press("f");
  await field(page, "prior.shape").fill("4");
  await posteriorIs(page, 187, 101);
  expect(await page.evaluate(() => [heard, Object.keys(window).filter((key) => !before.includes(key))])).toEqual([
    ["f"],
    [],
  ]);
  expect(
    await page.evaluate(() => [
      location.hash,
      history.state,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]),
  ).toEqual(["", null, 1, 0]);
  expect(await page.locator("section > p").first().isVisible()).toBe(true);
  expect(page.requests.map((url) => url.split("/").at(-1))).toEqual(["host.html", "poisson-lab.js"]);
});

test("it follows the host's language, font and theme, also when they change", async () => {
  const page = await embed(`<body style="font-family: monospace"><poisson-lab sections="prior"></poisson-lab>`, {
    lang: "en-GB",
  });
  await textOf(page, "h2").toBe("The prior");
  expect(await page.locator("h2").evaluate((heading) => getComputedStyle(heading).fontFamily)).toBe("monospace");
  for (const [colour, theme] of [
    ["#ddd", "dark"],
    ["#222", "light"],
    ["oklch(0.9 0.01 90)", "dark"],
  ]) {
    await page.evaluate((value) => document.body.style.setProperty("color", value), colour);
    await page.locator(`.lab.${theme}`).waitFor();
  }
  await page.evaluate(() => document.documentElement.setAttribute("lang", "it"));
  await textOf(page, "h2").toBe("La distribuzione a priori");
});

const underPolicy = (policy) =>
  embed(`<poisson-lab sections="sample mcmc"></poisson-lab>`, {
    headers: { "content-security-policy": `default-src 'none'; img-src data:; ${policy}` },
  });

test("it works under a strict content security policy, and breaks none of it", async () => {
  const page = await underPolicy("script-src 'self' 'wasm-unsafe-eval'; worker-src blob:");
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.reload();
  await settled(page);
  await showAll(page);
  expect([await page.locator(".plot svg").count(), complaints]).toEqual([4, []]);
});

test.each([
  ["script-src 'self' 'wasm-unsafe-eval'", "worker-src blob:"],
  ["script-src 'self'; worker-src blob:", "'wasm-unsafe-eval'"],
])("under %s it says to allow %s", async (policy, advice) => {
  await textOf(await underPolicy(policy), "[role=alert]").toContain(advice);
});

test("the whole page works in a sandboxed frame", async () => {
  const page = await embed(
    `<iframe sandbox="allow-scripts" width="800" height="700" src="${shared.server.url}index.html"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await field(frame, "prior.shape").fill("4");
  await textOf(frame, "#posterior").toContain("4+183");
  await frame.locator(".plot").first().scrollIntoViewIfNeeded();
  await frame.locator(".plot svg").first().waitFor();
});
