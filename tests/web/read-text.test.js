import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCounts } from "../../web/data/index.js";
import { MAX_BYTES, MAX_ROW_LENGTH } from "../../web/data/limits.js";
import { reading as english } from "../../web/i18n/en/reading.js";
import { reading as italian } from "../../web/i18n/it/reading.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url));
const { cases } = JSON.parse(fixture("expected.json"));

describe("files as users bring them", () => {
  test.each(cases.filter((entry) => entry.expect))("reads $file", async ({ file, options, expect: data }) => {
    expect(await readCounts(fixture(file), options)).toStrictEqual({ skipped: 0, ...data });
  });

  test.each(cases.filter((entry) => entry.refuse))("refuses $file", async ({ file, options, refuse: { row } }) => {
    await expect(readCounts(fixture(file), options)).rejects.toMatchObject({ name: "InputError", ...(row && { row }) });
  });
});

test.each([
  ["NumPy floats", "array([4., 3., nan, 1.])", [4, 3, 1], 1],
  ["a dtype", "array([4, 3,\n       1], dtype=int32)", [4, 3, 1]],
  ["NumPy scalars", "[np.int64(4), np.float64(3.0), None]", [4, 3], 1],
  ["NumPy exponents", "[1.e+03 2.5e+01]", [1000, 25]],
  ["a script", "import numpy as np\ny = np.array([1,200, # first\n 3]) # done", [1, 200, 3]],
  ["a Python session", ">>> y\narray([4, 3])\n>>> ", [4, 3]],
  ["a notebook cell", "In [3]: y\nOut[3]: array([4, 3])", [4, 3]],
  ["a tuple", "(4, 3, 1)", [4, 3, 1]],
  ["R integers", "> y <- c(2L, NA,\n+ 3L)", [2, 3], 1],
  ["an R session", "> y\n[1]  4 NA\n[3]  1", [4, 1], 1],
  ["knitr output", "## [1] 4 3\n## [3] 1", [4, 3, 1]],
  ["a Series", "0    4.0\n1    NaN\n2    3.0\nName: y, dtype: float64", [4, 3], 1],
  ["a Series with a named index", "città\nReggio Emilia    4\nRoma             3\ndtype: int64", [4, 3]],
  ["a DataFrame", "   y\n0  4\n1  3\n\n[2 rows x 1 columns]", [4, 3]],
  [
    "a DataFrame with spaced labels",
    "           città  n eventi\n0  Reggio Emilia         4\n1           Roma         3",
    [4, 3],
  ],
  ["a filtered data frame", "   g  y\n3  a  4\n7  b NA\n12 a  1", [4, 1], 1],
  ["a tibble", "# A tibble: 2 × 2\n  g         y\n  <chr> <dbl>\n1 a         4\n2 b         3", [4, 3]],
  ["R's write.table", '"g" "y"\n"1" "a b" 4\n"2" "c" 3', [4, 3]],
  ["np.savetxt", "# y\n4.000000000000000000e+00\n3.000000000000000000e+00", [4, 3]],
  ["pandas' default column name", ",0\n0,4\n1,3", [4, 3]],
  ["one number", "7", [7]],
  ["two numbers", "2,5", [2, 5]],
  ["hundreds", "120,135,150", [120, 135, 150]],
  ["semicolons", "2; 1; 3;", [2, 1, 3]],
  ["careless commas", "2,1,3, 2 2", [2, 1, 3, 2, 2]],
  ["a named list", "errori: 2 1 3", [2, 1, 3]],
  ["a list under a title", "errori\n2 1 3 2", [2, 1, 3, 2]],
  ["a list under a comment", "# errori\n2 1 3", [2, 1, 3]],
  ["uneven lines", "2 1 3\n2\n\n1 1", [2, 1, 3, 2, 1, 1]],
  ["lines that run on", "2, 1,\n3, 2", [2, 1, 3, 2]],
  ["even lines", "2 1 3 2\n2 1 1 1", [2, 1, 3, 2, 2, 1, 1, 1]],
  ["a list that ends in its sum", "4 3 3 2 12", [4, 3, 3, 2, 12]],
  ["a pasted column", "4\r\n\r\n#N/D\r\n3\r\n", [4, 3], 1],
  ["a column that starts with a missing value", "NA\n4\n3", [4, 3], 1],
  ["a pasted row", "errori\t4\t\t3\n", [4, 3], 1],
  ["a pasted block", "A\t4\nB\t\nC\t3", [4, 3], 1],
  ["a block whose first value is missing", "A\t\nB\t4\nC\t3", [4, 3], 1],
  ["a name of several words", "numero di errori\n4\n3", [4, 3]],
  ["a title right over the name", "Errori per pagina\ny\n4\n3", [4, 3]],
  ["a quoted empty row under a title", 'Registro\n""\ny\n4', [4]],
  ["a row of units", "nome;y\n;(n)\nA;4", [4]],
  ["a code fence", "```csv\ny\n4\n```", [4]],
  ["pandas' missing value in a single column", 'y\n4.0\n""\n3.0', [4, 3], 1],
  ["a sep= line", "sep=;\nnome;y\nRossi, A;4", [4]],
  ["an id column", "id,y\n1,4\n2,3", [4, 3]],
  ["a measurement beside the counts", "ore;y\n0,5;4\n1,5;3", [4, 3]],
  ["short rows without a header", "3;1,5\n4;2,5", [3, 4]],
  ["titles with numbers", "Registro, Roma, 2024\nAnno,2024\n\nnome,y\nA,4\nB,3", [4, 3]],
  ["a year as a name", "città;2024\nRoma;4\nBari;3", [4, 3]],
  ["comments and notes", "# esportato, oggi\ny,nome\n4,A\n# pausa\n3,B\n\nFonte: ISTAT", [4, 3]],
  ["a Markdown table", "| nome | y |\n|---|---:|\n| A | 4 |\n| B | 3 |", [4, 3]],
  ["English thousands", 'nome,y\nA,"1,200"\nB,950', [1200, 950]],
  ["Italian thousands", "nome;y\nA;1.200\nB;950", [1200, 950]],
  ["spaced thousands", "y\n1 200\n1\u202f300\n950", [1200, 1300, 950]],
])("reads %s", async (_, text, counts, skipped = 0) => {
  expect(await readCounts(text)).toStrictEqual({ counts, skipped });
});

test.each([
  ["nothing", " \n", { code: "no-data" }],
  ["an empty list", "[]", { code: "no-data" }],
  ["only missing values", "y\nNA\nNA", { code: "all-missing" }],
  ["a shortened array", "[1 2 3\n ... 4 5]", { code: "truncated", row: 2 }],
  ["a shortened Series", "0    4\n    ..\n99   3\nLength: 100, dtype: int64", { code: "truncated", row: 2 }],
  ["a shortened DataFrame", "    y\n0   4\n.. ..\n99  3", { code: "truncated", row: 3 }],
  ["a shortened tibble", "      y\n1     4\n# ℹ 90 more rows", { code: "truncated", row: 3 }],
  ["R output with a line left out", "[1] 4 3\n[5] 1", { code: "truncated", row: 2 }],
  ["half a list", "c(1, 2", { code: "list-unclosed", row: 1 }],
  ["a matrix", "[[1 2]\n [3 4]]", { code: "list-followed", row: 2 }],
  ["a repeated list", "[0, 1] * 5", { code: "list-followed", value: "* 5" }],
  ["a call", "c(rep(0, 5), 1)", { code: "value-text" }],
  ["a word", "2 1\n3 x 4", { code: "value-text", row: 2, value: "x" }],
  ["a mistyped first value", "1O\n2\n3", { code: "value-text", row: 1 }],
  ["a word under the header", "nome;y\nA;tre\nB;2", { code: "value-text", row: 2, column: "y" }],
  ["a word under a single name", "y\ntre\n2", { code: "value-text", row: 2 }],
  ["a hedged first value", "n errori\ncirca 4\n2\n3\n1", { code: "value-text", row: 2 }],
  ["a hedged last value", "y\n2\n3\n\ncirca 4", { code: "value-text", row: 5 }],
  ["a header alone", "nome,y\n", { code: "no-data" }],
  ["a word in a block", "A;1\nB;tre\nC;2", { code: "value-text", row: 2 }],
  ["a word after a cell of two lines", 'nota,y\n"a\nb",1\nc,x', { code: "value-text", row: 4 }],
  ["hexadecimal", "1 0x10", { code: "value-text" }],
  ["a decimal comma in a column", "1\n2,7\n3", { code: "value-fraction", row: 2 }],
  ["decimal commas under one name", "y\n1,5\n2,5", { code: "value-fraction", row: 2 }],
  ["decimal commas in a list", "1,5 2,5", { code: "value-fraction", value: "1,5" }],
  ["a count that cannot be held exactly", "9007199254740993", { code: "value-huge" }],
  ["thousands or decimals", "1,200 950", { code: "decimal-ambiguous", field: "decimal", choices: [".", ","] }],
  ["thousands or two values", "950\n1 200", { code: "space-ambiguous", row: 2 }],
  ["a block of numbers", "1976 24\n1977 25", { code: "counts-ambiguous", choices: ["1", "2", "*"] }],
  ["R's table()", "0 1 2 3\n5 3 2 1", { code: "counts-ambiguous" }],
  ["pandas' value_counts()", "y\n2    5\n1    3\nName: count, dtype: int64", { choices: ["y", "count"] }],
  ["years beside spoilt counts", "anno,y\n1976,2.5\n1977,3", { code: "counts-ambiguous" }],
  ["a labelled total", "nome;y\nA;4\nB;3\nTotale;7", { code: "total", row: 4 }],
  ["a total without its label", "nome;y\nA;4\nB;3\n;7", { code: "total-suspected", row: 4 }],
  ["a sum under a column", "y\n4\n3\n3\n2\n12", { code: "total-suspected", row: 6 }],
  ["an unquoted decimal comma", "nome,y\nA,4\nB,3,5\nC,1", { code: "row-width", row: 3 }],
  ["an open quote", 'nome,y\nA,4\n"B,3\nC,1', { code: "quotes", row: 3 }],
  ["an endless row", `a,y\nA,1\n${",".repeat(MAX_ROW_LENGTH + 1)}`, { code: "row-length", row: 3 }],
  ["a binary file", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 1, 2]), { code: "file-format" }],
  ["a file past the limit", new Uint8Array(MAX_BYTES + 1), { code: "file-size", max: 50 }],
  ["an array", [1, 2], { code: "read-input" }],
])("refuses %s", async (_, input, problem) => {
  await expect(readCounts(input)).rejects.toMatchObject({ name: "InputError", problem });
});

describe("options", () => {
  const both = { counts: "y", exposure: "t" };

  test.each([
    ["1.000\n2.000", { decimal: "," }, { counts: [1000, 2000] }],
    ["1.000\n2.000", { decimal: "." }, { counts: [1, 2] }],
    ["1\t2\n3\t4", { counts: "*" }, { counts: [1, 2, 3, 4] }],
    ["1\t2\n3\t4", { counts: "2", group: null }, { counts: [2, 4] }],
    ["Dati;Valori\nnome;y\nA;1", { counts: "y" }, { counts: [1] }],
    ["y,y\n1,2", { counts: " Y (2) " }, { counts: [2] }],
    ["y,t\n0,0\n3,1.125", { exposure: "t" }, { counts: [0, 3], exposure: [0, 1.125] }],
    ["y;t\n3;1,125", both, { counts: [3], exposure: [1.125] }],
    ["y\tt\n3\t1.125\n4\t2,5", both, { counts: [3, 4], exposure: [1125, 2.5] }],
    ["g,y\nNone,1\nNA,2\n,3", { group: "g" }, { counts: [1], group: ["None"], skipped: 2 }],
    ["g,y\nRM,1\nNA,2", { group: "g" }, { counts: [1, 2], group: ["RM", "NA"] }],
  ])("%j with %j is read", async (text, options, data) => {
    expect(await readCounts(text, options)).toStrictEqual({ skipped: 0, ...data });
  });

  test.each([
    ["y,t\n1,2\n3,0", both, { code: "exposure-zero", row: 3 }],
    ["y;t\n1;2,5\n3;1.5", both, { code: "decimal-mixed", row: 3 }],
    ["y;t\n1;1.125", both, { code: "decimal-ambiguous", field: "decimal" }],
    ["y,z\n1,2", both, { code: "column-unknown", field: "exposure" }],
    ["y,z\n1,2", { counts: "y", frequency: "Y" }, { code: "column-reused", field: "frequency" }],
    ["1 2", { count: "y" }, { code: "read-option-unknown", field: "count" }],
    ["1 2", { counts: 1 }, { code: "read-option-name", field: "counts" }],
    ["1 2", { decimal: ";" }, { code: "read-option-decimal", field: "decimal" }],
    ["1 2", { sheet: "Dati" }, { code: "sheet-unknown", field: "sheet" }],
  ])("%j with %j is refused", async (text, options, problem) => {
    await expect(readCounts(text, options)).rejects.toMatchObject(problem);
  });
});

test.each(["utf8", "latin1", "utf16le"])("finds the first accent far into a %s file", async (encoding) => {
  const bytes = Buffer.from(`g,y\n${'"a",1\n'.repeat(30_000)}Forlì,2`, encoding);
  const { group } = await readCounts(new Uint8Array(bytes).buffer, { group: "g" });
  expect([group.length, group.at(-1)]).toEqual([30_001, "Forlì"]);
});

test("both languages word every problem, with its row and value", () => {
  expect(Object.keys(italian)).toEqual(Object.keys(english));
  const problem = { code: "value-text", row: 3, value: "tre", column: "y" };
  expect(english[problem.code](problem)).toMatch(/^Row 3, column “y”: “tre”/);
  expect(italian[problem.code](problem)).toMatch(/^Riga 3, colonna «y»: «tre»/);
});
