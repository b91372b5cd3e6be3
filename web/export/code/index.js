// The scripts that repeat the page's analysis in a student's own tools.

import { file } from "../../i18n/script-text.js";
import { cmdstanrScript } from "./cmdstanr.js";
import { groupsInPython, groupsInR } from "./groups.js";
import { notebook } from "./notebook.js";
import { planScript } from "./plan.js";
import { pythonCells } from "./python.js";
import { rScript } from "./r.js";
import { baseName, stanData, stanProgram } from "./stan.js";

/** @import { Input, Plan, Words } from "./plan.js" */

/**
 * @param {string} id
 * @param {string} label
 * @param {string} extension
 * @param {string} mediaType
 * @param {(plan: Plan) => string} render
 */
const script = (id, label, extension, mediaType, render) => ({
  id,
  label,
  extension,
  mediaType,
  /** The commands in the Stan program's header rely on this name. */
  fileName: `${baseName}.${extension}`,
  /** @param {Input} input @param {Words} words */
  write: (input, words) => render(planScript(input, words)),
});

/** @param {Plan} plan */
const cellsOf = (plan) => (plan.sides ? groupsInPython(plan) : pythonCells(plan));

export const scripts = [
  script("python", "Python", "py", "text/x-python", (plan) => file(cellsOf(plan))),
  script("notebook", "Jupyter", "ipynb", "application/x-ipynb+json", (plan) => notebook(cellsOf(plan))),
  script("r", "R", "R", "text/plain", (plan) => (plan.sides ? groupsInR(plan) : rScript(plan))),
  { ...script("cmdstanr", "R (cmdstanr)", "R", "text/plain", cmdstanrScript), fileName: `${baseName}-cmdstanr.R` },
  script("stan", "Stan", "stan", "text/plain", stanProgram),
  script("stan-data", "Stan (JSON)", "json", "application/json", stanData),
];
