// The table as it was read, and the questions that it raises.
import { expect, test } from "vitest";
import { workbook } from "../fixtures/inputs/workbook.js";
import { offlineFile } from "../support/browser.js";
import { choose, giveRole, goTo, phone, posteriorIs, press, textOf, typeData, upload, useBrowser } from "./lab.js";

const { open } = useBrowser();
const openAnalysis = (options) => open(`${offlineFile}#analysis`, options);
const rowOf = (page, line) => page.locator(`.sheet tr:has([name="row-${line}"])`);
const asks = (page) => textOf(page, ".inputs [role=alert]");
const box = (page) => page.locator("textarea[name=data]");
const isRead = (page) => textOf(page, ".inputs [role=status]");

test("each row's role is shown where it stands, and a tap changes it", async () => {
  const page = await openAnalysis(phone);
  await typeData(page, "Registro\n\nnome;errori;ore\nAda;3;1,5\nIvo;NA;2\nEva;tre;1\nUgo;4;0,5\nTotale;7;5");
  await asks(page).toContain("«Totale» sembra un totale");
  await press(page, "Escludi: non è un'osservazione");
  await textOf(page, ".sheet .wrong").toBe("tre");
  await press(page, "Escludi questa riga");
  await asks(page).toContain("sembra una durata: «ore»");
  await press(page, "ore");
  await isRead(page).toBe("Dati letti: n = 2, somma = 7, esposizione totale = 2.");
  expect(await page.locator(".sheet small").allTextContents()).toEqual([
    "titolo",
    "nomi",
    "manca",
    "esclusa",
    "esclusa",
  ]);
  await rowOf(page, 4).locator("label").tap();
  await posteriorIs(page, 7, 1.5);
  await giveRole(page, "ore", "");
  await posteriorIs(page, 7, 2);
  await page.reload();
  await posteriorIs(page, 7, 2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
});

test("a choice belongs to its table: it follows a correction, and not another paste", async () => {
  const page = await openAnalysis();
  await typeData(page, "1\t4\n2\t0\n3\t2");
  await press(page, "Tutte le celle");
  await posteriorIs(page, 15, 7);
  await box(page).fill("1\t4\n2\t0\n3\t3");
  await posteriorIs(page, 16, 7);
  await box(page).fill("1\t4\n2\t5\n3\t1");
  await asks(page).toContain("Più colonne");

  await box(page).fill("y\n3\n900\n4");
  await rowOf(page, 3).locator("input").click();
  await posteriorIs(page, 10, 3);
  await box(page).fill("y\n1\n3\n900\n4");
  await posteriorIs(page, 11, 4);
  await box(page).fill(`y\n1\n3\n900\n4${"\n1".repeat(10)}`);
  await posteriorIs(page, 21, 14);
  expect(await page.evaluate(() => records.workers.length)).toBe(2);
});

test("a group's list is entered like any other, with its own questions", async () => {
  const page = await openAnalysis();
  await goTo(page, "groups");
  await choose(page, "groups", "lists");
  await page.locator("[name=group-a]").fill("1 2\n3 4");
  await page.locator("[name=group-b]").fill("3 4 -1");
  await expect.poll(() => page.locator("[name=group-b]").getAttribute("aria-invalid")).toBe("true");
  await press(page, "Tutte le celle");
  await press(page, "Salta i valori errati (1)");
  await isRead(page).toMatch(/A: n = 4, somma = 10\..*B: n = 2, somma = 7\./s);
});

test("a workbook's hidden rows are shown as such, and one tap leaves them out", async () => {
  const page = await openAnalysis();
  const rows = [2, 50, 3].map(
    (y, i) => `<row r="${i + 1}" hidden="${Number(y > 9)}"><c r="A${i + 1}"><v>${y}</v></c></row>`,
  );
  await choose(page, "source", "file");
  await upload(page, "dati.xlsx", workbook({ Dati: rows.join("") }));
  await posteriorIs(page, 58, 4);
  expect(await rowOf(page, 2).textContent()).toContain("nascosta");
  await press(page, "Escludile");
  await posteriorIs(page, 8, 3);
});

test("a million rows open at the bad one, and any row is reached by keyboard", { timeout: 120_000 }, async () => {
  const page = await openAnalysis(phone);
  const rows = Array.from({ length: 1_000_000 }, (_, i) => (i === 654_321 ? "a,x" : i === 900_000 ? "a,NA" : "a,2"));
  await choose(page, "source", "file");
  await upload(page, "grande.csv", `g,y\n${rows.join("\n")}`);
  await asks(page).toContain("Riga 654323");
  const inBox = (line) =>
    expect
      .poll(
        async () => {
          const [row, sheet] = await Promise.all([
            rowOf(page, line).boundingBox(),
            page.locator(".sheet").boundingBox(),
          ]);
          return row.y > sheet.y && row.y + row.height <= sheet.y + sheet.height + 1;
        },
        { timeout: 20_000 },
      )
      .toBe(true);
  await inBox(654_323);
  await press(page, "Escludi questa riga");
  await isRead(page).toContain("n = 999998,");
  await page.locator("[name=line]").fill("800000");
  await page.keyboard.press("Enter");
  await inBox(800_000);
  await page.locator(".sheet input[tabindex='0']").focus();
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await isRead(page).toContain("n = 999997,");
  await textOf(page, '.sheet tr:has([name="row-799999"])').toContain("esclusa");
  await page.locator("[name=line]").fill("800001");
  await page.keyboard.press("Enter");
  await inBox(800_001);
  await press(page, "Prossima esclusa");
  await inBox(900_002);
  expect(await page.locator(".sheet tr").count()).toBeLessThan(60);
});
