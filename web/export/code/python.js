// The analysis in Python, as the cells that make both the script and the notebook.
import { lines, list, present } from "./text.js";

/** @import { Sampler } from "../../api/types.js" */
/** @import { Plan } from "./plan.js" */

/** Floats, since PyMC would cut integers to 32 bits. @param {Float64Array | undefined} values */
const column = (values) => (values ? `np.array([${list(values)}], dtype=float)` : "np.ones(len(y))");

/** @param {Plan} plan */
const data = ({ simulation, y, exposure, frequency, dataComment }) => `${dataComment("#")}
y = ${simulation ? `np.random.default_rng(${simulation.seed}).poisson(${simulation.lambda}, ${simulation.n})` : column(y)}
exposure = ${column(exposure)}
frequency = ${column(frequency)}`;

/** @param {Plan} plan */
const settings = ({ words, probability, question }) =>
  lines(
    `# ${words.probability}\nprobability = ${probability}`,
    question && `# ${words.question}\nthreshold = ${question.threshold}\nfuture_exposure = ${question.future}`,
  );

/** @param {Plan} plan @param {Record<string, string>} prior */
const closedForm = ({ words, question }, { shape, rate }) =>
  lines(
    `# ${words.conjugate}
shape = ${shape} + total
rate = ${rate} + total_exposure
posterior = stats.gamma(shape, scale=1 / rate)
log_posterior, quantile = posterior.logpdf, posterior.ppf
mean, sd = posterior.mean(), posterior.std()`,
    question &&
      `rate_above = posterior.sf(threshold)
count_above = stats.nbinom.sf(threshold, shape, rate / (rate + future_exposure))`,
  );

/** @param {Plan} plan */
const integration = ({ words, searchRange, question }) =>
  lines(
    `# ${words.kernel}
def log_kernel(lam):
    return prior.logpdf(lam) + stats.poisson.logpmf(total, lam * total_exposure)

# ${words.range}
ends = np.log([${searchRange}])
for _ in range(6):
    u = np.linspace(*ends, 1001)
    height = log_kernel(np.exp(u)) + u
    inside = np.flatnonzero(height > height.max() - 700)
    ends = u[np.clip([inside[0] - 1, inside[-1] + 1], 0, 1000)]

# ${words.integrate}
u, step = np.linspace(*ends, 1_000_001, retstep=True)
grid = np.exp(u[1:] - step / 2)
log_areas = log_kernel(grid) + np.log(grid * step)
log_constant = special.logsumexp(log_areas)
weights = special.softmax(log_areas)
cumulative = np.append(0, weights.cumsum())

def log_posterior(lam):
    return log_kernel(lam) - log_constant

def quantile(p):
    return np.exp(np.interp(p, cumulative, u))

mean = weights @ grid
sd = np.sqrt(weights @ (grid - mean) ** 2)`,
    question &&
      `rate_above = weights @ np.clip((np.exp(u[1:]) - threshold) / (grid * step), 0, 1)
count_above = weights @ stats.poisson.sf(threshold, grid * future_exposure)`,
  );

/** @param {Plan} plan */
const answers = ({ words, hdi, hasMoments, intervalLabel, question }) =>
  lines(
    hdi
      ? `# ${words.hdi}
def width(tail):
    return quantile(tail + probability) - quantile(tail)

tail = optimize.minimize_scalar(width, bounds=(0, 1 - probability), options={"xatol": 1e-14}).x`
      : `# ${words.eti}\ntail = (1 - probability) / 2`,
    `
# ${words.evidence}
log_likelihood = frequency @ stats.poisson.logpmf(y, mean * exposure)
log_evidence = log_likelihood + prior.logpdf(mean) - log_posterior(mean)
`,
    hasMoments ? `print("${words.mean}:", mean)\nprint("${words.sd}:", sd)` : `print("${words.noMoments}")`,
    `print("${words.median}:", quantile(0.5))
print("${intervalLabel}:", quantile(tail), quantile(tail + probability))
print("log p(y):", log_evidence)`,
    question && `print("P(lambda > threshold):", rate_above)\nprint("P(y_new > threshold):", count_above)`,
  );

/** @param {Plan} plan */
const figure = ({ words }) => `x = np.linspace(quantile(0.001), quantile(0.999), 500)
plt.plot(x, np.exp(log_posterior(x)))
plt.title("${words.posterior}")
plt.xlabel("lambda")`;

/** @param {Plan} plan @param {Sampler} sampler */
function stepMethod({ poisson, metropolis, targetAccept }, { init, proposalSd, warmup }) {
  if (!metropolis) return `target_accept=${targetAccept}${init ? ', init="adapt_diag"' : ""}`;
  // pm.sample turns tuning back on, so a fixed width needs an interval that outlasts the warm-up.
  const fixed = proposalSd ? `, scaling=${proposalSd}, tune_interval=${warmup + 1}` : "";
  return `step=[pm.Metropolis([lam]${fixed})${poisson ? "" : ", pm.Metropolis([spread])"}]`;
}

/** @param {Plan} plan @param {Sampler} sampler */
function sampling(plan, sampler) {
  const { words, poisson } = plan;
  const start = sampler.init ?? (poisson && "mean");
  return lines(
    `# ${words.mcmc}
with pm.Model():
    lam = pm.${plan.prior.pymc}`,
    poisson
      ? `    pm.Poisson("total", mu=lam * total_exposure, observed=total)`
      : `    # ${words.negativeBinomial}
    spread = pm.Exponential("spread", 1.0)
    phi = pm.Deterministic("phi", 1 / spread**2)
    counts = pm.NegativeBinomial.dist(mu=lam * exposure, alpha=phi)
    pm.Potential("y", (frequency * pm.logp(counts, y)).sum())`,
    `    idata = pm.sample(
        chains=${sampler.chains}, tune=${sampler.warmup}, draws=${sampler.draws}, random_seed=${sampler.seed}, cores=1,
        ${stepMethod(plan, sampler)},${start ? ` initvals={"lambda": ${start}},` : ""}
    )`,
  );
}

/** @param {Plan} plan */
const samplingAnswers = ({ words, poisson, hdi, intervalLabel, question }) =>
  lines(
    `# ${words.diagnostics}
names = ["lambda"${poisson ? "" : ', "phi"'}]
print(az.summary(idata, var_names=names, hdi_prob=probability, round_to="none").to_string(float_format="%.10g"))
draws = idata.posterior["lambda"].values.ravel()`,
    !hdi && `print("MCMC ${intervalLabel}:", *np.quantile(draws, [(1 - probability) / 2, (1 + probability) / 2]))`,
    question &&
      `${
        poisson
          ? "y_new = stats.poisson(draws * future_exposure)"
          : `phi = idata.posterior["phi"].values.ravel()
y_new = stats.nbinom(phi, phi / (phi + draws * future_exposure))`
      }
print("MCMC P(lambda > threshold):", np.mean(draws > threshold))
print("MCMC P(y_new > threshold):", np.mean(y_new.sf(threshold)))`,
    `az.plot_trace(idata, var_names=names, combined=True)
az.plot_rank(idata, var_names=names, kind="vlines")`,
  );

/** @param {Plan} plan */
const poissonCells = (plan) => [
  `# ${plan.words.sufficient}
total = frequency @ y
total_exposure = frequency @ exposure

# ${plan.priorComment}
prior = stats.${plan.prior.scipy}`,
  plan.conjugate ? closedForm(plan, plan.conjugate) : integration(plan),
  answers(plan),
  figure(plan),
];

/** @param {Plan} plan */
export function pythonCells(plan) {
  const { words, sampler, poisson, conjugate, hdi } = plan;
  const scipy = present([poisson && hdi && "optimize", poisson && !conjugate && "special", "stats"]);
  return present([
    lines(
      `# ${words.title}`,
      `# pip install scipy matplotlib${sampler ? ' "pymc<6" "arviz<1"' : ""}`,
      "import matplotlib.pyplot as plt\nimport numpy as np",
      `from scipy import ${scipy.join(", ")}`,
      sampler && "import arviz as az\nimport pymc as pm",
    ),
    data(plan),
    settings(plan),
    ...(poisson ? poissonCells(plan) : []),
    sampler && sampling(plan, sampler),
    sampler && samplingAnswers(plan),
    "plt.show()",
  ]);
}
