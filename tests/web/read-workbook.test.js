import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readCounts } from "../../web/data/index.js";
import { MAX_BYTES } from "../../web/data/limits.js";
import { workbook } from "../fixtures/inputs/workbook.js";

const column = (...cells) => cells.map((cell) => [cell]);
const threeSheets = workbook({ Note: column("Leggimi"), Prima: column("y", 1, 2), Dopo: column("z", 3) });

test("asks which sheet when several hold numbers", async () => {
  await expect(readCounts(threeSheets)).rejects.toMatchObject({
    problem: { code: "sheet-ambiguous", field: "sheet", choices: ["Prima", "Dopo"] },
  });
});

test.each([{ sheet: " dopo" }, { sheet: 3 }, { counts: "z" }])("finds the sheet from %j", async (options) => {
  expect((await readCounts(threeSheets, options)).counts).toEqual([3]);
});

test("reads a table away from the corner, with numbers stored as text", async () => {
  const rows = [["Registro"], [], ["", "y", "t"], ["", "3", "1,5"], ["", "#N/A", 1], ["", 4, 1.125]];
  const data = await readCounts(workbook({ Vuoto: [], Dati: rows }), { exposure: "t" });
  expect(data).toEqual({ counts: [3, 4], exposure: [1.5, 1.125], skipped: 1 });
});

test("reads a single row of counts", async () => {
  expect((await readCounts(workbook({ Dati: [[4, 3, 1]] }), { counts: "*" })).counts).toEqual([4, 3, 1]);
});

/** A workbook whose zip directory gives the sheet another size. */
function declaring(size) {
  const bytes = Buffer.from(workbook({ Dati: column(1) }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

const blanks = new Uint8Array(MAX_BYTES + 1);

test.each([
  ["a formula's error", () => workbook({ A: column("y", 1, "#DIV/0!") }), { code: "value-text", row: 3 }],
  ["far cells", () => workbook({ A: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(2000) }), { code: "workbook-cells" }],
  ["a part past the limit", () => zipSync({ "xl/workbook.xml": blanks }, { level: 1 }), { code: "workbook-size" }],
  ["a part longer than declared", () => declaring(10), { code: "workbook-damaged" }],
  ["half a file", () => threeSheets.slice(0, 300), { code: "workbook-damaged" }],
  ["an ods file", () => zipSync({ "content.xml": strToU8("<a/>") }), { code: "file-format" }],
  ["an xls file", () => new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1]), { code: "workbook-old" }],
])("refuses %s", async (_, build, problem) => {
  await expect(readCounts(build())).rejects.toMatchObject({ name: "InputError", ...problem });
});

test("formulas over their own column are asked about, dragged ones too", async () => {
  const row = (line, a, b) => `<row r="${line}"><c r="A${line}">${a}</c><c r="B${line}">${b}</c></row>`;
  const data = [1, 0, 2].map((y, i) => row(i + 1, `<v>${y + 5}</v>`, `<v>${y}</v>`)).join("");
  const bytes = workbook({
    A: data + row(4, '<f t="shared" si="0">MAX(A1:A3)</f><v>7</v>', '<f t="shared" si="0"/><v>2</v>'),
  });
  await expect(readCounts(bytes, { counts: "2" })).rejects.toMatchObject({ field: "totals", row: 4 });
  expect((await readCounts(bytes, { counts: "2", totals: "skip" })).counts).toEqual([1, 0, 2]);
});
