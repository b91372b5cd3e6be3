// The grid, questions, units, the report and the samplers, as a student meets them.
import { expect, test } from "vitest";
import { fromFragment } from "../../web/share/link.js";
import {
  choose,
  downloaded,
  field,
  figureNamed,
  giveRole,
  goTo,
  openMenu,
  posteriorIs,
  press,
  setSpec,
  textOf,
  typeData,
  unfold,
  useBrowser,
} from "./lab.js";

const { open, embed } = useBrowser();
const compulsions = { data: { counts: [2, 1, 3, 2, 2, 1, 1, 1] }, prior: { shape: 9, rate: 2 } };

async function fillIn(page, texts) {
  for (const [path, text] of Object.entries(texts)) await field(page, path).fill(text);
}

async function reportOf(page) {
  await press(page, "Copia il risultato");
  return page.locator(".paragraph").textContent();
}

test("the grid shows its table, and says when it cuts the posterior off", async () => {
  const page = await open();
  await setSpec(page, compulsions);
  await fillIn(page, { "grid.to": "5", "grid.from": "1", "grid.points": "5" });
  await figureNamed(page, "grid-table").scrollIntoViewIfNeeded();
  await textOf(page, "#grid table").toMatch(/0\.00846.*0\.80561.*0\.18243.*0\.00348.*0\.00002/s);
  await textOf(page, "#grid").toContain("la media è 2.18098");
  await fillIn(page, { "grid.from": "0,01", "grid.to": "2", "grid.points": "200" });
  await textOf(page, "#grid").toContain("la media è 1.72834");
  await textOf(page, "#grid").toContain("fuori dai suoi estremi: 64.4%");
});

test("questions are put to lambda, to the next count and to a known Poisson", async () => {
  const page = await open();
  await setSpec(page, compulsions);
  await goTo(page, "analysis", "above");
  await press(page, "Più decimali");
  await choose(page, "kind", "between");
  await fillIn(page, { threshold: "1,5", "question.upper": "2,5" });
  await textOf(page, ".answer").toMatch(/1\.5 < λ < 2\.5\): 0\.699[56]/);
  await goTo(page, "next");
  await choose(page, "kind", "exactly");
  await fillIn(page, { threshold: "0" });
  await textOf(page, ".answer").toMatch(/= 0\): 0\.1228/);
  await goTo(page, "poisson");
  await textOf(page, ".answer").toContain("P(Y = 0): 0.135335");
  await choose(page, "kind", "quantile");
  await fillIn(page, { "question.level": "0,8125" });
  await textOf(page, ".answer").toContain("Quantile 0.8125: 3");
});

test("the tables set observed beside expected, and prior beside posterior", async () => {
  const figures = ["frequencies", "prior-posterior"].map(
    (name) => `<poisson-figure name="${name}" counts="2 1 3 2 2 1 1 1" shape="9" rate="2"></poisson-figure>`,
  );
  const page = await embed(figures.join(""));
  const cells = (name) =>
    expect.poll(() => figureNamed(page, name).locator("tbody tr > *").allTextContents().then(String));
  // Eight times a Poisson's masses at the sample's mean, 1.625.
  await cells("frequencies").toContain("0,0,1.58,1,4,2.56,2,3,2.08,3,1,1.13");
  await cells("prior-posterior").toContain("Media,4.500,2.200,Deviazione standard,1.500,0.469");
});

test("durations in seconds give a rate per minute, named in the answer, the picture and the report", async () => {
  const page = await open();
  await goTo(page, "analysis");
  await typeData(page, "gesti;durata_s\n20;30\n31;90");
  await giveRole(page, "gesti", "counts");
  await giveRole(page, "durata_s", "exposure");
  await textOf(page, ".answer").toContain("gesti per secondo");
  await unfold(page, "naming");
  await choose(page, "time", "minute");
  await posteriorIs(page, 54, 3);
  await page.reload();
  await textOf(page, ".answer").toMatch(/Media 18\.0.*gesti per minuto/s);
  expect(await reportOf(page)).toMatch(
    /Poisson.*Gamma\(3, 1\).*2 osservazioni, con un totale di 51 gesti su un'esposizione di 2 minuti.*media 18\.0.*94%/,
  );
  await openMenu(figureNamed(page, "update"));
  const svg = await downloaded(page, () => page.getByRole("button", { name: /^SVG/ }).click());
  expect(String(svg)).toContain("gesti per minuto");
  await goTo(page, "next");
  await textOf(page, ".answer").toContain("gesti in 1 minuto");
  await unfold(page, "sampling");
  await expect.poll(() => reportOf(page)).toMatch(/NUTS.*R-hat = 1\.0.*ESS = \d+/);
});

test("a multiplier and its unit go with the column that they were chosen for", async () => {
  const page = await open();
  await goTo(page, "analysis");
  await typeData(page, "gesti;durata_s;durata_min\n20;30;0,5\n31;90;1,5");
  await giveRole(page, "gesti", "counts");
  await giveRole(page, "durata_s", "exposure");
  await unfold(page, "naming");
  await choose(page, "time", "hour");
  await textOf(page, ".answer").toContain("gesti per ora");
  await giveRole(page, "durata_min", "exposure");
  await posteriorIs(page, 54, 3);
  await textOf(page, ".answer").toContain("gesti per minuto");
});

test("the report is in the page's language, and a column's name stays out of the address", async () => {
  const page = await open();
  await goTo(page, "analysis", "next");
  await typeData(page, "Rossi\n2\n1\n3\n2\n2\n1\n1\n1");
  await choose(page, "kind", "exactly");
  await press(page, "English");
  await textOf(page, ".answer").toContain("It counts Rossi");
  await press(page, "Copy the result");
  await textOf(page, ".paragraph").toMatch(
    /is a Gamma\(16, 9\) and has mean 1\.778.*\]\. The probability that the next/,
  );
  const linked = () => fromFragment(new URL(page.url()).hash);
  await expect.poll(async () => (await linked()).lang).toBe("en");
  expect(JSON.stringify(await linked())).not.toContain("Rossi");
});

test("two groups have a region, a report and exports of their own, in the language last chosen", async () => {
  const page = await open();
  await goTo(page, "analysis", "groups", "difference");
  await fillIn(page, { "regions.difference.1": "0,1" });
  await press(page, "Più decimali");
  await textOf(page, ".answer").toMatch(/0\.009947.*0\.0563459.*0\.9337068/s);
  expect(await reportOf(page)).toMatch(/111 osservazioni.*217.*44 osservazioni.*66.*0\.0563459/);
  await unfold(page, "code");
  await choose(page, "script", "cmdstanr");
  await textOf(page, "pre").toContain("y = c(217, 66)");
  const csv = await downloaded(page, () => page.getByRole("button", { name: /CSV/ }).click());
  expect(String(csv)).toMatch(/^difference,.*,-0\.1,0\.1,0\.00994\d+,0\.05634\d+,0\.93370\d+$/m);

  const later = await page.context().newPage();
  await later.goto(`${page.url().split("#")[0]}#analysis`);
  await unfold(later, "code");
  await textOf(later, "pre").toContain("y ~ poisson(lambda);");
  expect(await later.locator('select[name="script"]').inputValue()).toBe("cmdstanr");
});

test("Metropolis steps, plays and ends, and each bad preset fails", async () => {
  const page = await open();
  await unfold(page, "metropolis");
  await press(page, "Un passo");
  await textOf(page, ".story").toContain("Passo 2 di 1000");
  await press(page, "Avvia");
  await textOf(page, ".story").toMatch(/Passo [4-9] di/);
  await press(page, "Fino in fondo");
  await textOf(page, ".story").toContain("Passo 1000 di 1000");
  for (const preset of ["Passi troppo corti", "Passi troppo lunghi", "Cattiva partenza, senza riscaldamento"]) {
    await press(page, "Ben regolato");
    await textOf(page, "#metropolis .verdict").toContain("convergono");
    await press(page, preset);
    await textOf(page, "#metropolis .verdict").toContain("fallito");
    await textOf(page, "#metropolis").not.toContain("un altro seme");
    await textOf(page, ".story").toContain("Passo 1 di 1000");
  }
  await field(page, "walk.width").fill("2");
  await press(page, "Torna alla partenza normale");
  await textOf(page, "#metropolis .verdict").toContain("convergono");
  await press(page, "Passi troppo lunghi");
  await textOf(page, "#metropolis").toMatch(/fuori dal grafico: 9\d/);
});

test("NUTS pushes, leaps, turns and chooses", async () => {
  const page = await embed('<poisson-figure name="nuts"></poisson-figure>');
  const story = page.locator(".story");
  let told = await story.textContent();
  for (let step = 0; step < 40 && !told.includes("Traiettoria 2"); step++) {
    const before = await story.textContent();
    await press(page, "Un passo");
    await textOf(page, ".story").not.toBe(before);
    told += await story.textContent();
  }
  expect(told).toMatch(/spinta.*leapfrog 1.*Inversione a U.*nuovo campione.*Traiettoria 2/s);
});
