// The course's cases, done by clicks and typing alone.
import { expect, test } from "vitest";
import {
  choose,
  downloaded,
  field,
  figureNamed,
  giveRole,
  goTo,
  lastResult,
  openMenu,
  phone,
  posteriorIs,
  press,
  setSpec,
  settled,
  showAll,
  textOf,
  typeData,
  unfold,
  upload,
  useBrowser,
} from "./lab.js";

const { open } = useBrowser();

test("the compulsions, on a phone", async () => {
  const page = await open(undefined, phone);
  await typeData(page, "2 1 3 2 2 1 1 1");
  await field(page, "prior.shape").fill("9");
  await field(page, "prior.rate").fill("2");
  await unfold(page, "forming");
  await field(page, "firstObservations").fill("3");
  await textOf(page, "#forming").toContain("n. 3 vale 3 e porta la somma a 6. Media 3.000");
  await goTo(page, "analysis", "above");
  await field(page, "threshold").fill("3");
  await textOf(page, ".answer").toContain("P(λ > 3): 0.054.");
  await goTo(page, "next");
  await textOf(page, ".answer").toContain("P(prossimo conteggio > 3): 0.188.");
  await press(page, "Più decimali");
  await textOf(page, ".answer").toContain("0.187795.");
  await press(page, "Più decimali");
  await goTo(page, "estimate");
  await choose(page, "interval", "eti");
  await textOf(page, ".answer").toContain("Intervallo centrale (94%): [1.406, 3.163]");
  await unfold(page, "derivation", "sampling", "code");
  await textOf(page, "#derivation").toMatch(/9\+13,\s*2\+8/);
  await page.locator("#sampling figure").last().scrollIntoViewIfNeeded();
  await textOf(page, "table.summary").toMatch(/eti_3%eti_97%.*forma chiusa2\.2000\.4691\.4063\.163/s);
  expect(String(await downloaded(page, () => press(page, "Scarica il riepilogo (CSV)")))).toMatch(
    /^parameter,method,mean,sd,eti_3%,eti_97%,.*\nlambda,exact,2\.2,[\d.]+,1\.40\d+,3\.16/s,
  );
});

test("an Italian Excel file with exposure, a group and a missing value", async () => {
  const page = await open();
  await choose(page, "source", "file");
  await upload(
    page,
    "dati.csv",
    Buffer.from(
      "Attività;;\r\n;;\r\nCittà;Episodi;Ore\r\nForlì;3;1,5\r\nCantù;0;2\r\nForlì;;1\r\nForlì;4;0,25\r\n",
      "latin1",
    ),
  );
  await giveRole(page, "Episodi", "counts");
  await giveRole(page, "Ore", "exposure");
  await posteriorIs(page, 10, 4.75);
  await textOf(page, "#sample [role=status]").toMatch(/n = 3, somma = 7, esposizione totale = 3\.75/);
  await giveRole(page, "Città", "group");
  await choose(page, "groupValue", "Forlì");
  await posteriorIs(page, 10, 2.75);
  await goTo(page, "analysis", "groups");
  await unfold(page, "eachGroup");
  await textOf(page, ".outcome").toMatch(/Gruppo A \(Forlì\)\. n = 2, Σy = 7.*Gruppo B \(Cantù\)\. n = 1, Σy = 0/s);
});

test("a workbook is read in the browser", async () => {
  const page = await open();
  await choose(page, "source", "file");
  await page
    .locator("input[type=file]")
    .setInputFiles(new URL("../fixtures/inputs/workbook.xlsx", import.meta.url).pathname);
  await giveRole(page, "eventi", "counts");
  await giveRole(page, "ore", "exposure");
  await posteriorIs(page, 10, 4.5);
});

test("where two readings are possible the page asks, and a mistake keeps what was typed", async () => {
  const page = await open();
  await typeData(page, "1.000\n2.000");
  await press(page, "Virgola (1,5)");
  await posteriorIs(page, 3003, 3);
  await typeData(page, "y\n1\n-2");
  await textOf(page, "#sample [role=alert]").toMatch(/3.*-2/);
  await textOf(page, ".top [role=alert]").toContain("non sono aggiornati");
  await choose(page, "source", "simulate");
  await posteriorIs(page, 186, 101);
  await choose(page, "source", "typed");
  expect(await page.locator('textarea[name="data"]').inputValue()).toBe("y\n1\n-2");
});

test("a prior stated as mean and sd, pinned, then changed to another family", async () => {
  const page = await open();
  await choose(page, "form", "moments");
  await field(page, "prior.mean").fill("600");
  await field(page, "prior.sd").fill("200");
  await textOf(page, "#prior").toContain("Forma 9, tasso 0.015, scala 66.667");
  await press(page, "Fissa la curva");
  await unfold(page, "priors");
  await choose(page, "family", "half-cauchy");
  await textOf(page, "#priors").toMatch(/non è coniugata.*Gamma\(9, 0\.015\)/s);
  await textOf(page, "#prior").toContain("non esistono");
});

test("the airline deaths warn beside the interval, and one click widens it", async () => {
  const page = await open();
  await choose(page, "source", "example");
  await choose(page, "example", "airline");
  await textOf(page, "#posterior .verdict").toContain("92.1 volte");
  await press(page, "Passa alla binomiale negativa");
  await lastResult(page, ({ mcmc }) => Math.round(mcmc.summary.lambda.sd / 30)).toBe(3);
  await goTo(page, "analysis");
  await unfold(page, "check");
  await showAll(page);
  await textOf(page, "#check").toMatch(
    /La dispersione è quella prevista.*\[676\.\d{3}, 707\.\d{3}\] con la Poisson.*φ, MCMC/s,
  );
});

test("two typed groups", async () => {
  const page = await open();
  await field(page, "prior.shape").fill("1");
  await goTo(page, "analysis", "groups");
  await choose(page, "groups", "lists");
  await page.locator('textarea[name="group-a"]').fill("5");
  await page.locator('textarea[name="group-b"]').fill("3");
  await textOf(page, ".outcome").toMatch(/λB\): 0\.746.*prossimo B\): 0\.568/s);
});

test("scripts, draws and figures download, and a label stays text in all of them", async () => {
  const label = "<img src=x onerror=alert(1)>&";
  const page = await open();
  await typeData(page, `${label}\tother\n4\t9\n6\t7`);
  await press(page, label);
  await goTo(page, "analysis", "groups");
  await choose(page, "groups", "twoColumns");
  await textOf(page, ".outcome").toContain(`Gruppo A (${label})`);
  await openMenu(figureNamed(page, "groups"));
  const save = (format) =>
    downloaded(page, () => press(page, `${format}: salva la figura «Le due distribuzioni a posteriori»`));
  const svg = String(await save("SVG"));
  expect(
    await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent,
      svg,
    ),
  ).toContain(label);
  expect(svg).not.toMatch(/<img|var\(--|currentColor/);
  expect((await save("PNG")).readUInt32BE(16)).toBe(2256);
  expect(await page.locator("img").count()).toBe(0);
  await goTo(page, "rate");
  await unfold(page, "code");
  expect(String(await downloaded(page, () => press(page, "Scarica")))).toMatch(/\[\s*4, 6,?\s*\]/);
  expect(
    String(await downloaded(page, () => press(page, "Scarica i campioni (CSV)")))
      .trim()
      .split("\n"),
  ).toHaveLength(4001);
});

test("an example takes its prior away with it, and looking at the prior's forms changes nothing", async () => {
  const page = await open();
  await typeData(page, "5 6 7");
  await field(page, "prior.rate").fill("5");
  await choose(page, "source", "example");
  await posteriorIs(page, 22, 10);
  await choose(page, "source", "typed");
  await posteriorIs(page, 21, 8);
  for (const form of ["interval", "moments", "rate"]) {
    await choose(page, "form", form);
    await settled(page);
  }
  expect([await field(page, "prior.shape").inputValue(), await field(page, "prior.rate").inputValue()]).toEqual([
    "3",
    "5",
  ]);
});

test("groups from a table follow it: chosen before it, edited, reloaded and cleared", async () => {
  const page = await open();
  const table = (first) => `gruppo;conteggio\nA;${first}\nA;2\nB;7\nB;9`;
  await goTo(page, "analysis", "groups");
  await choose(page, "groups", "groupColumn");
  await textOf(page, ".outcome").toContain("entrambi i gruppi");
  await page.locator('textarea[name="data"]').fill(table(1));
  await unfold(page, "eachGroup");
  await textOf(page, ".outcome").toMatch(/λB\): 0\.0033.*Gruppo A \(A\)\. n = 2, Σy = 3/s);
  await page.reload();
  await page.locator('textarea[name="data"]').fill(table(100));
  await textOf(page, ".outcome").toContain("n = 2, Σy = 102");
  await page.locator('textarea[name="data"]').fill("");
  await textOf(page, ".outcome").toContain("entrambi i gruppi");
});

test("two columns compare with no further question, and typed totals outlast a look at another mode", async () => {
  const page = await open();
  await typeData(page, "prima;dopo\n1;7\n2;9\n4;3");
  await goTo(page, "analysis", "groups");
  await choose(page, "groups", "totals");
  for (const [path, text] of Object.entries({ "a.n": "10,5", "a.sum": "33", "b.n": "4", "b.sum": "2" }))
    await field(page, `groups.${path}`).fill(text);
  await choose(page, "groups", "twoColumns");
  await unfold(page, "eachGroup");
  await textOf(page, ".outcome").toContain("Gruppo B (dopo). n = 3, Σy = 19");
  expect((await page.getByRole("alert").allTextContents()).join("")).toBe("");
  await choose(page, "groups", "totals");
  await unfold(page, "derivation");
  await textOf(page, "#derivation").toMatch(/3\+33,\s*1\+10\.5.*\(36,\s*11\.5\)/s);
});

test("the groups' example is marked and has its own prior, and never stands in for one's own data", async () => {
  const page = await open();
  await field(page, "prior.shape").fill("7");
  await goTo(page, "analysis", "groups");
  // Hoff's figure, under his Gamma(2, 1).
  await textOf(page, "#answer").toMatch(/Esempio: figli.*λB\): 0\.973/s);
  expect(await field(page, "prior.shape").inputValue()).toBe("2");
  await goTo(page, "rate");
  await typeData(page, "4 5 6");
  await goTo(page, "groups");
  await textOf(page, "#answer").toContain("entrambi i gruppi");
  expect(await page.locator("#answer").textContent()).not.toMatch(/Esempio|0\.97/);
  expect(await field(page, "prior.shape").inputValue()).toBe("7");
});

test("a published case opens in the analysis with its question, and Back returns to the list", async () => {
  const page = await open();
  await goTo(page, "exercises");
  await unfold(page, "cases");
  await press(page, "Apri nell'analisi");
  await textOf(page, "#answer").toMatch(/Esempio: Compulsioni.*conteggio > 3\): 0\.188/s);
  await page.goBack();
  await textOf(page, "#cases strong").toBe("Compulsioni.");
});

test("very large and very small numbers fit a phone", async () => {
  const page = await open(undefined, phone);
  await setSpec(page, {
    data: { counts: [3, 0, 7], exposure: [2.123456e11, 1e10, 1e11] },
    prior: { shape: 1, rate: 1e9 },
  });
  expect(await field(page, "prior.rate").inputValue()).toBe("1e9");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
});
