import { tex } from "../element/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const halfCauchy = {
  family: "half-cauchy",
  parameters: ["scale"],
  around: (median) => ({ scale: median }),
  density: () => tex`p(\lambda) = \frac{2}{\pi s}\,\frac{1}{1 + (\lambda / s)^2}`,
};
