// The page and the element in Chromium.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { examples } from "../../web/examples.js";
import { dist, launchChromium, nextResult, offlineFile, serve, writeSpec } from "../support/browser.js";
import { against, csvOf, interleave, median, show, table, timed } from "./measure.js";
import { cmdStan, pyodideFolder, scratch } from "./peers.js";
import { stepThrough } from "./slider.js";
import { slowPhone, visit as visitIn } from "./visit.js";

/** The way to what is not in the lesson. */
const inAnalysis = {
  predict: { buttons: ["analysis", "next"], part: "answer" },
  check: { buttons: ["analysis"] },
  regression: { buttons: ["analysis", "regression"], part: "answer" },
  compare: { buttons: ["analysis", "groups"], part: "answer" },
};

export async function benchPage() {
  const stan = await cmdStan("chapter", { total: 183, n: 100 });
  const pyodideFiles = await pyodideFolder();
  const pyodide = await serve(pyodideFiles);
  const course = await serve(dist);
  const browser = await launchChromium();
  console.log(
    `\nChromium ${browser.version()}, Pyodide ${JSON.parse(readFileSync(join(pyodideFiles, "package.json"))).version}`,
  );

  const visit = (...given) => visitIn(browser, ...given);

  async function showSection(page, section, spec = {}) {
    await writeSpec(page, spec);
    const { buttons = [], part = section } = inAnalysis[section] ?? {};
    for (const value of buttons) await page.locator(`button[value=${value}]`).click();
    await page.locator(`#${part}`).evaluate((element) => element.setAttribute("open", ""));
    await page
      .locator(`#${part} .plot`)
      .first()
      .evaluate((plot) => plot.scrollIntoView({ block: "center" }));
    await page.locator(`#${part} .plot svg`).first().waitFor();
    await page.evaluate(stepThrough, { moves: 10 });
  }

  pyodide.extra.set("/index.html", {
    body: `<script type="module">import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); document.dispatchEvent(new Event("result"));</script>`,
  });
  const row = table("Work", "Poisson Lab", "Peer", "Advantage");
  const opening = await interleave(5, { ours: () => visit(offlineFile), pyodide: () => visit(pyodide.url) });
  row(
    "Opening the offline file, until the whole lesson and MCMC are done",
    `${show(opening.ours.time)} ms`,
    `Pyodide's bare start: ${show(opening.pyodide.time)} ms`,
    against(opening.pyodide.time / opening.ours.time),
  );
  const { value: sliding } = await visit(offlineFile, {}, async (page) => {
    await showSection(page, "mcmc");
    return interleave(10, {
      ours: async () => ({ time: median(await page.evaluate(stepThrough, { moves: 20 })) }),
      stan,
    });
  });
  row(
    "A slider's input, until the MCMC figures are redrawn",
    `${show(sliding.ours.time)} ms`,
    `CmdStan: ${show(sliding.stan.time)} ms`,
    against(sliding.stan.time / sliding.ours.time),
  );

  const devices = [{}, slowPhone];
  const detail = table("In the page", "Desktop", "Task over 50 ms", "Phone screen, CPU 4x slower", "Task over 50 ms");
  async function onBothDevices(label, url, work) {
    const cells = [];
    for (const device of devices) {
      const { lab } = await interleave(3, {
        async lab() {
          const { time, value } = await visit(url, device, async (page) => ({
            time: await work(page),
            longest: await page.evaluate(() => Math.max(0, ...longTasks)),
          }));
          return { ...value, time: value.time ?? time };
        },
      });
      cells.push(`${show(lab.time)} ms`, lab.longest > 0 ? `${Math.round(lab.longest)} ms` : "none");
    }
    detail(label, ...cells);
  }
  await onBothDevices("Opening", offlineFile, () => null);
  const overdispersed = { ...examples.airline, likelihood: "negative-binomial" };
  for (const [section, spec, note = ""] of [
    ["posterior"],
    ["mcmc"],
    ["predict"],
    ["check"],
    ["compare"],
    ["metropolis"],
    ["regression"],
    ["check", overdispersed, ", negative binomial"],
  ]) {
    await onBothDevices(`A slider, with \`${section}\` on screen${note}`, offlineFile, async (page) => {
      await showSection(page, section, spec);
      return median(await page.evaluate(stepThrough, { moves: 40 }));
    });
  }

  const twenty = ["prior", "posterior", "mcmc", "summary"]
    .map((name) => `<poisson-lab link="all" sections="${name}"></poisson-lab>`)
    .join("")
    .repeat(5);
  course.extra.set("/twenty.html", { body: `<!doctype html><script defer src="poisson-lab.js"></script>${twenty}` });
  await onBothDevices("Opening twenty linked elements", `${course.url}twenty.html`, () => null);
  await onBothDevices("A slider among them", `${course.url}twenty.html`, async (page) =>
    median(await page.evaluate(stepThrough, { moves: 40 })),
  );

  const untilResult = (page, action, rows) =>
    timed(async () => {
      await page.evaluate(() => longTasks.splice(0));
      await action();
      await page.waitForFunction(rows);
    });
  for (const rows of [100_000, 1_000_000]) {
    const file = join(scratch, "large.csv");
    writeFileSync(file, csvOf(rows));
    await onBothDevices(`Opening a CSV of ${rows.toLocaleString("en")} rows`, offlineFile, async (page) => {
      await page.locator("[name=source]").selectOption("file");
      // The page asks whether the hours are an exposure, so the time is that of two readings.
      async function upload() {
        await page.locator("[type=file]").setInputFiles(file);
        await page.locator('select[data-column="hours"]').first().selectOption("exposure");
      }
      const { time } = await untilResult(
        page,
        upload,
        `document.querySelector("poisson-lab").store.results.views.sample?.n === ${rows}`,
      );
      return time;
    });
  }
  for (const [label, button, spec] of [
    ["Saving a figure as PNG", /^PNG/, {}],
    ["Saving a script of 100,000 counts", /^Scarica$/, { data: { simulate: { n: 100_000 } } }],
    ["Saving a script of 2,000,000 counts", /^Scarica$/, { data: { simulate: { n: 2_000_000 } } }],
    ["Saving 400,000 draws as CSV", /campioni \(CSV/, { sampler: { draws: 100_000 } }],
  ]) {
    await onBothDevices(label, offlineFile, async (page) => {
      await page.locator("button[value=analysis]").click();
      await page.locator("#code > summary").click();
      await page.locator("[name=script]").selectOption("r");
      await nextResult(page, () => writeSpec(page, spec));
      await page.locator(".plot").first().scrollIntoViewIfNeeded();
      await page.getByRole("button", { name: /^Menu/ }).first().click();
      const target = await page.getByRole("button", { name: button }).first().elementHandle();
      await page.evaluate(() => longTasks.splice(0));
      return (await timed(() => Promise.all([page.waitForEvent("download"), target.dispatchEvent("click")]))).time;
    });
  }
  await onBothDevices("4,000,000 draws, until progress shows", offlineFile, (page) =>
    page.evaluate(async () => {
      const lab = document.querySelector("poisson-lab");
      const done = new Promise((resolve) => lab.addEventListener("result", resolve));
      const start = performance.now();
      longTasks.length = 0;
      lab.spec = { sampler: { draws: 999_000 } };
      while (!lab.shadowRoot.querySelector("progress")) await new Promise((resolve) => setTimeout(resolve));
      const time = performance.now() - start;
      await done;
      return time;
    }),
  );

  await visit(offlineFile, {}, async (page, devtools) => {
    await showSection(page, "mcmc");
    const sizes = [];
    for (const moves of [200, 1000]) {
      await page.evaluate(stepThrough, { moves, paced: false });
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      sizes.push(`${show(usedSize / 1e6)} MB and ${(await devtools.send("Memory.getDOMCounters")).nodes} nodes`);
    }
    console.log(`\nThe page holds ${sizes[0]} before a thousand slider moves, and ${sizes[1]} after.`);
  });
  await browser.close();
  pyodide.close();
  course.close();
}
