// The Poisson posterior in R, without a sampler.
import { lines } from "../i18n/script-text.js";

/** @import { Plan } from "./index.js" */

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
export const solveInR = (plan) => ({
  kernel: [
    `# ${plan.words.sufficient}
total <- sum(frequency * y)
total_exposure <- sum(frequency * exposure)`,
    (plan.metropolis || !plan.conjugate) &&
      `# ${plan.words.kernel}
log_kernel <- function(lambda) log_prior(lambda) + dpois(total, lambda * total_exposure, log = TRUE)`,
  ],
  answers: [plan.conjugate ? closedForm(plan, plan.conjugate) : integration(plan), answers(plan)],
});
