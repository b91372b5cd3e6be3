// The messages between the page and the worker that holds the core.

/** @import { Comparison, ComparisonFigures, Views } from "../../build/wasm/core.js" */
/** @import { Problem } from "../api/input-error.js" */
/** @import { Data, Groups, Settings } from "../api/types.js" */

/** @typedef {{ result: Comparison, figures: ComparisonFigures, problem?: undefined } | { problem: Problem }} GroupView */
/** @typedef {Views & { comparison: GroupView, versions: { emscripten: string, boost: string } }} PageViews */
/** @typedef {keyof PageViews} ViewName */

/**
 * @typedef {object} Request It replaces whatever its session was doing.
 * @property {number} session
 * @property {number} ticket
 * @property {Settings} settings
 * @property {Data | null} data Null if the worker has them already.
 * @property {Groups | null} groups Likewise.
 * @property {ViewName[]} views
 * @property {boolean} sample False leaves the run where it is.
 */

/**
 * @typedef {object} Reply A request gets one or more.
 * @property {number} session
 * @property {number} ticket
 * @property {Partial<PageViews>} changed
 * @property {ViewName[]} waiting The views that need a run which has not ended.
 * @property {Float64Array | null} progress Null in the last reply.
 * @property {Problem | null} problem If so, the views are those of the last spec that had none.
 */

/** @typedef {Request | { release: number }} ToWorker */
/** @typedef {Reply | { alive: true } | { fatal: string }} FromWorker */

export {};
