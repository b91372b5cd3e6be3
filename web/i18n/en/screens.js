/** @type {typeof import("../it/screens.js").screens} */
export const screens = {
  analysis: {
    inputs: "Data and question",
    outcome: "Result",
    task: "What to analyse",
    tasks: { rate: "One rate λ", groups: "Two groups", poisson: "Known λ" },
    data: "Data",
    prior: "Prior",
    question: "Question",
    questions: {
      estimate: "Estimate of λ",
      above: "P(λ …)",
      next: "Next count",
      greater: "λA > λB?",
      difference: "Difference",
      ratio: "Ratio",
    },
    folds: {
      derivation: "The derivation, with these numbers",
      tables: "Tables: prior beside posterior, frequencies",
      grid: "The same estimate on a grid",
      check: "Does the model fit?",
      sensitivity: "Compare with another prior",
      sampling: "The same estimate by MCMC",
      code: "Export: Python, R, Stan and CSV",
      eachGroup: "Each group's estimate",
    },
    exampleMark: "Example: {title}",
    simulatedMark: "Simulated data",
    multiply: "Multiply the likelihood by the prior density, keeping only the factors that hold λ:",
    contrast: "The two rates are independent, so the comparison is an integral over the two posteriors, with no draws.",
  },
};
