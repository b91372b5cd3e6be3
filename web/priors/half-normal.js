import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const halfNormal = {
  family: "half-normal",
  parameters: ["sigma"],
  around: (median) => ({ sigma: 1.5 * median }),
  grips: ({ sigma }) => [{ kind: "width", at: sigma, to: (lambda) => ({ sigma: lambda }) }],
  density: () => tex`p(\lambda) = \frac{2}{\sigma\sqrt{2\pi}}\, e^{-\lambda^2 / 2\sigma^2}`,
  code: ({ sigma }) => ({
    scipy: `halfnorm(scale=${sigma})`,
    pymc: `HalfNormal("lambda", sigma=${sigma})`,
    r: `log(2) + dnorm(lambda, 0, ${sigma}, log = TRUE)`,
    stan: `normal(0, ${sigma})`,
  }),
};
