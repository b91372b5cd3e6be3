import { expect, test } from "vitest";
import { fromLog, interval, parseNumber, plain, probability, significant } from "../../web/i18n/format.js";
import { languages } from "../../web/i18n/index.js";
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
    ["2.4e-34", "0.054", "0.188", "< 1e-300", "> 0.999"],
  );
  expect(probability(0, 1 / 4000)).toBe("< 0.00025");
  expect([significant(6.136e-11, 2), significant(2000), significant(123456.7), plain(2000)]).toEqual([
    "6.1e-11",
    "2000",
    "123457",
    "2000",
  ]);
  expect(interval([999.7318, 1000.1079])).toBe("[999.732, 1000.11]");
  expect([fromLog(-171.85528810970007), fromLog(-1709.3743013692203, 3)]).toEqual(["2.3131e-75", "4.25e-743"]);
});

test("a number field takes a decimal comma, and nothing that is not a number", () => {
  expect(["2,5", " 2.5 ", "25e-1", ",5"].map((text) => parseNumber(text))).toEqual([2.5, 2.5, 2.5, 0.5]);
  for (const text of ["", "abc", "1,2,3", "0x10", "Infinity", "1 000"]) expect(parseNumber(text)).toBeNaN();
  expect(parseNumber("1.000", true)).toBeNaN();
});
