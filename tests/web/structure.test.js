// Rules about who may know what, which no compiler checks.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, root } from "../../scripts/shell.js";
import { analyze } from "../../web/api/index.js";
import { likelihoods, parametersOf } from "../../web/likelihoods/index.js";

const sources = (folder) => filesUnder(folder).map((file) => [relative(root, file), readFileSync(file, "utf8")]);

/** The imports that do not lead to an earlier layer. Files at the top of `top` are the layer ".". */
function importsUpwards(top, layers, imported, placed = (path) => path) {
  const layerOf = (path) => layers.indexOf(dirname(relative(top, placed(path))).split("/")[0]);
  return sources(top).flatMap(([path, text]) =>
    imported(path, text)
      .filter((target) => target.startsWith(top) && (layerOf(target) > layerOf(path) || layerOf(target) < 0))
      .map((target) => `${path} -> ${target}`),
  );
}

test("the core's folders are layers, and models and samplers do not know each other", () => {
  const included = (_, text) => Array.from(text.matchAll(/#include "(.+\/.+)"/g), ([, path]) => join("cpp", path));
  const below = ["math", "spec", "random"];
  const above = ["diagnostics", "posterior", "checks", "likelihoods", "regression", "views", "."];
  expect(importsUpwards("cpp", [...below, "model", "mcmc", ...above], included)).toEqual([]);
  expect(importsUpwards("cpp", [...below, "mcmc", "model", ...above], included)).toEqual([]);
});

test("the page's folders are layers", () => {
  const imported = (path, text) =>
    Array.from(text.matchAll(/^(?:import|export|\}) .*from "(\.[^"?]+)/gm), ([, target]) =>
      join(dirname(path), target),
    );
  const layers = [
    "i18n",
    ".",
    "priors",
    "likelihoods",
    "api",
    "engine",
    "state",
    "plot",
    "export",
    "share",
    "controls",
    "exercises",
    "figures",
    "display",
    "sections",
    "screens",
    "element",
  ];
  // The reader is part of the package, and shares its errors.
  const asPackage = (path) => path.replace("web/data/", "web/api/");
  expect(importsUpwards("web", layers, imported, asPackage)).toEqual([]);
});

test("the page lists the core's likelihoods, each with its parameters", async () => {
  const { problem } = await analyze({ likelihood: "" }).catch((error) => error);
  expect(likelihoods.map(({ name }) => name)).toEqual(problem.choices);
  for (const likelihood of problem.choices) {
    const found = Object.entries((await analyze({ likelihood, sampler: null })).quadrature.parameters).filter(
      ([, known]) => known,
    );
    expect(parametersOf({ likelihood })).toMatchObject(found.map(([name, { hasMoments }]) => ({ name, hasMoments })));
  }
});

test("nothing else asks which likelihood it has", () => {
  const asking = [...sources("cpp"), ...sources("web")].filter(
    ([path, text]) =>
      !/likelihoods\/|i18n\/|negative_binomial/.test(path) &&
      /likelihood [!=]== "|"negative-binomial"[,;)]|[."]phi\b/.test(text.replace(/^ *(\/\/|\*).*/gm, "")),
  );
  expect(asking.map(([path]) => path)).toEqual([]);
});
