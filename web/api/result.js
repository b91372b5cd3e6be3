/** @import { Views } from "../../build/wasm/core.js" */

export const resultViews = /** @type {const} */ ([
  "sample",
  "exact",
  "quadrature",
  "predictive",
  "mcmc",
  "dataWarnings",
  "verdict",
]);

/**
 * @param {Pick<Views, (typeof resultViews)[number]>} views
 * @returns {import("./types.js").Result}
 */
export function assembleResult({ sample, exact, quadrature, predictive, mcmc, dataWarnings, verdict }) {
  const ofRun = verdict?.findings.map(({ warning }) => warning) ?? [];
  return { sample, exact, quadrature, predictive, mcmc, warnings: [...dataWarnings, ...ofRun] };
}
