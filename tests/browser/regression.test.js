// The regression as a student meets it: led there from the simpler analyses, and taking its results away.
import { expect, test } from "vitest";
import { regress } from "../../web/api/index.js";
import { examples } from "../../web/examples.js";
import { fromFragment } from "../../web/share/link.js";
import { correlated, repeated } from "../support/designs.js";
import {
  choose,
  downloaded,
  field,
  figureNamed,
  giveRole,
  goTo,
  lastResult,
  openMenu,
  openSharing,
  phone,
  press,
  savedFrom,
  setSpec,
  settled,
  specOf,
  textOf,
  typeData,
  unfold,
  useBrowser,
} from "./lab.js";

const { open, openSaved, embed } = useBrowser();

const {
  counts: yearly,
  predictors: { year: years },
} = examples.shootings.data;
const study = repeated({ people: 12, visits: 2, logRate: 3, seed: 4 });
const phases = ["pre", "post"];
const long = [
  "ID;fase;età;errori",
  ...study.counts.map((y, i) => `Rossi${i >> 1};${phases[i % 2]};${i === 3 ? "" : 20 + (i >> 1)};${y}`),
].join("\n");
const paired = "Usa il modello per misure ripetute";

async function analysisOf(text, options) {
  const page = await open(undefined, options);
  await goTo(page, "analysis");
  await typeData(page, text);
  await settled(page);
  return page;
}

async function pairedModel() {
  const page = await analysisOf(long);
  await giveRole(page, "errori", "counts");
  await goTo(page, "groups");
  await textOf(page, "#answer").toContain("12 identificativi su 24 righe");
  await press(page, paired);
  await textOf(page, ".answer").toContain("Passare da “pre” a “post” (fase)");
  return page;
}

const pairedFit = (predictor) =>
  regress({
    data: {
      counts: study.counts,
      participant: study.participant,
      predictors: { [predictor]: study.counts.map((_, i) => phases[i % 2]) },
    },
    reference: { [predictor]: "pre" },
  });
const regressionOn = (page) => page.evaluate("records.results.at(-1).detail.regression");

function expectSameEffect({ coefficients: found }, { coefficients: wanted }, name) {
  const error = Math.hypot(found[name].mcseMean, wanted[name].mcseMean);
  expect(Math.abs(found[name].mean - wanted[name].mean)).toBeLessThan(4.5 * error);
}

test("the example is there without data, and leaves the lesson's own alone", async () => {
  const page = await open();
  await goTo(page, "analysis", "regression");
  await textOf(page, ".answer").toContain("Ogni anno moltiplica il tasso per 1.022");
  await textOf(page, ".formula").toBe("y ~ 1 + year, family = poisson()");
  await textOf(page, ".mark").toContain("Esempio");
  expect((await specOf(page)).data).toHaveProperty("simulate");
});

test("rising counts are shown in order, and offered the trend before the negative binomial", async () => {
  const page = await analysisOf(yearly.join(" "), phone);
  await expect
    .poll(() => page.locator("#answer .caution button").allTextContents())
    .toEqual(["Stima la tendenza", "Passa alla binomiale negativa"]);
  await expect.poll(() => figureNamed(page, "in-order").count()).toBe(1);
  await press(page, "Stima la tendenza");
  await textOf(page, ".answer").toMatch(/^Ogni osservazione successiva moltiplica il tasso per 1\.02[23] /);
  expect(await page.locator("#answer .caution").count()).toBe(0);
  await page.goBack();
  await textOf(page, "#answer").toContain("crescono con il loro ordine");
});

test("a table's own years give the trend its direction", async () => {
  const page = await analysisOf(["anno,casi", ...years.map((year, i) => `${year},${yearly[i]}`).reverse()].join("\n"));
  await giveRole(page, "casi", "counts");
  await press(page, "Stima la tendenza");
  await textOf(page, ".answer").toContain("Ogni anno moltiplica il tasso per 1.022");
});

test("the same people in both groups lead to the paired model, which survives a reload", async () => {
  const page = await pairedModel();
  await page.reload();
  await textOf(page, ".formula").toContain("y ~ 1 + fase + (1 | participant)");
  await lastResult(page, ({ regression }) => regression?.participants).toBe(12);
  expectSameEffect(await regressionOn(page), await pairedFit("fase"), "fasepost");
});

test("two columns of the same people are stacked, under a name that the table does not use", async () => {
  const rows = Array.from({ length: 12 }, (_, j) => `Rossi${j},${study.counts[2 * j]},${study.counts[2 * j + 1]},x`);
  const page = await analysisOf(["ID,pre,post,condizione", ...rows].join("\n"));
  await goTo(page, "groups");
  await press(page, paired);
  await lastResult(page, ({ regression }) => regression?.n).toBe(24);
  expectSameEffect(await regressionOn(page), await pairedFit("condizione_"), "condizione_post");
});

test("a table waits for a predictor, and its roles cost the other tasks no row", async () => {
  const page = await analysisOf(long);
  await giveRole(page, "errori", "counts");
  await goTo(page, "regression");
  expect(await page.locator(".answer").count()).toBe(0);
  await press(page, "età");
  await lastResult(page, ({ regression }) => regression?.n).toBe(23);
  await goTo(page, "rate");
  await lastResult(page, ({ sample }) => sample.n).toBe(24);
  expect(Object.keys((await specOf(page)).data)).toEqual(["counts"]);
});

test("a prior is kept while its predictor is away, and dropped when its meaning changes", async () => {
  const page = await pairedModel();
  const priors = () => expect.poll(async () => Object.keys((await specOf(page)).priors ?? {}));
  await giveRole(page, "età", "predictor");
  await choose(page, "coefficient", "età");
  await field(page, "priors.età.sd").fill("-1");
  await textOf(page, ".inputs").toContain("DS a priori di “età”: il valore deve essere maggiore di 0");
  await field(page, "priors.età.sd").fill("0,05");
  await giveRole(page, "età", "");
  await field(page, "priors.fasepost.mean").fill("1");
  await priors().toEqual(["fasepost"]);
  await giveRole(page, "età", "predictor");
  await priors().toEqual(["età", "fasepost"]);
  await choose(page, "reference.fase", "post");
  await choose(page, "reference.fase", "pre");
  await priors().toEqual(["età"]);
});

test("an interaction gives the effect within each level, and one that fails can be taken back", async () => {
  const page = await analysisOf("arm,sex,dose,y\na,f,1,3\na,m,2,5\nb,f,3,9\nb,f,1,4\na,m,5,8\nb,f,6,20\na,f,2,2");
  await giveRole(page, "y", "counts");
  for (const name of ["arm", "sex", "dose"]) await giveRole(page, name, "predictor");
  await page.locator('input[name="arm:sex"]').check();
  await textOf(page, "#answer").toContain("Coefficiente “armb:sexm”: nessuna riga");
  await page.locator('input[name="arm:sex"]').uncheck();
  await page.locator('input[name="arm:dose"]').check();
  await textOf(page, ".answer").toMatch(
    /Con arm = a, ogni aumento di 1 in “dose”.*Con arm = b.*Interazione “armb:dose”/s,
  );
});

test("nothing that leaves the page holds an identifier or an unused column, and a saved file gives the same fit", async () => {
  const page = await pairedModel();
  await field(page, "priors.fasepost.sd").fill("0.1");
  await unfold(page, "regressionCode");
  await lastResult(page, ({ regression }) => regression.priors.fasepost.sd).toBe(0.1);
  const answer = await page.locator(".answer").textContent();
  const texts = [await page.locator(".paragraph").textContent()];
  for (const script of ["brms", "python", "stan", "stan-data"]) {
    await choose(page, "script", script);
    texts.push(String(await downloaded(page, () => press(page, "Scarica"))));
  }
  const draws = String(await downloaded(page, () => press(page, "Scarica i campioni (CSV)")));
  expect(draws.split("\n", 1)[0]).toBe(".chain,.iteration,.draw,Intercept,fasepost,participantSd");
  expect(JSON.stringify(await fromFragment(new URL(page.url()).hash))).not.toMatch(/fase|errori/);
  const saved = String(await savedFrom(page));
  texts.push(saved.match(/id="poisson-lab-document">(.*?)<\/script>/)[1]);
  for (const text of texts) expect(text).not.toMatch(/Rossi|età/);
  await textOf(await openSaved(saved), ".answer").toBe(answer);
});

test("a link with its data, and a figure's snippet, open the same fit", async () => {
  const page = await pairedModel();
  const answer = await page.locator(".answer").textContent();
  await settled(page);
  const { mean } = (await regressionOn(page)).coefficients.fasepost;
  await openSharing(page);
  await page.locator('input[name="includeData"]').check();
  await press(page, "Copia il link");
  await textOf(await open(await page.locator('textarea[name="link"]').inputValue()), ".answer").toBe(answer);

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await openMenu(figureNamed(page, "regression"));
  await press(page, "Copia l'HTML con i miei dati");
  const snippet = await figureNamed(page, "regression").locator("textarea").inputValue();
  expect(snippet).not.toContain("Rossi");
  await lastResult(await embed(snippet), ({ regression }) => regression?.coefficients.fasepost.mean).toBe(mean);
});

test("a lecturer's figure follows the slope's prior", async () => {
  const page = await embed('<poisson-figure name="regression" controls="slope-mean slope-sd"></poisson-figure>');
  const band = page.locator('[part="mark interval"]');
  const before = await band.getAttribute("d");
  await page.locator('input[data-path="priors.year.sd"]').fill("-3");
  await lastResult(page, ({ regression }) => regression.coefficients.year.mean).toBeLessThan(0.004);
  expect(await band.getAttribute("d")).not.toBe(before);
});

test("a long run shows its progress, and can be cancelled and resumed", async () => {
  const page = await open();
  await goTo(page, "analysis", "regression");
  const data = correlated({ rows: 20_000, columns: 4 });
  await page.locator("poisson-lab").evaluate((lab, spec) => Object.assign(lab, { spec }) && null, { data });
  await expect.poll(() => page.locator("#answer progress").count(), { timeout: 20_000 }).toBe(4);
  await press(page, "Annulla");
  await settled(page);
  expect(await page.locator("#answer .answer").count()).toBe(0);
  await press(page, "Riprendi");
  await lastResult(page, ({ regression }) => regression?.n).toBe(20_000);
  await setSpec(page, { data: { counts: [1, 2, 3], predictors: { x: [1, 1, 1] } } });
  await textOf(page, "#answer").toContain("Predittore “x”: ha lo stesso valore");
  expect(await page.locator("#answer .answer").count()).toBe(0);
});
