// Lists as people type them and programs print them: in the box, a file or an attribute.

const tokens = {
  commasSeparate: /\n|[,;\t]|[^\s,;]+/g,
  commasInNumbers: /\n|[,;\t]|[^\s,;]+(?:,\d[^\s,;]*){0,6}/g,
};

/** In "1,5 2,5" something else separates the values, and in "1,000" nobody would write a value as 000. @param {string} text */
export const hasCommasInNumbers = (text) =>
  /\d,0\d\d/.test(text) || (/\d,?[ ;\t]+\d/.test(text) && !/\d,\d{1,2},\d|\d\.\d{1,2},\d/.test(text));

/**
 * Visits each item with its line, from 0. Between two like separators on a line there is an empty one.
 * @param {string} text
 * @param {boolean} commasInNumbers
 * @param {(item: string, line: number) => void} visit
 */
export function eachItem(text, commasInNumbers, visit) {
  let [line, lineOfLast, empty, separator] = [0, -1, 0, ""];
  for (const [token] of text.matchAll(commasInNumbers ? tokens.commasInNumbers : tokens.commasSeparate)) {
    if (token === "\n") line++;
    else if (token === "," || token === ";" || token === "\t") {
      if (token === separator) empty++;
      separator = token;
    } else {
      for (; lineOfLast === line && empty > 0; empty--) visit("", line);
      visit(token, line);
      lineOfLast = line;
      empty = 0;
      separator = "";
    }
  }
}
