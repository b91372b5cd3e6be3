// Turns the WebAssembly core and the mathematical font into modules, so that the bundles need fetch nothing.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";
import { fingerprint, once, root } from "./shell.js";

const folder = join(root, "build/generated");

/**
 * @param {string} name
 * @param {string[]} sources
 * @param {() => Buffer | Promise<Buffer>} make
 */
function pack(name, sources, make) {
  return once(join(folder, `.${name}`), fingerprint([...sources, fileURLToPath(import.meta.url)]), async () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.js`), `export default "${(await make()).toString("base64")}";\n`);
    writeFileSync(join(folder, `${name}.d.ts`), "declare const base64: string;\nexport default base64;\n");
  });
}

/** @param {string} first @param {string} last */
function characters(first, last) {
  const [from, to] = [first, last].map((character) => character.codePointAt(0) ?? 0);
  return Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i)).join("");
}

export const mathCharacters = `${characters(" ", "~")}${characters("𝐴", "𝑧")}ℎ𝛼𝜆𝜇𝜋𝜎𝜙Γλμπσϕ∑∏∫∝∼∣⋅×−≈≤≥∞√…‾¯ˉ˜\u0303\u0304\u00a0`;

export async function packAssets() {
  const wasm = join(root, "build/wasm/core.wasm");
  await pack("wasm", [wasm], () => gzipSync(readFileSync(wasm), { level: 9 }));
  const font = join(root, "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2");
  await pack("font", [font], () => subsetFont(readFileSync(font), mathCharacters, { targetFormat: "woff2" }));
}
