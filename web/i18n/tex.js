/**
 * TeX, which the build turns into MathML (scripts/tex-plugin.js). Each `${...}` is a number, already formatted.
 * @type {(source: TemplateStringsArray, ...numbers: Array<string | number>) => import("lit").TemplateResult}
 */
export const tex = () => {
  throw new Error("tex`...` must be compiled by the build");
};
