// The regression, as a task of Analisi.
import { html, nothing } from "lit";
import { dataControls } from "../controls/data.js";
import { numberField, optionsFor, row, select } from "../controls/fields.js";
import { sliders } from "../controls/named.js";
import {
  interactionChoices,
  likelihoodChoice,
  parameterChoice,
  parameterOnShow,
  priorControls,
  referenceChoices,
} from "../controls/regression.js";
import { predictiveChecks } from "../sections/check.js";
import { lacksPredictor, predictorOffer, repeatsCaution } from "../sections/leads.js";
import { samplerFields } from "../sections/mcmc.js";
import { verdict } from "../sections/parts.js";
import { figure, sideBySide } from "../sections/placing.js";
import { ifFitted, modelFormulas, regressionAnswer, regressionLead } from "../sections/regression.js";
import { regressionCode, regressionReport } from "../sections/regression-output.js";

/** @import { Design } from "../../build/wasm/core.js" */
/** @import { Setting } from "../sections/index.js" */

/** The last that each lab was given. @type {WeakMap<object, Design | null>} */
const designs = new WeakMap();

/** Controls must not vanish under the pointer while the core works. @param {Setting} setting @param {(design: Design) => unknown} write */
function withDesign(setting, write) {
  const { store, need } = setting;
  if (lacksPredictor(setting)) return nothing;
  need(["regressionModel"]);
  const known = store.results?.views.regressionModel;
  if (known) designs.set(store, known.design);
  const design = designs.get(store);
  return design ? write(design) : nothing;
}

/** @param {Setting} setting @param {Design} design */
function focusChoice({ words, spec, store }, { predictors }) {
  const names = predictors.map(({ name }) => name);
  const shown = spec.focus ?? names[store.results?.views.regressionCurves?.focus ?? 0];
  return names.length > 1
    ? select("focus", words.regression.focus, optionsFor(names, String), shown, (name) => store.change("focus", name))
    : nothing;
}

/** @param {Setting} setting */
const chains = (setting) => [
  samplerFields(setting),
  setting.spec.sampler?.method === "nuts"
    ? row(numberField(setting, { path: "sampler.targetAccept", isProbability: true, fallback: null }))
    : nothing,
  ifFitted(
    setting,
    [],
    ({ words }, _, fit) => [
      verdict(words, fit.verdict, true),
      row(parameterChoice(setting, words.regression.parameter, fit.names)),
      sideBySide(
        ...["trace", "rank"].map((name) =>
          figure(setting, `regression-${name}`, { parameter: parameterOnShow(setting, fit.names) }),
        ),
      ),
    ],
    setting.store.document.coefficient,
  ),
];

/** @type {import("./tasks.js").Task} */
export const regression = {
  data: (setting) => dataControls(setting, nothing),
  model: (setting) => [
    row(likelihoodChoice(setting)),
    row(
      withDesign(setting, (design) => referenceChoices(setting, design)),
      interactionChoices(setting),
    ),
  ],
  prior: (setting) => withDesign(setting, (design) => priorControls(setting, design)),
  lead: (setting) => [regressionLead(setting), repeatsCaution(setting)],
  report: regressionReport,
  unanswerable: lacksPredictor,
  instead: (setting) => (setting.store.readings.problem ? repeatsCaution(setting) : predictorOffer(setting)),
  questions: [
    {
      name: "estimate",
      fields: (setting) => [
        withDesign(setting, (design) => focusChoice(setting, design)),
        sliders(setting, ["probability"]),
      ],
      answer: (setting) => [regressionAnswer(setting), modelFormulas(setting)],
    },
  ],
  folds: [
    { name: "coefficients", content: (setting) => figure(setting, "regression-summary") },
    {
      name: "priorPredictive",
      content: (setting) =>
        html`${figure(setting, "regression-prior")}<p class="note">${setting.words.regression.priorHelp}</p>`,
    },
    { name: "check", content: (setting) => predictiveChecks(setting, "regressionCheck") },
    { name: "chains", content: chains },
    { name: "regressionCode", content: regressionCode },
  ],
};
