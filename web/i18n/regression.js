// A regression's results as sentences.
import { estimateFormat, fill, interval, percent, plain, probability } from "./format.js";

/** @import { Design, Effect, RegressionFit } from "../../build/wasm/core.js" */
/** @import { Words } from "./index.js" */
/** @import { Voice } from "./sentences.js" */

/** The unit of time that a predictor is called after, in the reader's language. @param {Words} words @param {string} name @returns {string[] | undefined} */
const timeUnit = ({ timeUnits }, name) =>
  Object.entries(timeUnits).find(([key, forms]) => [key, forms[0]].includes(name.toLowerCase()))?.[1];

/** @param {Voice} voice @param {string} name */
export function predictorName({ words, shown }, name) {
  const isImplied = "counts" in shown.data && !shown.data.predictors?.[name];
  return isImplied ? words.regression.order : (timeUnit(words, name)?.[0] ?? name);
}

/** A level, or a value. @param {Design["predictors"][number]} predictor @param {number} at */
export const stopText = ({ levels }, at) => levels[at] ?? plain(at, 10);

/** Such as "year = 2019.5". @param {Design} design */
export const centresText = ({ predictors }) =>
  predictors.flatMap(({ name, levels, mean }) => (levels.length > 0 ? [] : `${name} = ${plain(mean, 6)}`)).join(", ");

/** @param {Voice} voice @param {{ median: number, eti: number[] }} estimate */
const estimateValues = ({ shown, moreDigits }, { median, eti }) => ({
  median: estimateFormat(eti, moreDigits)(median),
  interval: interval(eti, moreDigits),
  level: percent(shown.probability),
});

/** @param {Voice} voice @param {Design} design @param {Effect} effect @param {number} draws */
function effectText(
  voice,
  { predictors },
  { predictor, change, within, at, averaged, ratio, probabilityPositive },
  draws,
) {
  const words = voice.words.regression;
  const { name, levels } = predictors[predictor];
  const unit = change === 1 && timeUnit(voice.words, name)?.[0];
  const isOrder = predictorName(voice, name) === words.order;
  const ofNumber = unit ? words.eachTime : isOrder && change === 1 ? words.eachObservation : words.eachStep;
  const isRise = probabilityPositive >= 0.5;
  const values = {
    ...estimateValues(voice, ratio),
    name: unit || predictorName(voice, name),
    step: plain(change),
    this: levels[change],
    reference: levels[0],
    chance: probability(
      isRise ? probabilityPositive : 1 - probabilityPositive,
      Math.min(4 / draws, 0.1),
      Math.min(voice.moreDigits, 1),
    ),
    side: isRise ? ">" : "<",
  };
  const setting =
    within === null
      ? ""
      : `${predictors[within].name} = ${stopText(predictors[within], at)}${averaged ? words.averaged : ""}`;
  const sentence = fill(`${levels.length > 0 ? words.level : ofNumber} ${words.ratio}`, values);
  return setting ? `${fill(words.within, { setting })} ${sentence[0].toLowerCase()}${sentence.slice(1)}` : sentence;
}

/** Each effect, or without predictors the rate, and then each scale. @param {Voice} voice @param {Design} design @param {RegressionFit} fit */
export function findingsOf(voice, design, { effects, names, parameters }) {
  const { words, shown } = voice;
  const draws = shown.sampler ? shown.sampler.chains * shown.sampler.draws : 1;
  return [
    ...(effects.length > 0 ? [] : [fill(words.regression.onlyRate, estimateValues(voice, parameters[0].ratio))]),
    ...effects.map((effect) => effectText(voice, design, effect, draws)),
    ...names.flatMap((name, k) =>
      k < design.terms.length ? [] : fill(Object(words.regression.scales)[name], estimateValues(voice, parameters[k])),
    ),
  ];
}
