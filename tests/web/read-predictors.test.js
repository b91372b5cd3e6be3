import { expect, test } from "vitest";
import { readCounts } from "../../web/api/index.js";

const roles = { counts: "gesti", exposure: "durata", predictors: ["contesto", "età"], participant: "ID" };
const clean = {
  counts: [12, 7, 0],
  exposure: [1.5, 2, 3],
  predictors: { contesto: ["amico", "prof", "amico"], età: [21.5, 21.5, -3] },
  participant: ["A1", "A1", "2"],
  skipped: 3,
};

test.for([
  [
    "commas",
    "ID,contesto,età,durata,gesti\nA1,amico,21.5,1.5,12\nA1,prof,21.5,2,7\n2,amico,-3,3,0\n2,NA,4,1,1\n3,prof,,1,1\nNA,prof,4,1,1",
  ],
  [
    "an Italian sheet",
    "Studio\n\nID;Contesto ;età;durata;gesti\r\nA1;amico;21,5;1,5;12\r\na1;prof;21,5;2;7\r\n2;Amico ;−3;3;0\r\n2;#N/D;4;1;1\r\n3;prof;n.d.;1;1\r\n;prof;4;1;1\r\n",
  ],
])("predictors and participants are read from %s", async ([, text]) => {
  const { predictors, ...others } = await readCounts(text, roles);
  expect({ ...others, predictors: Object.values(predictors) }).toEqual({
    ...clean,
    predictors: Object.values(clean.predictors),
  });
});

test("a stray word among numbers is pointed out, and codes are labels on request", async () => {
  const text = "figli,y\n0,3\n1,2\n2,5\n3+,4";
  await expect(readCounts(text, { predictors: ["figli"] })).rejects.toMatchObject({ code: "predictor-text", row: 5 });
  expect((await readCounts(text, { categorical: ["figli"] })).predictors).toEqual({ figli: ["0", "1", "2", "3+"] });
});

test("a predictor that can be read in two ways is asked about", async () => {
  await expect(readCounts("reddito\ty\n1.200\t3\n950\t2", { predictors: ["reddito"] })).rejects.toMatchObject({
    field: "decimal",
  });
});

test("a column has one role, and must exist", async () => {
  const text = "x,y\n1,2\n3,4";
  await expect(readCounts(text, { counts: "y", predictors: ["y"] })).rejects.toMatchObject({ code: "column-reused" });
  await expect(readCounts(text, { predictors: ["z"] })).rejects.toMatchObject({
    code: "column-unknown",
    field: "predictors",
  });
  await expect(readCounts(text, { predictors: "x" })).rejects.toMatchObject({ code: "read-option-names" });
});
