import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseSpec } from "../../web/api/spec.js";
import { fromFragment, toFragment } from "../../web/share/link.js";
import { dist, offlineFile, serve } from "../support/browser.js";
import {
  choose,
  downloaded,
  field,
  lastResult,
  posteriorIs,
  press,
  setSpec,
  textOf,
  typeData,
  useBrowser,
} from "./lab.js";

const { open, embed, shared } = useBrowser();
const fixture = (name) => readFile(new URL(`../fixtures/version-1/${name}`, import.meta.url), "utf8");
const specOf = (page) => page.locator("poisson-lab").evaluate((lab) => lab.spec);
const openPanel = (page) => page.locator(".share summary").click();

async function untilRecorded(page, change) {
  const before = page.url();
  await change();
  await expect.poll(() => page.url()).not.toBe(before);
  // Changes closer together than this share a history entry.
  await page.waitForTimeout(400);
}

async function openSaved(html) {
  const file = join(await mkdtemp(join(tmpdir(), "poisson-lab-")), "exercise.html");
  await writeFile(file, html);
  return open(pathToFileURL(file).href, { offline: true });
}

async function savedFrom(page, label = "Salva la pagina come file") {
  await openPanel(page);
  return downloaded(page, () => press(page, label));
}

test("the single file is at most 400 kB gzipped, and carries its licences", async () => {
  const html = await readFile(join(dist, "poisson-lab.html"), "utf8");
  expect(gzipSync(html).length).toBeLessThanOrEqual(400_000);
  for (const name of [
    "d3-scale",
    "lit-html",
    "papaparse",
    "chardet",
    "read-excel-file",
    "stix-two-math",
    "Boost",
    "Emscripten",
  ])
    expect(html).toContain(name);
});

test("reload, Back and a copied link give the same numbers", async () => {
  const page = await open();
  await untilRecorded(page, () => field(page, "prior.shape").fill("5"));
  await untilRecorded(page, () => field(page, "prior.rate").fill("4"));
  await posteriorIs(await open(page.url()), 188, 104);
  await page.reload();
  await posteriorIs(page, 188, 104);
  await page.goBack();
  await posteriorIs(page, 188, 101);
  await page.goBack();
  await posteriorIs(page, 186, 101);
  await page.goForward();
  await posteriorIs(page, 188, 101);
});

test("own data survive a reload, but enter a link only on request", async () => {
  const page = await open();
  await untilRecorded(page, () => typeData(page, "y <- c(40, 2)"));
  await posteriorIs(page, 45, 3);
  await page.waitForFunction(() => history.state?.memory.data.counts.length === 2);
  expect((await fromFragment(new URL(page.url()).hash)).spec.data).toEqual({ counts: [] });

  const stranger = await open(page.url());
  await textOf(stranger, "header [role=alert]").toContain("senza i dati");
  await posteriorIs(stranger, 3, 1);
  await choose(stranger, "source", "simulate");
  await textOf(stranger, "header [role=alert]").toBe("");

  await page.reload();
  await posteriorIs(page, 45, 3);
  expect(await page.locator('textarea[name="data"]').inputValue()).toBe("y <- c(40, 2)");
  await textOf(page, "header [role=alert]").toBe("");
  await openPanel(page);
  await page.locator("[name=includeData]").check();
  await press(page, "Copia il link");
  await posteriorIs(await open(await page.locator("textarea[name=link]").inputValue()), 45, 3);
});

test("a large file survives a reload", async () => {
  const page = await open();
  await choose(page, "source", "file");
  const rows = Array.from({ length: 300_000 }, (_, i) => (i * i) % 1009);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer: Buffer.from(`y\n${rows.join("\n")}`) });
  await page.waitForFunction(() => history.state?.key);
  await page.reload();
  await lastResult(page, ({ sample }) => sample.sum).toBe(rows.reduce((sum, y) => sum + y));
});

test.each([
  ["damaged", async () => "#v1.abc", "danneggiato"],
  ["out of range", () => toFragment({ spec: parseSpec({ prior: { shape: -1 } }), lang: "it" }), "danneggiato"],
  ["newer", async () => "#v9.abc", "più recente"],
  ["oversized", async () => `#v1.${"A".repeat(70_000)}`, "limite"],
])("a link that is %s gets a message and the chapter", async (_, fragment, message) => {
  const page = await open(offlineFile + (await fragment()));
  await textOf(page, "header [role=alert]").toContain(message);
  await posteriorIs(page, 186, 101);
});

test("a saved file holds the exercise and saves itself again, with labels as text", async () => {
  const page = await open(`${shared.server.url}index.html`);
  const names = ["</script><script>throw 1</script>", "<!--$&"];
  await setSpec(page, { data: { counts: [4, 6] }, groups: { a: { n: 1, sum: 2 }, b: { n: 1, sum: 3 }, names } });
  const handedOut = await openSaved(await savedFrom(page));
  await field(handedOut, "prior.shape").fill("1");
  await posteriorIs(handedOut, 11, 3);
  const handedIn = await openSaved(await savedFrom(handedOut));
  await posteriorIs(handedIn, 11, 3);
  expect((await specOf(handedIn)).groups.names).toEqual(names);
  expect(handedIn.requests).toEqual([handedIn.url()]);
});

test("a link and a saved file of version 1 open whole", async () => {
  const spec = JSON.parse(await fixture("spec.json"));
  const linked = await open(offlineFile + (await fixture("link.txt")).trim());
  // The fixture is a saved file less its copy of the program, in whose place today's is put.
  const script = await readFile(join(dist, "poisson-lab.js"), "utf8");
  const saved = await openSaved((await fixture("saved.html")).replace("/* the program */", () => script));
  for (const page of [linked, saved]) {
    await lastResult(page, ({ exact }) => exact.shape).toBe(18);
    expect(await specOf(page)).toMatchObject(spec);
    await textOf(page, "h2").toBe("The sample");
  }
});

test("the snippet and the script that the page gives make a working embed", async () => {
  const page = await open();
  await field(page, "prior.shape").fill("7");
  await posteriorIs(page, 190, 101);
  await openPanel(page);
  await press(page, "Incorpora in un sito");
  const snippet = await page.locator("textarea[name=snippet]").inputValue();
  const script = await downloaded(page, () => press(page, "Scarica poisson-lab.js"));
  expect(String(script)).toBe(await readFile(join(dist, "poisson-lab.js"), "utf8"));
  await posteriorIs(await embed(snippet), 190, 101);
});

test("the hosted page works offline after one visit, under a sub-path, and picks up a new release", async () => {
  const server = await serve(dist, { base: "/course/lab/" });
  const page = await open(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const release = `${await readFile(join(dist, "poisson-lab.js"), "utf8")}document.title = "new release";`;
  server.extra.set("/course/lab/poisson-lab.js", { body: release });
  await page.reload();
  expect(await page.title()).toBe("new release");
  server.close();
  await page.goto(`${server.url}index.html`);
  await posteriorIs(page, 186, 101);
  expect(await page.title()).toBe("new release");
});
