import { expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { hostTools, output, setupTime } from "../support/tools.js";

test("actionlint finds nothing in the GitHub Pages workflow", { timeout: setupTime }, async () => {
  const { env } = await hostTools("sites");
  expect(await output(["actionlint", ".github/workflows/pages.yml"], root, env)).toBe("");
});
