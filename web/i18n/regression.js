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

/** Such as "1.022 (94% interval: ...)". @param {Voice} voice @param {Effect["ratio"]} ratio @param {number} above The probability that it is above 1. */
function ratioText(voice, ratio, above) {
  const {
    words,
    shown: { sampler },
    moreDigits,
  } = voice;
  const resolution = Math.min(4 / (sampler ? sampler.chains * sampler.draws : 1), 0.1);
  return fill(words.regression.ratio, {
    ...estimateValues(voice, ratio),
    side: above >= 0.5 ? words.regression.above : words.regression.below,
    chance: probability(Math.max(above, 1 - above), resolution, Math.min(moreDigits, 1)),
  });
}

/** @param {Voice} voice @param {Design} design @param {Effect} effect */
function effectText(voice, { predictors }, { predictor, change, within, at, averaged, ratio, probabilityPositive }) {
  const words = voice.words.regression;
  const { name, levels } = predictors[predictor];
  const unit = change === 1 && timeUnit(voice.words, name)?.[0];
  const isOrder = predictorName(voice, name) === words.order;
  const ofNumber = unit ? words.eachTime : isOrder && change === 1 ? words.eachObservation : words.eachStep;
  const values = {
    name: unit || predictorName(voice, name),
    step: plain(change),
    this: levels[change],
    reference: levels[0],
  };
  const setting =
    within === null
      ? ""
      : `${predictors[within].name} = ${stopText(predictors[within], at)}${averaged ? words.averaged : ""}`;
  const sentence = `${fill(levels.length > 0 ? words.level : ofNumber, values)} ${ratioText(voice, ratio, probabilityPositive)}`;
  return setting ? `${fill(words.within, { setting })} ${sentence[0].toLowerCase()}${sentence.slice(1)}` : sentence;
}

/** Each effect, or without predictors the rate, and then each scale. @param {Voice} voice @param {Design} design @param {RegressionFit} fit */
export function findingsOf(voice, design, { effects, names, parameters }) {
  const { words } = voice;
  return [
    ...(effects.length > 0 ? [] : [fill(words.regression.onlyRate, estimateValues(voice, parameters[0].ratio))]),
    ...effects.map((effect) => effectText(voice, design, effect)),
    ...design.terms.flatMap(({ name, factors }, k) =>
      factors[1] > 0
        ? `${fill(words.regression.interaction, { name })} ${ratioText(voice, parameters[k].ratio, parameters[k].probabilityPositive)}`
        : [],
    ),
    ...names.flatMap((name, k) =>
      k < design.terms.length ? [] : fill(Object(words.regression.scales)[name], estimateValues(voice, parameters[k])),
    ),
  ];
}
