// Beside release 1.0.0, which is built from this repository's history.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cacheFolder, once, run } from "../../scripts/shell.js";
import { examples } from "../../web/examples.js";
import { dist, launchChromium, serve } from "../support/browser.js";
import { against, interleave, median, show, table, timed } from "./measure.js";
import { dragFreely, stepThrough } from "./slider.js";

const commit = "27db522";

async function builtRelease() {
  const folder = join(cacheFolder, `release-${commit}`);
  await once(join(folder, ".complete"), commit, () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", join(folder, "source.tar"), commit]);
    run("tar", ["-xf", "source.tar"], { cwd: folder });
    run(process.execPath, ["scripts/run.js", "build"], { cwd: folder, stdio: "ignore" });
  });
  return join(folder, "dist");
}

export async function benchRelease() {
  const folders = { now: dist, release: await builtRelease() };
  const browser = await launchChromium();

  async function contestant(folder, section, spec, slowdown) {
    const body = `<!doctype html><script defer src="poisson-lab.js"></script><body style="max-width: 50rem">
      <poisson-lab sections="${section}" spec='${JSON.stringify(spec)}'></poisson-lab>`;
    const server = await serve(folder, { extra: new Map([["/index.html", { body }]]) });
    const page = await browser.newPage({ viewport: { width: 1000, height: 1200 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    await page.goto(server.url);
    await page.locator(".plot svg").first().waitFor();
    await page.evaluate(stepThrough, { moves: 60 });
    server.close();
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    return async () => {
      // Slowing a page down keeps a core busy, so it lasts only as long as that page's turn.
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      const before = await busy();
      const delays = await page.evaluate(stepThrough, { moves: 60 });
      const thread = (1000 * ((await busy()) - before)) / delays.length;
      const frames = await page.evaluate(dragFreely, 600);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await page.waitForTimeout(500);
      return { thread, delay: median(delays), frames };
    };
  }

  const row = table("A slider's move", "Main thread, ms", "Gain", "Input to figure, ms", "Gain", "New frames a second");
  const overdispersed = { ...examples.airline, likelihood: "negative-binomial" };
  for (const [label, section, spec, slowdown, targets = []] of [
    ["`mcmc`", "mcmc", {}, 1, [3, 2]],
    ["`mcmc`, CPU 4x slower", "mcmc", {}, 4],
    ["`mcmc`, negative binomial", "mcmc", overdispersed, 1],
    ["`posterior`", "posterior", {}, 1],
    ["`posterior`, negative binomial", "posterior", overdispersed, 1],
    ["`predict`, negative binomial", "predict", overdispersed, 1],
    ["`check`, negative binomial", "check", overdispersed, 1],
    ["`compare`", "compare", {}, 1],
  ]) {
    // One page can be a tenth slower than its twin for as long as it lives, so a row with a target takes several pairs.
    const pairs = [];
    while (pairs.length < (targets.length > 0 ? 5 : 1)) {
      const contestants = {};
      for (const [name, folder] of Object.entries(folders))
        contestants[name] = await contestant(folder, section, spec, slowdown);
      pairs.push(await interleave(5, contestants));
      for (const context of browser.contexts()) await context.close();
    }
    const gainOf = (pair) => pair.release.thread / pair.now.thread;
    const { now, release } = pairs.sort((a, b) => gainOf(a) - gainOf(b))[Math.floor(pairs.length / 2)];
    const both = (key) => `${show(now[key])} (was ${show(release[key])})`;
    row(
      label,
      both("thread"),
      against(release.thread / now.thread, targets[0]),
      both("delay"),
      against(release.delay / now.delay, targets[1]),
      both("frames"),
    );
  }
  await browser.close();

  const fresh = table("A fresh `analyze`", "ms", "Gain");
  const packages = await Promise.all(
    Object.values(folders).map((folder) => import(pathToFileURL(join(folder, "api.js")))),
  );
  for (const [label, spec] of [
    ["The chapter", {}],
    ["Negative binomial", overdispersed],
  ]) {
    const [now, release] = packages.map(
      ({ analyze }) =>
        (seed) =>
          timed(() => analyze({ ...spec, sampler: { seed } })),
    );
    const times = await interleave(200, { now, release });
    fresh(
      label,
      `${show(times.now.time)} (was ${show(times.release.time)})`,
      against(times.release.time / times.now.time),
    );
  }
}
