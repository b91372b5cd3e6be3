/** @import { Views } from "../../build/wasm/core.js" */

export const resultViews = /** @type {const} */ ([
  "sample",
  "exact",
  "quadrature",
  "predictive",
  "mcmc",
  "dataWarnings",
  "samplerWarnings",
]);

/**
 * @param {Pick<Views, (typeof resultViews)[number]>} views
 * @returns {import("./types.js").Result}
 */
export function assembleResult({ sample, exact, quadrature, predictive, mcmc, dataWarnings, samplerWarnings }) {
  return { sample, exact, quadrature, predictive, mcmc, warnings: [...dataWarnings, ...samplerWarnings] };
}
