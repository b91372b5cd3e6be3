/** @import { Views } from "../../build/wasm/core.js" */

export const resultViews = /** @type {const} */ ([
  "sample",
  "exact",
  "quadrature",
  "predictive",
  "mcmc",
  "dataWarnings",
  "verdict",
  "grid",
]);

/**
 * @param {Pick<Views, (typeof resultViews)[number]>} views
 * @returns {import("./types.js").Result}
 */
export function assembleResult({ sample, exact, quadrature, predictive, mcmc, dataWarnings, verdict, grid }) {
  const ofRun = verdict?.findings.map(({ warning }) => warning) ?? [];
  return {
    sample,
    exact,
    quadrature,
    predictive,
    mcmc,
    grid: grid.found,
    warnings: [...dataWarnings, ...grid.warnings, ...ofRun],
  };
}
