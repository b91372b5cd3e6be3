// The Poisson posterior in Python, without a sampler.
import { lines, present } from "../i18n/script-text.js";

/** @import { Plan } from "./index.js" */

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

/** @param {Plan} plan */
export const solveInPython = (plan) => ({
  scipy: present([plan.hdi && "optimize", !plan.conjugate && "special"]),
  cells: [
    `# ${plan.words.sufficient}
total = frequency @ y
total_exposure = frequency @ exposure

# ${plan.priorComment}
prior = stats.${plan.prior.scipy}`,
    plan.conjugate ? closedForm(plan, plan.conjugate) : integration(plan),
    answers(plan),
    figure(plan),
  ],
});
