import { tex } from "../element/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const uniform = {
  family: "uniform",
  parameters: ["lower", "upper"],
  around: (median) => ({ lower: 0, upper: 2 * median }),
  density: () => tex`p(\lambda) = \frac{1}{U - L}, \quad L \le \lambda \le U`,
};
