// The whole page and its script as files, for the build and for the page when it saves itself.
import { browserList } from "../i18n/browsers.js";

/** @typedef {{ main: string, workers: typeof poissonLabWorkers }} Program The text of a function, and its argument. */

export const savedDocumentId = "poisson-lab-document";

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path stroke="#0072b2" stroke-width="3" d="M2 15V8m4 7V1m4 14V5m4 10v-4"/></svg>`;

// Built from pieces, because this text is itself inside a script element in the single file.
const script = (/** @type {string} */ attributes, content = "") => `\x3cscript${attributes}>${content}\x3c/script>`;

/** @param {string} type @param {string} id @param {string} text */
const data = (type, id, text) => script(` type="${type}" id="${id}"`, text);

/**
 * As data, the workers' texts need not be compiled. The rest is compiled in one task, as the inner brackets ask, and run in the next.
 * @param {Program} program
 */
function inline({ main, workers }) {
  const texts = Object.entries(workers).map(([name, text]) => data("text/plain", `${name}-worker`, text));
  const fields = Object.keys(workers).map((name) => `${name}:document.getElementById("${name}-worker").text`);
  return texts.join("") + script("", `setTimeout((${main}),0,{${fields}});`);
}

/** As dist/poisson-lab.js has it. @param {Program} program */
export const scriptText = ({ main, workers }) => `(${main})(${JSON.stringify(workers)});\n`;

/** @param {{ lang?: string, json?: string } & ({ program: Program } | { src: string })} options */
export function pageHtml(options) {
  const { lang = "it", json } = options;
  const saved = json ? data("application/json", savedDocumentId, json.replaceAll("<", "\\u003c")) : "";
  return `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Poisson Lab</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>
html { --poisson-lab-ground: #fffefb; background: var(--poisson-lab-ground); color: #1f1d1a; }
body { margin: 0 auto 3rem; padding: 0 .75rem; max-width: 84rem; font: 1.0625rem/1.55 Charter, "Bitstream Charter", "Iowan Old Style", "Sitka Text", Cambria, "Noto Serif", Georgia, serif; }
poisson-lab > p { animation: still-loading 0s 3s backwards; }
@keyframes still-loading { from { visibility: hidden; } }
@media screen and (prefers-color-scheme: dark) { html { --poisson-lab-ground: #17181b; color: #e6e3dd; } }
</style>
</head>
<body>
<poisson-lab page${"src" in options ? ' offline-worker="service-worker.js"' : ""}><p lang="it">Poisson Lab richiede JavaScript e un browser recente: ${browserList} o versioni successive.</p><p lang="en">Poisson Lab needs JavaScript and a recent browser: ${browserList} or later.</p></poisson-lab>
${saved}
${"src" in options ? script(` defer src="${options.src}"`) : inline(options.program)}
</body>
</html>
`;
}
