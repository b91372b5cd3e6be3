import { tex } from "../i18n/tex.js";

/** @type {import("./index.js").PriorFamily} */
export const halfCauchy = {
  family: "half-cauchy",
  parameters: ["scale"],
  around: (median) => ({ scale: median }),
  grips: ({ scale }) => [{ kind: "width", at: scale, to: (lambda) => ({ scale: lambda }) }],
  density: () => tex`p(\lambda) = \frac{2}{\pi s}\,\frac{1}{1 + (\lambda / s)^2}`,
  lacksMoments: true,
  code: ({ scale }) => ({
    scipy: `halfcauchy(scale=${scale})`,
    pymc: `HalfCauchy("lambda", beta=${scale})`,
    r: `log(2) + dcauchy(lambda, 0, ${scale}, log = TRUE)`,
    stan: `cauchy(0, ${scale})`,
  }),
};
