import { expect, test } from "vitest";
import { explain } from "../../web/i18n/explain.js";
import { estimateFormat, fromLog, interval, plain, probability, significant } from "../../web/i18n/format.js";
import { languages } from "../../web/i18n/index.js";
import { parseNumber, readingsOf } from "../../web/i18n/numbers.js";
import { likelihoods } from "../../web/likelihoods/index.js";
import { priors } from "../../web/priors/index.js";

const sentences = (words, path = "") =>
  typeof words === "object"
    ? Object.entries(words).flatMap(([key, value]) => sentences(value, `${path}.${key}`))
    : [[path, words]];
const placeholders = (words) =>
  Object.fromEntries(
    sentences(words).map(([path, text]) => [
      path,
      typeof text === "string" ? [...new Set(text.match(/\{\w+\}/g))].sort() : [],
    ]),
  );

test.each(Object.keys(languages))(
  "%s has every sentence, with the same placeholders, and names every prior and likelihood",
  (tag) => {
    expect(placeholders(languages[tag])).toEqual(placeholders(languages.it));
    expect(Object.keys(languages[tag].families)).toEqual(priors.map(({ family }) => family));
    expect(Object.keys(languages[tag].likelihoods)).toEqual(likelihoods.map(({ name }) => name));
  },
);

test("no English sentence is left in the Italian", () => {
  const english = /\b(the|and|of|is|with|must|not|from)\b/i;
  const left = sentences(languages.it).filter(
    ([, text]) => typeof text === "string" && english.test(text.replace(/\{\w+\}/g, "")),
  );
  expect(left).toEqual([]);
});

test("numbers keep their significant digits", () => {
  expect([probability(2.3698e-34), probability(0.05444), probability(0.18779), probability(0), probability(1)]).toEqual(
    ["2.4\u00a0×\u00a010⁻³⁴", "0.054", "0.188", "< 10⁻³⁰⁰", "> 0.999"],
  );
  expect(probability(0, 1 / 4000)).toBe("< 0.00025");
  expect([significant(6.136e-11, 2), significant(2000), significant(123456.7), plain(2000)]).toEqual([
    "6.1\u00a0×\u00a010⁻¹¹",
    "2000",
    "123457",
    "2000",
  ]);
  expect([fromLog(-171.85528810970007), fromLog(-1709.3743013692203, 3)]).toEqual([
    "2.3131\u00a0×\u00a010⁻⁷⁵",
    "4.25\u00a0×\u00a010⁻⁷⁴³",
  ]);
});

test("a number field takes a decimal comma, and nothing that is not a number", () => {
  expect(["2,5", " 2.5 ", "25e-1", ",5"].map((text) => parseNumber(text))).toEqual([2.5, 2.5, 2.5, 0.5]);
  for (const text of ["", "abc", "1,2,3", "0x10", "Infinity", "1 00"]) expect(parseNumber(text)).toBeNaN();
  expect(parseNumber("1.000", true)).toBeNaN();
});

test("an estimate has decimals enough to check, the same at both ends, and more on request", () => {
  expect(estimateFormat([1005.1, 1049.6])(1027.28812)).toBe("1027.288");
  expect(estimateFormat([1005.1, 1049.6], 3)(1027.28812)).toBe("1027.288120");
  const intervals = [
    [999.7318, 1000.1079],
    [0.05123, 3.16299],
    [0, 0.0023456],
    [-0.0312, 0.5],
    [2.0000011, 2.0000019],
  ];
  expect(intervals.map((ends) => interval(ends))).toEqual([
    "[999.732, 1000.108]",
    "[0.0512, 3.1630]",
    "[0.000000, 0.002346]",
    "[-0.0312, 0.5000]",
    "[2.00000110, 2.00000190]",
  ]);
  expect([probability(0.05444, 0, 3), probability(0.99991, 0, 3), probability(1, 1e-5, 3)]).toEqual([
    "0.054440",
    "0.999910",
    "> 0.99999",
  ]);
});

test.each([
  ["1.200", { thousandsMark: "." }, [1.2, 1200]],
  ["1,000", { thousandsMark: "," }, [1, 1000]],
  ["1,200", { thousandsMark: "." }, [1.2]],
  ["0.125", { thousandsMark: "." }, [0.125]],
  ["1.2000", { thousandsMark: "." }, [1.2]],
  ["1.200.000", { thousandsMark: "." }, [1_200_000]],
  ["1.200", { thousandsMark: ",", whole: true }, [1200]],
  ["1.000", { thousandsMark: ",", whole: true }, [1, 1000]],
  ["3/1.52", { thousandsMark: "." }, [3 / 1.52]],
  ["3 / 1.500", { thousandsMark: "." }, [2, 0.002]],
  ["1/0", {}, []],
  ["1/2/3", {}, []],
  ["94%", {}, []],
  ...["94%", "94 %", "94", "0,94", "47/50"].map((text) => [text, { isProbability: true }, [0.94]]),
  ["1.5", { isProbability: true }, [1.5]],
])("%s in a field with %o can mean %o", (text, manner, readings) => expect(readingsOf(text, manner)).toEqual(readings));

test.each([
  [{ value: -2, min: 1e-6, max: 1e11 }, "maggiore di 0"],
  [{ value: 1e-9, min: 1e-6, max: 1e11 }, "Il minimo è 0.000001."],
  [{ value: 1e12, min: 1e-6, max: 1e11 }, "Il massimo è 100 miliardi."],
  [{ value: -1, min: 0, max: 2e6 }, "non può essere negativo"],
  [{ value: 0, min: 1, max: 16 }, "Il minimo è 1."],
  [{ value: 1.5, min: 1e-6, max: 0.999999 }, "sta tra 0 e 1"],
])("a number out of range, %o, is told only of the limit that it passed", (problem, said) =>
  expect(explain(languages.it.problems, { code: "outOfRange", field: "x", ...problem })).toContain(said),
);
