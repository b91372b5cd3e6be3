import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const lognormal = {
  family: "lognormal",
  parameters: ["mu", "sigma"],
  around: (median) => ({ mu: Math.log(median), sigma: 0.75 }),
  grips: ({ mu, sigma }) => [
    { kind: "centre", at: Math.exp(mu), to: (lambda) => ({ mu: Math.log(lambda), sigma }) },
    {
      kind: "width",
      at: Math.exp(mu + sigma),
      to: (lambda) => ({ mu, sigma: Math.max(Math.log(lambda) - mu, sigma / 4) }),
    },
  ],
  density: () => tex`p(\lambda) = \frac{1}{\lambda\sigma\sqrt{2\pi}}\, e^{-(\log\lambda - \mu)^2 / 2\sigma^2}`,
  code: ({ mu, sigma }) => ({
    scipy: `lognorm(${sigma}, scale=np.exp(${mu}))`,
    pymc: `LogNormal("lambda", mu=${mu}, sigma=${sigma})`,
    r: `dlnorm(lambda, ${mu}, ${sigma}, log = TRUE)`,
    stan: `lognormal(${mu}, ${sigma})`,
  }),
};
