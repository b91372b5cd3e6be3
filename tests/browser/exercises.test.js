import { expect, test } from "vitest";
import {
  choose,
  field,
  goTo,
  phone,
  posteriorIs,
  press,
  savedFrom,
  setSpec,
  specOf,
  textOf,
  useBrowser,
} from "./lab.js";

const { open, openSaved, embed } = useBrowser();

async function answer(page, ask, text) {
  await field(page, ask).fill(text);
  await field(page, ask).press("Enter");
}

test("a lecturer's exercise hides its result, names a slip, and then shows the work", async () => {
  const page = await embed(
    '<poisson-exercise ask="posterior.mean" counts="2 1 3 2 2 1 1 1" shape="9" rate="2">Quale tasso?</poisson-exercise>',
  );
  await page.evaluate(() => document.addEventListener("answer", ({ detail }) => records.results.push(detail.verdict)));
  await answer(page, "posterior.mean", "boh");
  await textOf(page, "[part=feedback]").toContain("Scrivi un numero");
  expect(await page.locator("[part=solution]").count()).toBe(0);
  await answer(page, "posterior.mean", "2,59");
  await textOf(page, "[part=feedback]").toContain("la scala al posto del tasso");
  expect(await page.locator("[part=solution]").getAttribute("open")).toBeNull();
  await answer(page, "posterior.mean", "2,2");
  await textOf(page, "[part=solution][open]").toMatch(/9\+13.*2\+8.*2\.2/s);
  expect(await page.evaluate(() => records.results.filter((entry) => typeof entry === "string"))).toEqual([
    "notANumber",
    "scaleForRate",
    "right",
  ]);
  await press(page, "Apri nell'analisi");
  await textOf(page, "poisson-lab .answer").toContain("Media 2.200");
});

test.for([
  ['ask="posterior.meen"', "posterior.mean"],
  ['ask="posterior.probabilityAbove"', "threshold"],
  ['ask="posterior.shape" prior="half-normal" sigma="1"', "posterior.shape"],
])("an exercise with %s says what is wrong, and asks nothing", async ([attributes, named]) => {
  const page = await embed(`<poisson-exercise ${attributes}></poisson-exercise>`);
  await textOf(page, "[role=alert]").toContain(named);
  expect(await page.locator("input").count()).toBe(0);
});

test("progress outlasts a reload, a visit to the analysis and a saved file, on a phone", async () => {
  const page = await open(undefined, phone);
  await goTo(page, "exercises");
  await field(page, "exercise-seed").fill("7");
  await field(page, "exercise-seed").press("Enter");
  await textOf(page, "poisson-exercise > p").toMatch(/forma 14 e tasso 3.*5, 0, 0, 1, 1, 1/);
  for (const [ask, text] of Object.entries({ shape: "22", rate: "9", mean: "2,44" }))
    await answer(page, `posterior.${ask}`, text);
  await textOf(page, ".exercises").toContain("Risolti: 1 su 7");
  await page.reload();
  await textOf(page, ".exercises").toContain("Risolti: 1 su 7");
  await page.locator("poisson-exercise").getByRole("button", { name: "Apri nell'analisi" }).click();
  await posteriorIs(page, 22, 9);
  await page.goBack();
  await expect.poll(() => field(page, "posterior.mean").inputValue()).toBe("2,44");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);

  const saved = await openSaved(await savedFrom(page));
  await textOf(saved, ".exercises").toContain("Risolti: 1 su 7");
  expect(await field(saved, "posterior.shape").inputValue()).toBe("22");
  await press(saved, "Nuovi numeri");
  await expect.poll(() => field(saved, "posterior.shape").inputValue()).toBe("");
});

test("a trace is judged, and a wrong choice is told why", async () => {
  const page = await open();
  await goTo(page, "exercises", "trace");
  await field(page, "exercise-seed").fill("7");
  await field(page, "exercise-seed").press("Enter");
  await textOf(page, "poisson-exercise figure").toContain("catena 1");
  expect(await page.getByText("fallito").count()).toBe(0);
  await press(page, "Vanno bene");
  await textOf(page, "[part=feedback]").toMatch(/Non proprio.*partono lontano/);
  await press(page, "Manca il riscaldamento");
  await textOf(page, ".exercises").toContain("Risolti: 1 su 7");
  await press(page, "Prova a regolare queste catene");
  await textOf(page, "#metropolis").toContain("partono ancora da lontano");
  await textOf(page, "#metropolis .verdict").toContain("fallito");
});

test("an exercise opened in the analysis leaves one's own model as it was", async () => {
  const page = await open();
  const own = {
    data: { counts: [0, 9, 1, 22, 3] },
    likelihood: "negative-binomial",
    probability: 0.89,
    interval: "hdi",
  };
  await setSpec(page, own);
  await goTo(page, "exercises", "interval");
  for (const end of ["lower", "upper"]) await answer(page, `posterior.${end}`, "9,99");
  await page.locator("poisson-exercise").getByRole("button", { name: "Apri nell'analisi" }).click();
  await textOf(page, "#answer").toContain("centrale (80%)");
  await field(page, "probability").fill("0,5");
  await textOf(page, "#answer").toContain("centrale (50%)");
  await choose(page, "source", "typed");
  await expect.poll(() => specOf(page)).toMatchObject(own);
  expect(await field(page, "probability").inputValue()).toBe("0.89");
});
