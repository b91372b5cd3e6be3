import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const lognormal = {
  family: "lognormal",
  parameters: ["mu", "sigma"],
  around: (median) => ({ mu: Math.log(median), sigma: 0.75 }),
  density: () => tex`p(\lambda) = \frac{1}{\lambda\sigma\sqrt{2\pi}}\, e^{-(\log\lambda - \mu)^2 / 2\sigma^2}`,
  code: ({ mu, sigma }) => ({
    scipy: `lognorm(${sigma}, scale=np.exp(${mu}))`,
    pymc: `LogNormal("lambda", mu=${mu}, sigma=${sigma})`,
    r: `dlnorm(lambda, ${mu}, ${sigma}, log = TRUE)`,
    stan: `lognormal(${mu}, ${sigma})`,
  }),
};
