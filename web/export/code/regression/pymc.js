import { lines } from "../../../i18n/script-text.js";
import { literal, shortSeed } from "../plan.js";
import { column } from "../python.js";
import { factorColumns, linearTerms } from "./plan.js";

/** @param {import("./plan.js").Plan} plan */
export function pymcCells(plan) {
  const { words, spec, terms, uncentred, people, has, likelihood, sampler } = plan;
  const b = (/** @type {number} */ k) => `b${k}`;
  const scales = [people && '"participantSd"', likelihood.noise && '"inverseSqrtPhi"'].filter(Boolean);
  const counts = `${has.exposure ? "exposure * " : ""}pm.math.exp(log_rate)`;
  return [
    `# ${words.regressionTitle}\n# pip install pymc arviz\nimport arviz as az\nimport numpy as np\nimport pymc as pm`,
    lines(
      ...plan.columns.map(({ name, values }) => `${name} = ${column(values)}`),
      ...factorColumns(plan).map(({ name, label, values }) => `# ${literal(label)}\n${name} = ${column(values)}`),
    ),
    [
      `with pm.Model(coords={"name": [${terms.map(({ name }) => literal(name)).join(", ")}]}):`,
      `# ${words.centring}`,
      ...terms.map(
        ({ normal, isUncentred }, k) =>
          `${b(k)} = ${isUncentred ? `pm.Flat("${b(k)}")` : `pm.Normal("${b(k)}", ${normal.join(", ")})`}`,
      ),
      `# ${words.uncentring}`,
      `beta = pm.Deterministic("beta", pm.math.stack([${terms.map((_, k) => uncentred(k, b)).join(", ")}]), dims="name")`,
      ...terms.map(
        ({ normal, isUncentred }, k) =>
          isUncentred && `pm.Potential("prior${k}", pm.logp(pm.Normal.dist(${normal.join(", ")}), beta[${k}]))`,
      ),
      `log_rate = ${linearTerms(plan, b, "*").join(" + ")}`,
      people &&
        `log_rate += pm.Exponential("participantSd", 1.0) * pm.Normal("z", shape=${people})[participant.astype(int) - 1]`,
      likelihood.noise?.pymc,
      has.frequency
        ? `pm.Potential("y", (frequency * pm.logp(pm.${likelihood.pymc}.dist(${likelihood.pymcArguments(counts)}), y)).sum())`
        : `pm.${likelihood.pymc}("y", ${likelihood.pymcArguments(counts)}, observed=y)`,
      `idata = pm.sample(${sampler.draws}, tune=${sampler.warmup}, chains=${sampler.chains}, target_accept=${plan.targetAccept}, init="adapt_diag", random_seed=${shortSeed(sampler)})`,
    ]
      .filter(Boolean)
      .join("\n    "),
    `# ${words.diagnostics}
names = ["beta", ${scales.join(", ")}]
print(az.summary(idata, var_names=names, round_to=6).to_string())
# ${words.eti}
for name in names:
    print(idata.posterior[name].quantile([(1 - ${spec.probability}) / 2, 0.5, (1 + ${spec.probability}) / 2], dim=("chain", "draw")).to_pandas().T)`,
  ];
}
