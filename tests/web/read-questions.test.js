// Where two readings are plausible the reader asks, and one of the choices leads to the right one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze } from "../../web/api/index.js";
import { readCounts } from "../../web/data/index.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/inputs/tables/${name}`, import.meta.url));
const attempt = (input, options) => readCounts(input, options).catch((error) => error);

/** Every reading that the answers to its questions lead to. */
async function readings(input, options = {}) {
  const outcome = await attempt(input, options);
  if (!(outcome instanceof Error)) return [outcome];
  expect(outcome.name).toBe("InputError");
  if (outcome.field in options) return [];
  const answers = (outcome.problem.choices ?? []).map((choice) =>
    readings(input, { ...options, [outcome.field]: choice }),
  );
  return (await Promise.all(answers)).flat();
}

async function holds(input, options, ask, right) {
  const first = await attempt(input, options);
  if (!ask) return expect(first).toMatchObject(right);
  if (ask !== "may" && ask !== "may-refuse") expect(first.name).toBe("InputError");
  if (ask === "refuse" || (ask === "may-refuse" && first instanceof Error))
    return expect(first.message).not.toMatch(/unexpectedly/);
  expect(await readings(input, options)).toContainEqual(expect.objectContaining(right));
}

test.each(JSON.parse(fixture("expected.json")).cases)("$file", ({ file, options, ask, expect: right }) =>
  holds(fixture(file), options, ask, right),
);

const y = { counts: "y" };
const grouped = { counts: "y", group: "g" };

test.each([
  [
    "Google Forms",
    '"Informazioni cronologiche","Quanti, circa?"\n"2024/03/01 10:00:00 AM CET","2"\n"2024/03/01 10:05:00 AM CET","0"',
    {},
    [2, 0],
  ],
  [
    "Qualtrics without identifiers",
    "StartDate,Progress,y\nData,Avanzamento,Quanti?\n2024-03-01,100,2\n2024-03-02,100,4",
    y,
    [2, 4],
  ],
  ["PsychoPy", "\ufeffistr.rt,y,trials.thisN,participant,\n1.25,,,p1,\n,3,0,p1,\n,1,1,p1,\n", y, [3, 1]],
  ["SPSS", "\ufeffid;y\n1;3\n2; \n3;5", {}, [3, 5]],
  ["jamovi", '"g","y"\n"a",3\n"b",\n"a",5', {}, [3, 5]],
  [
    "a tibble with spaces in its labels",
    "# A tibble: 2 × 2\n  g                y\n  <chr>        <int>\n1 ansia alta       4\n2 ansia minima    12",
    {},
    [4, 12],
  ],
  ["a sorted R table", '"g"\t"y"\n"4"\t"b"\t4\n"2"\t"a"\t0', y, [4, 0]],
  ["a year among the names", "id;y;2024\n1;3;5\n2;4;6", y, [3, 4]],
  ["a header that is repeated", "g;y\na;3\ng;y\nb;4", {}, [3, 4]],
  ["a summary beside the table", "g,y,,Totale,9\na,3,,Media,3\nb,4,,,\nc,2,,,", {}, [3, 4, 2]],
  ["a condition called totale", "g;y\nparziale;3\ntotale;3\nparziale;1\ntotale;6", {}, [3, 3, 1, 6]],
  ["a last group called media", "g;y\nbassa;1\nalta;2\nmedia;9", {}, [1, 2, 9]],
  ["a year over large counts", "comune;2024\nRoma;812\nBari;300\nPisa;40", {}, [812, 300, 40]],
  ["a subject called Massimo", "nome;y\nAda;3\nIvo;1\nMassimo;2", {}, [3, 1, 2]],
  ["a school called media", "g;y\nliceo;3\nliceo;1\nscuola media;2\nscuola media;2", {}, [3, 1, 2, 2]],
  ["an R table without quotes", "y\n1 3\n2 1\n3 4", y, [3, 1, 4]],
  ["a frame with a named index", "    y\nid   \n1   3\n2   1", {}, [3, 1]],
  [
    "a tibble with a number before its labels",
    "     id g               y\n1     7 non clinico     4\n2     9 clinico        12",
    grouped,
    [4, 12],
  ],
  ["subject numbers", "soggetto;y\n1;4\n2;0\n3;2", {}, [4, 0, 2]],
  ["a one-line list that ends in its sum", "3 9 4 1 2 19", {}, [3, 9, 4, 1, 2, 19]],
  ["rows that are chosen", "y\n1\n2\n50\n# 7", { exclude: [4] }, [1, 2]],
  ["bad values that are skipped", "y\n1\n-99\nx\n2", { badValues: "skip" }, [1, 2]],
  ["a separator that is chosen", "1,5\n2,7", { separator: ",", counts: "2" }, [5, 7]],
])("%s is read at once", (_, text, options, counts) => holds(text, options, null, { counts }));

test.each([
  ...[
    "Media errori;2",
    "Valore medio;2,1",
    "N;5",
    ";2",
    ";10\n;2",
    "Totale;10\nMedia per soggetto;2",
    "mean;2\nstd;1,58",
    "\nextraInfo\nsession;1",
  ].map((summary) => [`id;y\n1;3\n2;1\n3;4\n4;0\n5;2\n${summary}`, y, [3, 1, 4, 0, 2]]),
  ["g;y\nA;3\nA;1\nMedia;2\nB;4\nB;0\nMedia;2", {}, [3, 1, 4, 0]],
  ["y\n3\n1\n4\n0\n2\n10\n2", {}, [3, 1, 4, 0, 2]],
  ["2023;2024\n3;1\n4;0\n2;2", {}, [1, 0, 2]],
  ["caso;y\n101;3,5\n104;1,5\n107;4", {}, [101, 104, 107]],
  ["id;y;z\nS1;assente;assente\nS2;1;2\nS3;4;0", y, [1, 4]],
  ["3 1\n4 0\n2", {}, [3, 1, 4, 0, 2]],
  ["y\n1\n-99\n2", {}, [1, 2]],
  ["g;y\nA;1\n;2\nB;3\n;4\nA;5\n;7", grouped, [1, 2, 3, 4, 5, 7]],
  ["9,252", {}, [9252], [9, 252]],
  ["950\n1 200", {}, [950, 1200], [950, 1, 200]],
  ["g;y\na;4\nb;3\nTotale;7\nMedia;3,5", {}, [4, 3]],
  ["g;y\na;4\na;3\na Totale;7\nb;1\nb;1\nb Totale;2\nTotale complessivo;9", {}, [4, 3, 1, 1]],
  ["y\n1\n0\n1\n\n2", {}, [1, 0, 1], [1, 0, 1, 2]],
  ["nome;5;10;15\na;3;1;0\nb;0;2;2", { counts: "3" }, [10, 1, 2]],
  ["2024\n3\n1", {}, [3, 1], [2024, 3, 1]],
  ["Registro di marzo\nsbagli\n4\n3", {}, [4, 3]],
  ["prova;y\n1;2,5\n2;3\n3;1,5", {}, [1, 2, 3]],
  ["g;y\nA;1\n;2\nB;3\n;4", grouped, [1, 2, 3, 4], [1, 3]],
  ["g;y\nPD;1\nNA;2\nCT;3", grouped, [1, 2, 3], [1, 3]],
])("%j is asked about", async (text, options, ...each) => {
  for (const counts of each) await holds(text, options, "must", { counts });
});

test("spoilt counts are reported, and the subjects' numbers do not take their place", async () => {
  expect(await attempt("soggetto;y\n1;2,5\n2;3,5")).toMatchObject({ code: "value-fraction", row: 2 });
});

test("h:mm is an exposure in hours", async () => {
  expect((await readCounts("y;t\n3;1:30\n1;26:00:36", { exposure: "t" })).exposure).toEqual([1.5, 26.01]);
});

test.each([5, 6, 8, 12])(
  "honest samples of %i are asked about less than once in a hundred in a column, and never in a line",
  async (n) => {
    const samples = 2000;
    for (const lambda of [0.2, 0.5, 1, 2, 3, 6, 40, 1900]) {
      const { counts } = (await analyze({ data: { simulate: { n: n * samples, lambda } }, sampler: null })).sample;
      let asked = 0;
      for (let first = 0; first < counts.length; first += n) {
        const sample = [...counts.subarray(first, first + n)];
        const read = await attempt(`y\n${sample.join("\n")}`);
        asked += Number(read instanceof Error || String(read.counts) !== String(sample));
        if (first % (10 * n) === 0)
          for (const gap of [" ", ","]) expect((await readCounts(sample.join(gap))).counts).toEqual(sample);
      }
      expect(asked / samples).toBeLessThan(0.01);
    }
  },
);
