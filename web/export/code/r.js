// The analysis in base R, with no package.
import { shortSeed } from "./plan.js";
import { file, lines, list } from "./text.js";

/** @import { Sampler } from "../../api/types.js" */
/** @import { Plan } from "./plan.js" */

/** @param {Float64Array | undefined} values */
function column(values) {
  if (!values) return "rep(1, length(y))";
  if (values.length && values.length <= 1000) return `c(${list(values)})`;
  // An empty c() is NULL, and one with a million arguments takes minutes.
  return `scan(quiet = TRUE, text = "${list(values).replaceAll(",", "")}")`;
}

/** @param {Plan} plan */
const preamble = ({ words, y, exposure, frequency, dataComment, probability, question, prior, priorComment }) =>
  lines(
    `# ${words.title}
report <- function(label, ...) cat(paste0(label, ":"), format(c(...), digits = 15), fill = 200)

${dataComment("#")}
y <- ${column(y)}
exposure <- ${column(exposure)}
frequency <- ${column(frequency)}

# ${words.probability}
probability <- ${probability}`,
    question && `# ${words.question}\nthreshold <- ${question.threshold}\nfuture_exposure <- ${question.future}`,
    `
# ${priorComment}
log_prior <- function(lambda) ${prior.r}`,
  );

/** @param {Plan} plan @param {Record<string, string>} prior */
const closedForm = ({ words, question }, { shape, rate }) =>
  lines(
    `# ${words.conjugate}
shape <- ${shape} + total
rate <- ${rate} + total_exposure
log_posterior <- function(lambda) dgamma(lambda, shape = shape, rate = rate, log = TRUE)
quantile_at <- function(p) qgamma(p, shape = shape, rate = rate)
post_mean <- shape / rate
post_sd <- sqrt(shape) / rate`,
    question &&
      `rate_above <- pgamma(threshold, shape = shape, rate = rate, lower.tail = FALSE)
count_above <- pnbinom(threshold, shape, mu = post_mean * future_exposure, lower.tail = FALSE)`,
  );

/** @param {Plan} plan */
const integration = ({ words, searchRange, question }) =>
  lines(
    `# ${words.range}
ends <- log(c(${searchRange}))
for (i in 1:6) {
  u <- seq(ends[1], ends[2], length.out = 1001)
  height <- log_kernel(exp(u)) + u
  inside <- range(which(height > max(height) - 700))
  ends <- u[c(max(inside[1] - 1, 1), min(inside[2] + 1, 1001))]
}

# ${words.integrate}
area <- function(f = function(lambda) 1, from = ends[1], to = ends[2]) {
  if (to - from < 1e-12) return(0)
  integrand <- function(u) f(exp(u)) * exp(log_kernel(exp(u)) + u - max(height))
  integrate(integrand, from, to, rel.tol = 1e-8, abs.tol = 1e-300)$value
}
constant <- area()
log_posterior <- function(lambda) log_kernel(lambda) - max(height) - log(constant)
quantile_at <- function(p) exp(uniroot(function(u) area(to = u) / constant - p, ends, tol = 1e-14)$root)
post_mean <- area(identity) / constant
post_sd <- sqrt(area(function(lambda) (lambda - post_mean)^2) / constant)`,
    question &&
      `rate_above <- area(from = max(log(threshold), ends[1])) / constant
count_above <- area(function(lambda) ppois(threshold, lambda * future_exposure, lower.tail = FALSE)) / constant`,
  );

/** @param {Plan} plan */
const answers = ({ words, hdi, hasMoments, intervalLabel, question }) =>
  lines(
    hdi
      ? `# ${words.hdi}
width <- function(tail) quantile_at(tail + probability) - quantile_at(tail)
tail <- optimize(width, c(0, 1 - probability), tol = 1e-14)$minimum`
      : `# ${words.eti}\ntail <- (1 - probability) / 2`,
    `
# ${words.evidence}
log_likelihood <- sum(frequency * dpois(y, post_mean * exposure, log = TRUE))
log_evidence <- log_likelihood + log_prior(post_mean) - log_posterior(post_mean)
`,
    hasMoments
      ? `report("${words.mean}", post_mean)\nreport("${words.sd}", post_sd)`
      : `writeLines("${words.noMoments}")`,
    `report("${words.median}", quantile_at(0.5))
report("${intervalLabel}", quantile_at(tail), quantile_at(tail + probability))
report("log p(y)", log_evidence)`,
    question && `report("P(lambda > threshold)", rate_above)\nreport("P(y_new > threshold)", count_above)`,
    `curve(exp(log_posterior(x)), quantile_at(0.001), quantile_at(0.999),
      main = "${words.posterior}", xlab = "lambda", ylab = "")`,
  );

/** @param {Plan} plan */
const poissonBlocks = (plan) => [
  `# ${plan.words.sufficient}
total <- sum(frequency * y)
total_exposure <- sum(frequency * exposure)`,
  (plan.metropolis || !plan.conjugate) &&
    `# ${plan.words.kernel}
log_kernel <- function(lambda) log_prior(lambda) + dpois(total, lambda * total_exposure, log = TRUE)`,
  plan.conjugate ? closedForm(plan, plan.conjugate) : integration(plan),
  answers(plan),
];

/** @param {Plan} plan */
const negativeBinomial = ({ words }) => `# ${words.negativeBinomial}
log_kernel <- function(lambda, spread = 1) {
  log_masses <- dnbinom(y, size = 1 / spread^2, mu = lambda * exposure, log = TRUE)
  log_prior(lambda) + dexp(spread, log = TRUE) + sum(frequency * log_masses)
}`;

/** @param {Plan} plan @param {Sampler} sampler */
function metropolis({ words, poisson, searchRange }, sampler) {
  const { chains, warmup, draws, init, proposalSd } = sampler;
  const tuning = `    if (i <= ${warmup}${proposalSd ? " && j > 1" : ""}) proposal_sd[j] <- proposal_sd[j] * exp((accepted - 0.44) / sqrt(i))`;
  return lines(
    `# ${words.metropolis}
log_target <- function(u) log_kernel(exp(u[1])${poisson ? "" : ", exp(u[2])"}) + sum(u)
start <- ${init ? `log(${init})` : `optimize(function(u) log_kernel(exp(u)) + u, log(c(${searchRange})), maximum = TRUE)$maximum`}
run_chain <- function() {
  u <- ${poisson ? "start" : "c(start, log(rexp(1)))"}
  proposal_sd <- ${poisson ? (proposalSd ?? 1) : `c(${proposalSd ?? 1}, 1)`}
  kept <- matrix(0, ${draws}, length(u))
  for (i in 1:${warmup + draws}) for (j in seq_along(u)) {
    proposal <- replace(u, j, rnorm(1, u[j], proposal_sd[j]))
    accepted <- isTRUE(log(runif(1)) < log_target(proposal) - log_target(u))
    if (accepted) u <- proposal`,
    !(poisson && proposalSd) && `    # ${words.tuning}\n${tuning}`,
    `    if (i > ${warmup}) kept[i - ${warmup}, ] <- exp(u)
  }
  kept
}
set.seed(${shortSeed(sampler)})
chains <- replicate(${chains}, run_chain(), simplify = FALSE)
draws_of <- function(j) do.call(cbind, lapply(chains, function(kept) kept[, j]))
lambda <- draws_of(1)`,
    !poisson && "phi <- 1 / draws_of(2)^2",
  );
}

/** @param {Plan} plan */
const samplingAnswers = ({ words, poisson, hdi, intervalLabel, question }) =>
  lines(
    `# ${words.diagnostics}
if (length(chains) > 1) report("MCMC r_hat", sqrt(var(c(lambda)) / mean(apply(lambda, 2, var))))
report("MCMC ${words.mean}", mean(lambda))
report("MCMC ${words.sd}", sd(lambda))`,
    !poisson && `report("MCMC ${words.median} phi", median(phi))`,
    hdi
      ? `# ${words.hdi}
sorted <- sort(lambda)
span <- floor(probability * length(sorted))
first <- which.min(sorted[(span + 1):length(sorted)] - sorted[1:(length(sorted) - span)])
report("MCMC ${intervalLabel}", sorted[first], sorted[first + span])`
      : `report("MCMC ${intervalLabel}", quantile(lambda, c(1 - probability, 1 + probability) / 2))`,
    question &&
      `report("MCMC P(lambda > threshold)", mean(lambda > threshold))
report("MCMC P(y_new > threshold)", mean(${poisson ? "ppois(threshold, " : "pnbinom(threshold, phi, mu = "}lambda * future_exposure, lower.tail = FALSE)))`,
    'matplot(lambda, type = "l", lty = 1)',
  );

/** @param {Plan} plan */
export function rScript(plan) {
  // Base R has no NUTS: Metropolis stands in for it only where nothing else can answer.
  const sampler = (plan.metropolis || !plan.poisson) && plan.sampler;
  return file([
    preamble(plan),
    ...(plan.poisson ? poissonBlocks(plan) : [negativeBinomial(plan)]),
    sampler && metropolis(plan, sampler),
    sampler && samplingAnswers(plan),
  ]);
}
