import { readFileSync } from "node:fs";
import { expect } from "vitest";

export const casesOf = (name) => JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url))).cases;

/** Every number in `expected`, however nested, to within `allowed(value, key)`. */
export function expectNear(found, expected, allowed, key = "") {
  if (expected === null) expect(found, key).toBeNull();
  else if (typeof expected === "number") {
    expect(found, key).toBeTypeOf("number");
    expect(Math.abs(found - expected), `${key}: ${found} against ${expected}`).toBeLessThanOrEqual(
      allowed(expected, key),
    );
  } else {
    for (const [name, value] of Object.entries(expected))
      expectNear(found[name], value, allowed, Array.isArray(expected) ? key : name);
  }
}

export const relative = (tolerance) => (value) => tolerance * Math.abs(value);

/** Locations in posterior sd, the evidence absolutely and probabilities relatively. */
export const inSd =
  (sd, tolerance = 1e-6) =>
  (value, key) =>
    tolerance * ({ logEvidence: 1, probabilityAbove: value }[key] ?? sd);
