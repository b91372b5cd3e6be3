// Results as sentences.
import {
  digitsBeyond,
  estimateFormat,
  fill,
  interval,
  percent,
  plain,
  probability,
  rounded,
  significant,
  withPower,
} from "./format.js";

/** @import { Answer, Verdict, Views } from "../../build/wasm/core.js" */
/** @import { Settings } from "../api/types.js" */
/** @import { Words } from "./index.js" */
/** @typedef {{ words: Words, shown: Pick<Settings, "interval" | "probability" | "futureExposure">, moreDigits: number }} Voice */

/** Such as "94% highest-density interval". @param {Voice} voice @param {string} [kind] */
export const intervalName = ({ words, shown }, kind = shown.interval) =>
  fill(Object(words.intervalNames)[kind], { probability: percent(shown.probability) });

/** @param {Voice} voice @param {Answer} answer */
export function answerText(voice, { mean, sd, median, mode, longTail, peaks, interval: ends }) {
  const words = voice.words.answer;
  const show = estimateFormat(ends, voice.moreDigits);
  const values = { mean: show(mean), sd: show(sd), median: show(median), mode: show(mode) };
  // Of two peaks, the shortest interval may leave out the taller, and is then not that of highest density.
  const kind = peaks.length > 0 && voice.shown.interval === "hdi" ? "shortest" : voice.shown.interval;
  const within = fill(words.interval, { name: intervalName(voice, kind), interval: interval(ends, voice.moreDigits) });
  const listed = peaks.map((peak) =>
    fill(words.peak, { lambda: show(peak.lambda), probability: probability(peak.probability) }),
  );
  const several = peaks.length > 0 ? [fill(words.peaks, { peaks: listed.join("; ") })] : [];
  const tail = mean === null ? words.noMean : sd === null ? words.noSd : longTail && words.longTail;
  const sentences = tail ? [words.median, within, words.mode, tail] : [words.centre, within];
  return [...several, ...sentences.map((sentence) => fill(sentence, values))].join(" ");
}

/** The two questions about a threshold. @param {Voice} voice @param {Views["question"]} question */
export function questionTexts({ words, shown, moreDigits }, { threshold, rateAbove, countAbove }) {
  const values = {
    threshold: plain(threshold),
    rate: probability(rateAbove, 0, moreDigits),
    count: probability(countAbove, 0, moreDigits),
    exposure: plain(shown.futureExposure),
  };
  return {
    rate: fill(words.predict.rateAbove, values),
    count: fill(shown.futureExposure === 1 ? words.predict.countAbove : words.predict.countAboveExposed, values),
  };
}

/** @param {Voice} voice @param {NonNullable<Views["sequence"]>} sequence */
export function formingText(voice, { observations, latest, sum, answer }) {
  const { noneYet, soFar } = voice.words.predict;
  return `${fill(latest === null ? noneYet : soFar, { k: plain(observations), latest: plain(latest ?? 0), sum: plain(sum) })} ${answerText(voice, answer)}`;
}

/** @param {Words} words @param {Verdict["findings"][number]["warning"]} warning @param {number | null} [limit] */
export function warningText(words, { code, value }, limit = null) {
  const shown =
    code === "rHat"
      ? significant(value, digitsBeyond(value, limit))
      : withPower(plain(rounded(value ?? 0, digitsBeyond(value, limit, 3))));
  return fill(/** @type {Record<string, string>} */ (words.warnings)[code], { value: shown, limit: String(limit) });
}

/** The grade, and its reasons with what to do about them. @param {Words} words @param {Verdict} verdict */
export function verdictText(words, { grade, findings, cures }) {
  const reasons = [
    ...findings.map(({ warning, limit }) => warningText(words, warning, limit)),
    ...cures.map((cure) => /** @type {Record<string, string>} */ (words.cures)[cure]),
    ...(grade === "failed" ? [words.verdicts.truthStands] : []),
  ];
  return {
    grade: words.verdicts[/** @type {"fine" | "caution" | "failed"} */ (grade)],
    reasons: reasons.join(" ") || words.verdicts.fineBecause,
  };
}

/** R-hat, never rounded onto a limit that it has passed. @param {number | null} rHat @param {Verdict} verdict */
export const rHatText = (rHat, { findings }) =>
  significant(rHat, digitsBeyond(rHat, findings.find(({ warning }) => warning.code === "rHat")?.limit));
