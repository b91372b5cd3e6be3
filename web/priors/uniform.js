import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const uniform = {
  family: "uniform",
  parameters: ["lower", "upper"],
  around: (median) => ({ lower: 0, upper: 2 * median }),
  grips({ lower, upper }) {
    const [centre, half] = [(lower + upper) / 2, (upper - lower) / 2];
    const about = (/** @type {number} */ middle, /** @type {number} */ reach) => ({
      lower: Math.max(middle - reach, 0),
      upper: middle + reach,
    });
    return [
      { kind: "centre", at: centre, to: (lambda) => about(lambda, half) },
      { kind: "width", at: upper, to: (lambda) => about(centre, Math.max(lambda - centre, half / 4)) },
    ];
  },
  density: () => tex`p(\lambda) = \frac{1}{U - L}, \quad L \le \lambda \le U`,
  bounds: ({ lower, upper }) => [lower, upper],
  code: ({ lower, upper }) => ({
    scipy: `uniform(${lower}, ${upper} - ${lower})`,
    pymc: `Uniform("lambda", lower=${lower}, upper=${upper})`,
    r: `dunif(lambda, ${lower}, ${upper}, log = TRUE)`,
    stan: `uniform(${lower}, ${upper})`,
  }),
};
