/** @type {typeof import("../it/exercises.js").exercises} */
export const exercises = {
  list: "The exercises",
  intro: "Solved: {solved} of {all}. Give at least three significant digits, or a fraction.",
  solved: "solved",
  check: "Check",
  solution: "Solution",
  open: "Open in the analysis",
  openChains: "Try tuning these chains",
  answerAll: "The solution appears once you have tried every answer.",
  following: "Next exercise",
  fresh: "New numbers",
  seed: "Seed",
  cases: "Cases with published data",
  series: {
    update: {
      title: "Update a Gamma",
      story:
        "A psychologist counts the intrusive thoughts that a patient notes each day. From their interviews she has an idea of the rate λ: a Gamma with shape {shape} and rate {rate}. Over {n} days the diary has {counts}. Find the posterior.",
      event: "intrusive thoughts",
      unit: "day",
    },
    stating: {
      title: "From a mean and standard deviation to a Gamma",
      story:
        "A support teacher thinks that a pupil leaves his desk {mean} times a morning on average, but is not sure: his uncertainty about that rate has a standard deviation of {sd}. Which Gamma says what he believes?",
      event: "times out of seat",
      unit: "morning",
    },
    exposure: {
      title: "A rate with exposure",
      story:
        "In a nursery, observers count how often a child points at something to show it to an adult. The {n} sittings last {exposure} hours, and the gestures in them are {counts}. The prior for the hourly rate is a Gamma with shape {shape} and rate {rate}. How many gestures an hour do you now expect?",
      event: "gestures",
      unit: "hour",
    },
    interval: {
      title: "A credible interval",
      story:
        "In a sleep laboratory a person wakes {counts} times on {n} nights. The prior for the rate per night is a Gamma with shape {shape} and rate {rate}. Find the {probability} equal-tailed credible interval. You need a Gamma's quantiles: in R, qgamma.",
      event: "awakenings",
      unit: "night",
    },
    next: {
      title: "The rate, or the next count?",
      story:
        "In {n} blocks of a sustained-attention task, a participant makes {counts} errors. The prior for the rate per block is a Gamma with shape {shape} and rate {rate}. How likely is her rate to be above {threshold}? And she to make more than {threshold} errors in the next block? In R you need pgamma and pnbinom.",
      event: "errors",
      unit: "block",
    },
    groups: {
      title: "Two groups",
      story:
        "After studying a list of words, {nA} people who stayed awake all night (A) recall {sumA} words in all that were not on it; {nB} people who slept (B) recall {sumB}. Each rate has a Gamma prior with shape {shape} and rate {rate}. By how much do the rates differ on average, and how likely is A's to be the higher? For the probability you can simulate a million values in R with rgamma.",
      event: "false memories",
      unit: "person",
    },
    trace: {
      title: "Judge a trace plot",
      story:
        "A thesis student uses Metropolis to estimate how often a teenager checks the mirror each day, and shows you his four chains. What do you tell him?",
      event: "checks",
      unit: "day",
    },
  },
  asked: {
    n: "Number",
    sum: "Sum",
    mean: "Mean",
    sd: "Standard deviation",
    median: "Median",
    shape: "Shape",
    rate: "Rate",
    lower: "{interval} {whose}: lower end",
    upper: "{interval} {whose}: upper end",
    probabilityAbove: "P(λ > {threshold})",
  },
  of: { sample: "of the counts", prior: "(prior)", posterior: "(posterior)", predictive: "of the next count" },
  own: {
    "predictive.probabilityAbove": "P(next count > {threshold})",
    "groups.difference": "Mean of λA − λB",
    "groups.probabilityGreater": "P(λA > λB)",
  },
  verdicts: {
    right: "Right.",
    wrong: "Not yet. Go over your steps and try again.",
    notANumber: "Write a number, such as 2.35, or a fraction such as 47/20.",
    moreDigits: "These are too few digits to tell: give at least three significant ones.",
    rounding: "Nearly: the last digit is off. Round only at the end.",
    otherTail: "This is the probability of the opposite: take it from 1.",
    scaleForRate: "It looks as if you used the scale for the rate. The scale is 1/b: a Gamma's mean is a/b, not a × b.",
    nForExposure:
      "It looks as if you used the number of observations for the exposure. It is the total exposure that is added to b.",
    priorForgotten: "It looks as if you forgot the prior: this is what the data alone say. a and b must be added too.",
    dataForgotten: "This is the prior's value: the data are missing.",
    rateForCount:
      "This is about the rate λ, but the question is about the next count, which would be random even if λ were known. You need the predictive distribution.",
    countForRate: "This is about the next count, but the question is about the rate λ. You need the posterior.",
    otherInterval:
      "This is the end of the other kind of interval. The equal-tailed one leaves the same probability in each tail; the highest-density one is the shortest.",
    oneTail: "It looks as if you put all of the remaining probability in one tail: it is split between the two.",
    atLeast: "This is the probability of “at least”, which includes the threshold. The question is “more than”.",
    rateAsKnown:
      "It looks as if you used a Poisson at the posterior mean, as if λ were known. The predictive distribution allows for the uncertainty in λ too.",
    sdForVariance: "It looks as if you used the standard deviation for the variance: it must be squared.",
    groupsSwapped: "It looks as if you swapped the two groups.",
  },
  notQuite: "Not quite.",
  traces: {
    fine: "They are fine",
    longerSteps: "The steps are too small",
    shorterSteps: "The steps are too large",
    betterStart: "There is no warm-up",
  },
  fromMoments:
    "A Gamma has mean μ = a/b and variance σ² = a/b². Dividing the first by the second leaves b, and b then gives a:",
  notes: {
    "posterior.mean": "A Gamma's mean is its shape divided by its rate.",
    "posterior.eti":
      "The equal-tailed interval leaves the same probability in each tail, so its ends are two quantiles.",
    "posterior.hdi":
      "The highest-density interval is the shortest with that probability: the density is equal at its ends, which are found numerically.",
    "predictive.probabilityAbove":
      "The next count follows the predictive distribution, an average of many Poissons. If λ has a Gamma distribution, that is a negative binomial.",
    "groups.probabilityGreater": "Between two Gammas this integral is a probability of the Beta distribution.",
  },
};
