// Compiles tex`...` templates to Lit templates of MathML, so that Temml never reaches the browser.
import temml from "temml";

/** @param {string} source */
function toMathML(source) {
  /** @type {string[]} */
  const numbers = [];
  const marked = source.replace(/\$\{([^{}]+)\}/g, (_, number) => `{\\text{@${numbers.push(number) - 1}@}}`);
  return (
    temml
      .renderToString(`\\displaystyle ${marked}`, { throwOnError: true, wrap: "none" })
      // A strict content security policy forbids style attributes, and Temml's classes need its style sheet.
      .replace(/ (style|class)="[^"]*"/g, "")
      .replace(/<mtext>@(\d+)@<\/mtext>/g, (_, index) => `<mrow>\${mathNumber(${numbers[Number(index)]})}</mrow>`)
  );
}

const template = /\btex`([^`]+)`/g;

/** A browser shows a lone letter as the mathematical italic, which is another character. @param {string} letter */
function italic(letter) {
  const code = letter.codePointAt(0) ?? 0;
  if (letter === "h") return "ℎ";
  if (/[A-Z]/.test(letter)) return String.fromCodePoint(code + 0x1d434 - 0x41);
  if (/[a-z]/.test(letter)) return String.fromCodePoint(code + 0x1d44e - 0x61);
  return /[α-ω]/.test(letter) ? String.fromCodePoint(code + 0x1d6fc - 0x3b1) : letter;
}

/** Every character that the formulas in `code` show. @param {string} code */
export const charactersInFormulas = (code) =>
  Array.from(code.matchAll(template), ([, source]) =>
    toMathML(source)
      .replace(/<mi>(.)<\/mi>/gu, (_, letter) => italic(letter))
      .replace(/<[^>]+>|\$\{[^}]+\}/g, ""),
  ).join("");

/** @type {import("vite").Plugin} */
export const texPlugin = {
  name: "tex",
  transform(code, id) {
    const declaration = /import \{ tex \} from "([^"]+)tex\.js";/;
    if (id.includes("node_modules") || !declaration.test(code)) return null;
    return code
      .replace(declaration, 'import { html as tex } from "lit"; import { mathNumber } from "$1math-number.js";')
      .replace(template, (_, source) => `tex\`${toMathML(source)}\``);
  },
};
