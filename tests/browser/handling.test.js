// Dragging, pointing at and enlarging a figure.
import { expect, test } from "vitest";
import { openMenu, phone, posteriorIs, press, settled, textOf, useBrowser } from "./lab.js";

const { embed } = useBrowser();
const figure = (name, more = "", options) =>
  embed(
    `<poisson-figure name="${name}" counts="2 1 3 2" shape="9" rate="2" ${more}></poisson-figure><div style="height: 200vh"></div>`,
    options,
  );
const ticks = (page) => page.locator("[part=ticks]").first().innerHTML();
const outline = (page, part) => page.locator(`.plot [part~="${part}"]`).first().getAttribute("d");
const specOf = (page) => page.locator("poisson-figure").evaluate(({ spec }) => spec);
const centreOf = async (locator) =>
  locator.boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);

/** Takes the rate's slider by its thumb, and returns a function that moves it to a value. */
async function grabRate(page) {
  const { x, y, width, height } = await page.locator('[data-path="prior.rate"]').boundingBox();
  const moveTo = async (rate) => {
    await page.mouse.move(x + 8 + ((width - 16) * (rate - 0.1)) / 9.9, y + height / 2, { steps: 3 });
    await settled(page);
  };
  await moveTo(2);
  await page.mouse.down();
  return moveTo;
}

test("during a drag the axes hold, the curve moves, and a faint copy stays behind", async () => {
  const page = await figure("prior", 'controls="rate"');
  const [scale, start] = [await ticks(page), await outline(page, "prior")];
  const moveTo = await grabRate(page);
  await moveTo(2.3);
  expect([await ticks(page), await outline(page, "ghost")]).toEqual([scale, start]);
  expect(await outline(page, "prior")).not.toBe(start);
  await page.mouse.up();
  await page.waitForTimeout(400);
  expect(await ticks(page)).toBe(scale);
});

test.each(["no-preference", "reduce"])(
  "a curve that has become hard to read is refitted only after the drag, motion: %s",
  async (reducedMotion) => {
    const page = await figure("prior", 'controls="rate"', { reducedMotion });
    const lastTick = async () => Number(await page.locator("[part=ticks] text").last().textContent());
    const before = await lastTick();
    const moveTo = await grabRate(page);
    await moveTo(9);
    await page.waitForTimeout(600);
    expect(await lastTick()).toBe(before);
    await page.locator(".plot [part~=prior]").evaluate((path) => {
      window.redrawings = 0;
      new MutationObserver(() => window.redrawings++).observe(path, { attributeFilter: ["d"] });
    });
    await page.mouse.up();
    await expect.poll(lastTick).toBeLessThan(before / 3);
    expect((await page.evaluate("redrawings")) > 1).toBe(reducedMotion !== "reduce");
  },
);

test("the frame widens for a curve that would leave it, unless it is locked", async () => {
  for (const locked of [false, true]) {
    const page = await figure("prior", 'controls="rate"');
    const scale = await ticks(page);
    await openMenu(page);
    await page.locator("[name=lock]").setChecked(locked);
    await page.keyboard.press("Escape");
    await (await grabRate(page))(0.5);
    expect((await ticks(page)) === scale).toBe(locked);
  }
});

test("the prior's centre and width are dragged, or moved by keys", async () => {
  const page = await figure("update", 'controls="shape rate" x-range="0 10"');
  const moments = async () =>
    specOf(page).then(({ prior: { shape, rate } }) => [shape / rate, Math.sqrt(shape) / rate]);
  const [centre, width] = ["Centro", "Ampiezza"].map((name) => page.getByRole("slider", { name }));
  const [[x, y], [edge]] = [await centreOf(centre), await centreOf(width)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(edge, y, { steps: 5 });
  await page.mouse.up();
  expect(await moments()).toEqual([expect.closeTo(6, 1), expect.closeTo(1.5, 1)]);
  await settled(page);
  for (let presses = 0; presses < 3; presses++) await width.press("ArrowLeft");
  expect(await moments()).toEqual([expect.closeTo(6, 1), expect.closeTo(0.9, 1)]);
});

test("the threshold is moved on both its figures, and a figure without controls has no handle", async () => {
  for (const [name, moved] of [
    ["above", 3.1],
    ["predictive", 4],
  ]) {
    const page = await figure(name, 'threshold="3" controls="threshold"');
    await page.locator(".handle").press("ArrowRight");
    expect((await specOf(page)).threshold).toBe(moved);
  }
  expect(await (await figure("update")).getByRole("slider").count()).toBe(0);
});

test("pointing, tapping and the arrow keys read out values", async () => {
  const page = await figure("update", 'x-range="0 6"', phone);
  await page.locator(".plot").press("ArrowRight");
  await textOf(page, ".readout").toBe("λ = 3.00\na priori ≈ 0.21\nverosimiglianza ≈ 0.26\na posteriori ≈ 0.53");
  await page.touchscreen.tap(...(await centreOf(page.locator("[part=ticks] text", { hasText: /^2$/ }))));
  await textOf(page, ".readout").toMatch(/^λ = (1\.99|2\.0\d)\n/);
  const bars = await figure("sample");
  await bars.mouse.move(...(await centreOf(bars.locator("[part=ticks] text", { hasText: /^2$/ }))));
  await textOf(bars, ".readout").toBe("y = 2\nosservati = 0.500\nPoisson = 0.271");
});

test("a finger that starts on a handle or the plot still scrolls the page", async () => {
  const page = await figure("prior", 'controls="shape rate"', phone);
  const devtools = await page.context().newCDPSession(page);
  for (const selector of [".handle", ".plot"]) {
    await page.evaluate(() => scrollTo(0, 0));
    const [x, y] = await centreOf(page.locator(selector).first());
    for (const [type, rise] of [["touchStart", 0], ...[15, 30, 45, 60].map((by) => ["touchMove", by]), ["touchEnd"]])
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: rise === undefined ? [] : [{ x, y: y - rise }],
      });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    await page.waitForTimeout(500);
  }
  expect((await specOf(page)).prior).toMatchObject({ shape: 9, rate: 2 });
});

test("curves are switched one by one on the same axes, the zoom closes in, and the true lambda is marked", async () => {
  const page = await embed('<poisson-figure name="update" lambda="2.1"></poisson-figure>', { reducedMotion: "reduce" });
  const scale = await ticks(page);
  await textOf(page, "[part=labels]").toContain("λ vero = 2.1");
  await press(page, "a posteriori");
  expect([await page.locator(".plot :is([part~=posterior], [part~=interval])").count(), await ticks(page)]).toEqual([
    0,
    scale,
  ]);
  await press(page, "Zoom sulla distribuzione a posteriori");
  expect(Number(await page.locator("[part=ticks] text").last().textContent())).toBeLessThan(3);
});

test("traces are solid, and one chain can be singled out", async () => {
  const page = await figure("trace");
  await press(page, "catena 2");
  const chains = await page
    .locator('.plot [part*="chain"]')
    .evaluateAll((all) =>
      all.map((path) => [path.part[1], getComputedStyle(path).strokeOpacity, getComputedStyle(path).strokeDasharray]),
    );
  expect(chains).toEqual([...[1, 3, 4].map((chain) => [`chain-${chain}`, "0.12", "none"]), ["chain-2", "1", "none"]]);
});

test("a figure fills the screen with its sliders, in large type, and leaves the page as it was", async () => {
  const page = await figure("update", 'controls="shape"', { viewport: { width: 1920, height: 1080 } });
  const box = await page.locator("poisson-figure").boundingBox();
  await page.getByRole("button", { name: /^Schermo intero/ }).click();
  const large = page.getByRole("dialog");
  await large.locator(".plot svg").waitFor();
  expect((await large.locator(".plot").boundingBox()).height).toBeGreaterThan(800);
  expect((await large.locator("[part=ticks] text").first().boundingBox()).height).toBeGreaterThan(28);
  await large.locator('[name="prior.shape"]').fill("-2");
  await textOf(large, "[role=alert]").toContain("Forma a");
  await large.locator('[name="prior.shape"]').fill("1");
  await posteriorIs(page, 9, 6);
  await press(large, "Chiudi");
  await large.waitFor({ state: "detached" });
  expect(await page.locator("poisson-figure").boundingBox()).toEqual(box);
});
