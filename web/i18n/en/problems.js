/** @type {import("../explain.js").Messages} */
export const problems = {
  internal: () => "The calculation failed unexpectedly.",
};
