// Writes dist/ from web/ and the built core.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { build } from "vite";
import { pageHtml } from "../web/share/page-html.js";
import { noticesFor } from "./notices.js";
import { root, run } from "./shell.js";
import { texPlugin } from "./tex-plugin.js";

const dist = join(root, "dist");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const browsers = ["chrome111", "firefox113", "safari16.4"];

/** Lit keeps its versions and its decorators' metadata in globals, and an embedded script must add none. @type {import("vite").Plugin} */
const noLitGlobals = {
  name: "no-lit-globals",
  transform(code, id) {
    if (!/node_modules\/(@lit|lit)/.test(id)) return null;
    return code
      .replace(/\(\w+\.\w+Versions\s*\?\?=\s*\[\]\)/g, "[]")
      .replace(
        /Symbol\.metadata\s*\?\?=\s*Symbol\("metadata"\),\s*\w+\.litPropertyMetadata\s*\?\?=\s*new WeakMap/,
        "const litPropertyMetadata = new WeakMap",
      );
  },
};

/** Each file of English next to its Italian, whose keys gzip then finds again. @type {import("vite").Plugin} */
const languagesInPairs = {
  name: "languages-in-pairs",
  transform(code, id) {
    if (!id.endsWith("web/i18n/index.js")) return null;
    const topics = readdirSync(join(root, "web/i18n/it"))
      .filter((name) => name !== "index.js")
      .sort();
    return topics.map((name) => `import "./it/${name}"; import "./en/${name}";`).join("") + code;
  },
};

/** Workers post problems as data, so they need carry no words. @type {import("vite").Plugin} */
const noMessages = {
  name: "no-messages",
  load: (id) => (id.endsWith("web/api/message.js") ? "export const messageOf = ({ code }) => code;" : null),
};

/**
 * @param {string} entry
 * @param {"iife" | "es"} format
 * @returns {Promise<{ code: string, modules: Set<string> }>}
 */
async function bundle(entry, format) {
  /** @type {Set<string>} */
  const modules = new Set();
  /** @returns {import("vite").Plugin} */
  const listModules = () => ({
    name: "list-modules",
    renderChunk(_, chunk) {
      for (const [id, { renderedLength }] of Object.entries(chunk.modules)) if (renderedLength > 0) modules.add(id);
    },
  });
  const output = /** @type {const} */ ({ minify: true, comments: false });
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [texPlugin, noLitGlobals, languagesInPairs, listModules()],
    // Whatever NODE_ENV says.
    resolve: {
      conditions: ["module", "browser", "production"],
      // Browsers decode Windows-1252 rightly themselves; Node 20 does not.
      alias: format === "iife" ? { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" } : {},
    },
    define: { POISSON_LAB_VERSION: JSON.stringify(version) },
    // A module worker made from a Blob fails when the page is opened from disk.
    worker: { format: "iife", plugins: () => [noMessages, listModules()], rolldownOptions: { output } },
    build: {
      write: false,
      target: browsers,
      lib: { entry: join(root, entry), formats: [format], name: "unused" },
      rolldownOptions: { output },
    },
  });
  const [{ output: chunks }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
  // Tools that guess a file's format take this line, from a worker of Papa Parse's that we never start, for CommonJS.
  return { code: chunks[0].code.replaceAll("global.IS_PAPA_WORKER", "(global).IS_PAPA_WORKER"), modules };
}

/** Pure ASCII, so that a host's wrong or missing charset cannot garble it. @param {string} code */
const asAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function elementScript() {
  const { code, modules } = await bundle("web/element/define.js", "iife");
  const notices = noticesFor([...modules, join(root, "node_modules/@fontsource/stix-two-math")]);
  // As a named function the script can print itself, which is how the page saves a copy with no network.
  const script = `(function poissonLabBundle(){/*!\n${notices}\n*/\n${asAscii(code)}})();\n`;
  return script.replace(/<(?=\/?script|!--)/gi, "\\x3c");
}

/** What `quarto add` takes. @param {string} script */
function quartoExtension(script) {
  const source = (/** @type {string} */ name) => readFileSync(join(root, "web/quarto", name), "utf8");
  const files = {
    "_extension.yml": `${source("_extension.yml")}version: ${version}\n`,
    "shortcodes.lua": source("shortcodes.lua"),
    "poisson-lab.js": script,
  };
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`_extensions/poisson-lab/${name}`, Buffer.from(text)]),
    ),
  );
}

function writeTypes() {
  const types = join(dist, "types");
  const flags =
    "--ignoreConfig --declaration --emitDeclarationOnly --allowJs --strict --skipLibCheck --module esnext --moduleResolution bundler --target es2023";
  run(join(root, "node_modules/.bin/tsc"), [
    ...flags.split(" "),
    "--rootDir",
    ".",
    "--outDir",
    types,
    "web/api/index.js",
  ]);
  for (const file of ["build/wasm/core.d.ts", "web/api/element.d.ts"]) cpSync(join(root, file), join(types, file));
}

export async function writeDist() {
  const script = await elementScript();
  const api = await bundle("web/api/index.js", "es");
  const files = {
    "poisson-lab.js": script,
    "poisson-lab.html": pageHtml({ source: script }),
    "index.html": pageHtml({ src: "poisson-lab.js" }),
    "service-worker.js": readFileSync(join(root, "web/share/service-worker.js"), "utf8"),
    "poisson-lab-widget.js": script + readFileSync(join(root, "web/share/widget.js"), "utf8"),
    "poisson-lab-quarto.zip": quartoExtension(script),
    "api.js": `/*!\n${noticesFor(api.modules)}\n*/\n${api.code}`,
  };
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dist, name), content);
  writeTypes();
  console.log(
    `Wrote dist/. The single file is ${Math.round(gzipSync(files["poisson-lab.html"]).length / 1000)} kB gzipped.`,
  );
}
