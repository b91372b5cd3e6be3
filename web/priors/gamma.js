import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const gamma = {
  family: "gamma",
  parameters: ["shape", "rate"],
  around: (median) => ({ shape: 3, rate: 2.67 / median }),
  grips({ shape, rate }) {
    const [centre, width] = [shape / rate, Math.sqrt(shape) / rate];
    const stated = (/** @type {number} */ mean, /** @type {number} */ sd) => ({
      shape: (mean / sd) ** 2,
      rate: mean / sd ** 2,
    });
    return [
      { kind: "centre", at: centre, to: (lambda) => stated(lambda, width) },
      { kind: "width", at: centre + width, to: (lambda) => stated(centre, Math.max(lambda - centre, width / 4)) },
    ];
  },
  density: () => tex`p(\lambda) = \frac{b^a}{\Gamma(a)}\,\lambda^{a-1} e^{-b\lambda}`,
  conjugate: true,
  code: ({ shape, rate }) => ({
    scipy: `gamma(${shape}, scale=1 / ${rate})`,
    pymc: `Gamma("lambda", alpha=${shape}, beta=${rate})`,
    r: `dgamma(lambda, shape = ${shape}, rate = ${rate}, log = TRUE)`,
    stan: `gamma(${shape}, ${rate})`,
  }),
};
